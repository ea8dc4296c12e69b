import { campaignAfter } from '../../campaign/past'
import { characterJson, heldSkills } from '../../exchange/export/character-json'
import { figuresOf } from '../../rules/figures'
import { mechanismOf } from '../../rules/mechanisms'
import { everyone, partyOf } from '../../rules/party'
import type { Campaign, Character } from '../../rules/schema/campaign'
import type { Ruleset } from '../../rules/schema/ruleset'
import { levelOf, specialityTrait } from '../../rules/traits'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export function run(terminal: Terminal, path: string, options: { json?: boolean; afterGame?: number }): Promise<void> {
  return withCampaign(terminal, path, async (session) => {
    const { afterGame } = options
    const campaign = afterGame ? await session.read((file) => campaignAfter(file, afterGame)) : session.file.campaign
    if (options.json) terminal.printJson(partyJson(campaign))
    else printParty(terminal, campaign)
  })
}

function partyJson(campaign: Campaign): object {
  const { ruleset, party } = campaign
  const json = (retired: boolean): object[] =>
    everyone(campaign)
      .filter((character) => character.retired === retired)
      .map((character) => characterJson(campaign, character, 'show'))
  return {
    rules: ruleset.id,
    name: party.name,
    game: party.game,
    day: party.day,
    ...mechanismOf(ruleset).output.partyJson?.(campaign),
    characters: json(false),
    retired: json(true),
  }
}

function printParty(terminal: Terminal, campaign: Campaign): void {
  const { ruleset, party } = campaign
  const characters = partyOf(campaign)
  terminal.say('terminal.heading', { name: party.name, rules: ruleset.name, game: party.game })
  if (characters.length === 0) terminal.say('terminal.nobody')
  for (const character of characters) printCharacter(terminal, ruleset, character)
}

function printCharacter(terminal: Terminal, ruleset: Ruleset, character: Character): void {
  const { say } = terminal.translator
  const totals = figuresOf(ruleset)
    .filter(({ kind, hidden }) => kind === 'total' && !hidden)
    .map(({ label, read }) => `${say(label)} ${read(character)}`)
  terminal.print(`\n${[character.name, ...totals].join(' · ')}`)

  const specialities = character.specialities.map((held) => specialityTrait(ruleset, held))
  const traits = [...heldSkills(ruleset, character), ...specialities]
  const width = Math.max(...traits.map(({ name }) => say(name).length))
  for (const trait of traits) {
    const level = String(levelOf(ruleset, character, trait)).padStart(3)
    const marks = mechanismOf(ruleset).output.marksAsText(ruleset, character, trait)
    terminal.print(`  ${say(trait.name).padEnd(width)} ${level}${marks}`)
  }
}
