// Skills down the side and characters across the top, in words that an import reads back.
import type { MessageKey } from '@shared/messages'
import { DETAILS, type Campaign, type Character } from '@shared/schema/campaign'
import type { Ruleset, Skill } from '@shared/schema/ruleset'
import { spellings } from '@shared/text'
import { xpOf } from '../../rules/mark-and-roll/experience'
import { everyone, poolsOf } from '../../rules/names'
import { sum } from '../../rules/table'
import { levelOf, looseSection, sectionOf } from '../../rules/traits'
import type { Voice } from '../../system/voice'
import { bare } from '../lookalikes'
import { marksOf } from '../marks'
import { readStanding, writeList, writeStanding, writeText } from '../spreadsheets/cells'
import type { Cell } from '../spreadsheets/grid'
import { Vocabulary } from '../spreadsheets/vocabulary'
import { sectionsOf } from './sections'

interface Row {
  label: string
  cells: Cell[]
  skill?: Skill
}

export function partyTable(campaign: Campaign, voice: Voice): Cell[][] {
  const { ruleset } = campaign
  const party = everyone(campaign)
  const { t, say } = voice
  const vocabulary = new Vocabulary(ruleset)
  const names = party.map(({ name }) =>
    writeText(name, vocabulary.mayBeHeading(name) || name.startsWith('(') || Boolean(readStanding(name))),
  )
  const facts: [MessageKey, (skill: Skill) => Cell][] = []
  if (ruleset.sections.length > 0) {
    facts.push([
      'exchange.section',
      (skill) => (skill.section ? writeText(say(sectionOf(ruleset, skill)?.name ?? '')) : null),
    ])
  }
  if (ruleset.skills.some(({ neverMarked }) => neverMarked)) {
    facts.push(['exchange.neverMarked', ({ neverMarked }) => (neverMarked ? 'x' : null)])
  }
  const rows = [...figureRows(ruleset, party, voice), ...traitRows(vocabulary, party, voice)]
  return [
    [t('exchange.skill'), ...facts.map(([heading]) => t(heading)), ...names],
    ...rows.map(({ label, skill, cells }) => [label, ...facts.map(([, of]) => (skill ? of(skill) : null)), ...cells]),
  ]
}

/** The game's rows, and columns for a party's names. */
export function templateTable(campaign: Campaign, voice: Voice): Cell[][] {
  const [header = [], ...rows] = partyTable({ ...campaign, characters: {} }, voice)
  return [[...header, ...[1, 2, 3, 4].map((number) => voice.t('exchange.placeholder', { number }))], ...rows]
}

/** A row that few parties need is left out unless someone has something in it. */
function figureRows(ruleset: Ruleset, party: Character[], { t, say }: Voice): Row[] {
  const row = (label: string, usual: unknown, of: (sheet: Character) => Cell | undefined): Row[] => {
    const cells = party.map((sheet) => of(sheet) ?? null)
    return usual || cells.some(Boolean) ? [{ label, cells }] : []
  }
  const deeds = (sheet: Character, section: string | null): Cell =>
    sum(sheet.deeds.filter((deed) => deed.section === section).map(({ fame }) => fame)) || null
  return [
    ...DETAILS.flatMap((detail) =>
      row(t(`details.${detail}`), detail === 'player', ({ details }) => details[detail] && writeText(details[detail])),
    ),
    ...row(t('exchange.retired'), false, ({ retired }) => (retired ? 'x' : null)),
    ...(ruleset.levelling ? row(t('figures.level'), true, ({ level }) => level) : []),
    ...row(t('figures.xp'), ruleset.experience, xpOf),
    ...row(t('figures.keptXp'), false, ({ xp }) => xp.kept),
    ...row(t('figures.purse'), ruleset.words.money, ({ purse }) => purse),
    ...row(t('figures.perks'), ruleset.levelling?.perks, ({ perks }) => writeList(perks)),
    ...row(t('exchange.deeds'), false, (sheet) => deeds(sheet, null)),
    ...sectionsOf(ruleset).flatMap(({ id, name }) =>
      row(`${t('exchange.deeds')}: ${writeText(say(name))}`, false, (sheet) => deeds(sheet, id)),
    ),
    ...ruleset.attributes.flatMap(({ id, name }) => row(say(name), true, ({ attributes }) => attributes[id])),
    ...poolsOf(ruleset).flatMap(({ id, name }) => row(say(name), true, ({ pools }) => pools[id])),
  ]
}

function traitRows(vocabulary: Vocabulary, party: Character[], { say }: Voice): Row[] {
  const { ruleset } = vocabulary
  const standing = (sheet: Character, trait: { id: string }): Cell =>
    writeStanding(levelOf(sheet, trait), marksOf(ruleset, sheet, trait))
  const held = Map.groupBy(
    party.flatMap((sheet, seat) => sheet.specialities.map((speciality) => ({ ...speciality, sheet, seat }))),
    ({ skill }) => skill,
  )
  const specialityRows = (skill: string | null, heading: string): Row[] =>
    [...Map.groupBy(held.get(skill) ?? [], ({ name }) => name)].map(([name, holders]) => {
      const cells: Cell[] = party.map(() => null)
      for (const holder of holders) cells[holder.seat] = standing(holder.sheet, holder)
      return { label: `${heading}: ${writeText(name)}`, cells }
    })

  const allNames = ruleset.skills.flatMap((skill) => spellings(skill.name).map((name) => ({ name, skill })))
  const lookalikes = Map.groupBy(allNames, ({ name }) => bare(name))
  const rows = ruleset.skills.flatMap((skill) => {
    const name = say(skill.name)
    const label = writeText(
      name,
      vocabulary.isReserved(name) || lookalikes.get(bare(name))?.some((other) => other.skill !== skill),
    )
    const cells = party.map((sheet) => standing(sheet, skill) || null)
    // A row with nothing but a label would be taken for a line of help.
    if (party.length > 0 && !skill.section && !cells.some(Boolean)) cells[0] = 0
    return [{ label, cells, skill }, ...specialityRows(skill.id, label)]
  })
  const loose = sectionsOf(ruleset).find(({ id }) => id === looseSection(ruleset)?.id)
  return loose ? [...rows, ...specialityRows(null, say(loose.short ?? loose.name))] : rows
}
