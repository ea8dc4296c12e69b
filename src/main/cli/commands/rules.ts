import { builtInRulesets, writeRuleset } from '../../rulesets'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export async function run(terminal: Terminal, path: string | undefined, { out }: { out?: string }): Promise<void> {
  if (!path) {
    for (const { id, name } of builtInRulesets()) terminal.print(`${id.padEnd(20)} ${terminal.voice.say(name)}`)
    return
  }
  await withCampaign(terminal, path, ({ campaign: { ruleset } }) => {
    if (!out) return terminal.printJson(ruleset)
    writeRuleset(out, ruleset)
    terminal.say('terminal.written', { path: out })
  })
}
