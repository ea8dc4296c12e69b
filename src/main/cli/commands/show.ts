import type { Ruleset } from '@shared/schema/ruleset'
import type { Text } from '@shared/text'
import type { CharacterView, PartyView } from '@shared/views'
import { campaignAfter } from '../../campaign/past'
import { poolsOf, skillById } from '../../rules/names'
import { specialityTrait } from '../../rules/traits'
import { partyView } from '../../views/party'
import { withCampaign } from '../campaigns'
import { english } from '../english'
import type { Terminal } from '../terminal'

export function run(terminal: Terminal, path: string, options: { json?: boolean; afterGame?: number }): Promise<void> {
  return withCampaign(terminal, path, (file) => {
    const { afterGame } = options
    const party = partyView(afterGame ? file.read(() => campaignAfter(file, afterGame)) : file.campaign)
    if (options.json) terminal.printJson(partyJson(party))
    else printParty(terminal, party)
  })
}

function partyJson({ ruleset, characters, name, game, day, phase }: PartyView): object {
  const json = (retired: boolean): object[] =>
    characters.filter((sheet) => sheet.retired === retired).map((sheet) => characterJson(ruleset, sheet))
  return {
    rules: ruleset.id,
    name,
    game,
    day,
    phase: ruleset.levelling && phase,
    characters: json(false),
    retired: json(true),
  }
}

function characterJson(ruleset: Ruleset, sheet: CharacterView): object {
  const { name, xp, keptXp, purse, fame, perks, traits, levelling, training, absent } = sheet
  const { notes, ...details } = sheet.details
  const byName = <T>(things: { id: string; name: Text }[], values: Record<string, T>): object =>
    Object.fromEntries(things.filter(({ id }) => id in values).map(({ id, name }) => [english(name), values[id]]))
  const standing = (id: string): object => {
    const { level = 0, marks = 0, slots = 1 } = traits[id] ?? {}
    return { level, marked: marks > 0, ...(levelling && { pips: marks, ready: marks >= slots }) }
  }
  return {
    ...{ name, ...details, xp, keptXp, purse, absent, perks },
    ...(fame && {
      fame: fame.total.points,
      skulls: fame.total.skulls,
      sections: byName(ruleset.sections, fame.sections),
    }),
    ...(levelling && {
      level: levelling.level,
      pools: byName(poolsOf(ruleset), sheet.pools),
      mayLevelUp: !levelling.obstacle,
    }),
    attributes: byName(ruleset.attributes, sheet.attributes),
    skills: heldSkills(ruleset, sheet).map(({ id, name }) => ({ name: english(name), ...standing(id) })),
    specialities: sheet.specialities.map(({ id, name, skill }) => {
      return { name, skill: skill && english(skillById(ruleset, skill)?.name ?? ''), ...standing(id) }
    }),
    validation: sheet.validation?.status,
    requests: sheet.requests.map(({ name, subject, status }) => ({
      name,
      skill: subject.skill && english(subject.skill),
      status,
    })),
    training: training && {
      subject: english(training.try.subject.name),
      teacher: training.teacher,
      daysLeft: training.daysLeft,
    },
  }
}

function heldSkills({ skills }: Ruleset, { traits }: CharacterView): Ruleset['skills'] {
  return skills.filter(({ id }) => traits[id]?.level || traits[id]?.marks)
}

function printParty(terminal: Terminal, { ruleset, characters, name, game }: PartyView): void {
  const { say, t } = terminal.voice
  const party = characters.filter(({ retired }) => !retired)
  terminal.say('terminal.heading', { name, rules: ruleset.name, game })
  if (party.length === 0) terminal.say('terminal.nobody')
  for (const sheet of party) {
    const figures = {
      level: sheet.levelling?.level,
      xp: ruleset.experience && sheet.xp,
      fame: sheet.fame?.total.points,
      purse: ruleset.words.money && sheet.purse,
    }
    const totals = Object.entries(figures)
      .filter(([, value]) => value !== undefined)
      .map(([figure, value]) => `${t(`figures.${figure as keyof typeof figures}`)} ${value}`)
    terminal.print(`\n${[sheet.name, ...totals].join(' · ')}`)

    const traits = [...heldSkills(ruleset, sheet), ...sheet.specialities.map((held) => specialityTrait(ruleset, held))]
    const width = Math.max(...traits.map((trait) => say(trait.name).length))
    for (const { id, name } of traits) {
      const { level = 0, marks = 0, slots = 1 } = sheet.traits[id] ?? {}
      const mark = sheet.levelling ? `  ${marks}/${slots}` : '*'.repeat(marks)
      terminal.print(`  ${say(name).padEnd(width)} ${String(level).padStart(3)}${mark}`)
    }
  }
}
