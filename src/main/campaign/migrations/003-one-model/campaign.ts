// Nothing here changes its arguments, or reads the clock or a random source, so that two copies migrate alike.
// What throws has met damage, and what it was given is left for `check` to report.
import { mapValues } from '@shared/utilities/map-values'
import { ItemIds } from './items'
import { asProposals } from './proposals'
import { sheetIn, type Move, type NewSheet, type OldCampaign, type OldSheet, type Upgraded } from './shapes'
import type { Party, Progress, Ruleset, Values } from './shapes'

/** Format 2 kept a chest or a ship among the characters, with all these that it never used. */
const ADVANCEMENT = [
  ...['death', 'absent', 'levels', 'perks', 'perkTexts', 'rerolls'],
  ...['specialities', 'training', 'lessons', 'deeds', 'progress'],
]

/**
 * @param from an earlier state, along which such things as an item's id are carried. Parts that it shares are reused.
 * @param step what led here from that state, if an entry did
 */
export type CampaignUpgrade = (old: OldCampaign, from?: Upgraded, step?: Move) => Upgraded

/** Each file takes one of its own, since it remembers the items that it has met. */
export function campaignUpgrade(): CampaignUpgrade {
  const itemIds = new ItemIds()
  return (old, from, step) => {
    const withItemIds = itemIds.after(from, step)
    const isSameGame = from?.old.party.game === old.party.game

    const changed: Values[] = []

    function upgradeSheet(sheet: OldSheet, id: string): NewSheet {
      const [was, before] = [from?.old.characters[id], from && sheetIn(from.upgraded, id)]
      if (before && sheet === was && isSameGame) return before
      const { purse, xp, details: oldDetails, values: oldValues, requests, ...rest } = sheet
      const isAsItWas = purse === was?.purse && xp === was.xp && oldDetails === was.details && oldValues === was.values
      const { details, values } = before && isAsItWas ? before : withNumbers(sheet, withItemIds(oldValues, id))
      if (values !== before?.values) changed.push(values)
      if (sheet.holding) return asHolding({ ...rest, details, values })

      const lost = from && lostBy(before?.progress ?? {}, sheet.progress ?? {}, isSameGame, step)
      if (lost?.length) rest.progress = { ...sheet.progress, lost }
      const isAsBefore = before && requests === was?.requests
      const proposals = isAsBefore ? before.proposals : asProposals(sheet, before, from?.old.party.game)
      return Object.assign(rest, { details, values, proposals })
    }

    const sheets = mapValues(old.characters, upgradeSheet)
    const ruleset =
      old.ruleset === from?.old.ruleset
        ? withRoomFor(changed, from.upgraded.ruleset)
        : withRoomFor(
            Object.values(sheets).map(({ values }) => values),
            old.ruleset,
          )
    const party = old.party === from?.old.party ? from.upgraded.party : withTeachers(old.party)
    return { old, upgraded: { ...old, ruleset, party, ...byKind(sheets, old) } }
  }
}

/** Format 2 kept a sheet's purse, XP and age each in a place of its own. An age of "about thirty" stays in its words. */
function withNumbers({ purse, xp, details: { age, ...details } }: OldSheet, others: Values): NewSheet {
  const values = { ...others }
  if (purse !== 0) values['@purse'] = purse
  if (xp.kept !== 0) values['@kept-xp'] = xp.kept
  if (xp.fresh !== 0) values['@fresh-xp'] = xp.fresh
  if (age) values['@age'] = /^(0|[1-9]\d{0,5})$/.test(age) ? Number(age) : age
  return { details, values }
}

function asHolding({ holding: kind, ...sheet }: NewSheet & Record<string, unknown>): NewSheet & { kind: unknown } {
  for (const member of ADVANCEMENT) delete sheet[member]
  return { ...sheet, kind }
}

function byKind(
  sheets: Record<string, NewSheet>,
  old: OldCampaign,
): Record<'characters' | 'holdings', Record<string, NewSheet>> {
  if (!Object.values(old.characters).some(({ holding }) => holding)) return { characters: sheets, holdings: {} }
  const { characters = [], holdings = [] } = Object.groupBy(Object.entries(sheets), ([id]) =>
    old.characters[id]?.holding ? 'holdings' : 'characters',
  )
  return { characters: Object.fromEntries(characters), holdings: Object.fromEntries(holdings) }
}

/** A stopped validation now remembers the marks that it cost, so that its card names them and a correction returns them. */
function lostBy(before: Progress, after: Progress, isSameGame: boolean, step: Move | undefined): string[] | undefined {
  if (after.stopped && !before.stopped) {
    const rolled = after.rolls?.map(({ trait }) => trait) ?? []
    return before.marks?.map(({ trait }) => trait).filter((trait) => !rolled.includes(trait))
  }
  // Reopening leaves the marks lost. The end of the game forgets them, and so does taking the stop back.
  const isRemembered = after.stopped || (isSameGame && (!before.stopped || step?.do === 'reopen'))
  return isRemembered ? before.lost : undefined
}

/** In format 1 a reward could take an attribute past its maximum. The maximum rises, so that the sheet is in range. */
function withRoomFor(sheets: Values[], ruleset: Ruleset): Ruleset {
  type Attribute = Ruleset['attributes'][number]
  const isPassed = ({ id, max }: Attribute): boolean => sheets.some((values) => Number(values[id]) > max)
  if (!ruleset.attributes.some(isPassed)) return ruleset
  const withRoom = (attribute: Attribute): Attribute => {
    const max = Math.max(...sheets.map((values) => Number(values[attribute.id] ?? 0)))
    return max > attribute.max ? { ...attribute, max } : attribute
  }
  return { ...ruleset, attributes: ruleset.attributes.map(withRoom) }
}

/** In format 2, a teacher with an empty list of skills taught anything. Such a teacher now has no list. */
function withTeachers(party: Party): Party {
  if (!party.teachers) return party
  const teachers = party.teachers.map(({ skills, ...teacher }) => (skills?.length ? { ...teacher, skills } : teacher))
  return { ...party, teachers }
}
