import { eventPhrase } from '@shared/events'
import { historyPage } from '../../campaign/history'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export function run(
  terminal: Terminal,
  path: string,
  options: { json?: boolean; search?: string; limit: number },
): Promise<void> {
  return withCampaign(terminal, path, (file) => {
    const { rows } = file.read(() => historyPage(file, { search: options.search }, options.limit))
    const entries = rows.reverse().map(({ number, game, at, status, events }) => {
      return { entry: number, game, at, status, events: events.map((event) => terminal.voice.say(eventPhrase(event))) }
    })
    if (options.json) return terminal.printJson({ entries })
    for (const { entry, status, events } of entries) {
      const struck = status === 'done' ? '' : `[${terminal.voice.t(`journal.${status}`)}] `
      const told = events.join(`\n${' '.repeat(8)}`) || terminal.voice.t('journal.nothing')
      terminal.print(`${String(entry).padStart(6)}  ${struck}${told}`)
    }
  })
}
