// A roll in play, from the GM, a phone or a script: its die, its outcome, its mark and its loss.
import { refuse } from '@shared/refusal'
import type { NoMark } from '@shared/rolls'
import { count, faces, flag, id } from '@shared/schema/scalars'
import type { Character, Trait } from '../../model/campaign'
import { askingFor, noting, rollTotal, type Roller } from '../../model/dice'
import { defineMove } from '../../model/move'
import { CIRCUMSTANCES, type AskedRoll, type RollOutcome, type RollRules } from '../../model/play-rules'
import type { Attribute } from '../../model/ruleset'
import type { WorkingCopy } from '../../model/working-copy'
import { warnIfUnset } from '../../sheet/numbers'
import { levelOf } from '../../sheet/traits'
import { gainXp } from '../experience'
import { markOrWarn } from '../marks'
import { loseRolled } from '../play'
import { settleByRoll, thresholdsDue } from '../thresholds'
import { rollersOf, rollsAskedOf } from './calls'
import { rollsEarnMarks, traitsUsed, whyNoMark } from './earnings'
import { aRoll } from './references'
import { judge, rollRulesOf, scoreOf, termsAsFacts, termsOf, type RollTerms, type Verdict } from './terms'

export const actionMoves = {
  /** Each character's own die comes first, and then the dice of their loss. */
  action: defineMove({
    needs: 'action',
    about: aRoll,
    fields: {
      ...CIRCUMSTANCES,
      /** The id of the call or the threshold that asked for this roll. Its terms are the ones that count. */
      answers: id.optional(),
      secret: flag,
      dice: faces,
      rollRest: flag,
      /** How many of the dice were real, if not all. The app rolls each extra die, and a person types the one that counts. */
      realDice: count.optional(),
    },
    hasResults: true,
    player: { kind: 'roll', fields: ['trait', 'attribute', 'modifier', 'difficulty', 'extraDice', 'answers', 'dice'] },
    play(campaign, move) {
      const { secret = false, realDice = move.dice?.length ?? 0 } = move
      const thrown: number[] = []
      campaign.roll = noting(campaign.roll, thrown)
      for (const [place, character] of rollersOf(campaign, move).entries()) {
        const { id: answers, ...asked } = askedOf(campaign, character, move)
        const terms = termsOf(campaign.ruleset, character, asked)
        if (secret && (terms.loss || answers)) refuse('cannot-be-secret')
        if (place === 0 && move.character === undefined)
          campaign.record({ type: 'party-rolled', subject: terms.subject })
        rollFor(campaign, character, terms, { answers, secret, isReal: thrown.length < realDice })
      }
      if (realDice < thrown.length) campaign.pin({ realDice })
    },
  }),
}

/** A plain roll of what was called for answers the call. Any roll of an attribute answers a threshold that offers it. */
function askedOf(
  { ruleset }: WorkingCopy,
  character: Character,
  move: AskedRoll & { answers?: string; secret?: boolean },
): AskedRoll & { id?: string } {
  if (move.answers !== undefined) {
    const asked = rollsAskedOf(ruleset, character).find(({ id }) => id === move.answers)
    return asked ?? refuse('roll-not-asked', { name: character.name })
  }
  const { trait, attribute, modifier, difficulty, extraDice, loss, secret } = move
  const { call } = character
  const isPlain = !(modifier || difficulty || extraDice || loss || secret)
  if (call && isPlain && call.trait === trait && (trait || call.attribute === attribute)) return call
  const mayAnswer = attribute !== undefined && trait === undefined && !secret
  const due = mayAnswer ? thresholdsDue(ruleset, character) : []
  return { ...move, id: due.find(({ offersRoll }) => offersRoll?.attribute === attribute)?.id }
}

interface Manner {
  answers?: string
  secret: boolean
  isReal: boolean
}

function rollFor(campaign: WorkingCopy, character: Character, terms: RollTerms, manner: Manner): void {
  const { ruleset } = campaign
  const rules = rollRulesOf(ruleset)
  const { trait, attribute, loss, extraDice } = terms
  const { answers, secret, isReal } = manner
  if (attribute) warnIfUnset(campaign, character, attribute.id, scoreOf(ruleset, character, attribute))

  const { die, among } = throwWithExtraDice(rules, isReal ? 0 : extraDice, campaign.roll)
  const verdict = judge(rules, terms, die)
  const level = levelOf(ruleset, character, trait?.skill)
  const mayEarn = trait && rollsEarnMarks(campaign, rules)
  // A mark on the player's sheet would give a secret roll away, so the GM is only offered it.
  const withheld = secret ? 'secret' : undefined
  const denied = mayEarn ? (whyNoMark(rules, terms, verdict, die <= level) ?? withheld) : undefined
  const marked = mayEarn && !denied ? traitsUsed(trait) : []
  const goesByLevel =
    mayEarn && (rules.marks ?? 'within-level') === 'within-level' && !rules.succeeds && !verdict.outcome
  const success = goesByLevel && die <= level ? 'action-taught' : 'action-succeeded'

  campaign.record({
    type: verdict.succeeds ? success : 'action-failed',
    character,
    subject: terms.subject,
    facts: {
      die,
      ...termsAsFacts(ruleset, terms),
      outcome: verdict.outcome?.id,
      result: verdict.outcome?.name,
      level: goesByLevel ? level : undefined,
      among: among.length > 1 ? among : undefined,
      noMark: denied ?? whyNoRoom(campaign, character, marked),
      manner: secret ? 'secret' : isReal ? 'real' : undefined,
      answers,
    },
  })
  if (secret) return

  for (const each of marked) markOrWarn(campaign, character, each)
  const xp = trait && verdict.outcome?.xp
  if (xp) {
    gainXp(campaign, character, xp)
    campaign.record({ type: 'roll-earned', character, subject: terms.subject, xp })
  }
  if (trait?.skill && attribute) character.rolledWith = { ...character.rolledWith, [trait.skill.id]: attribute.id }
  if (answers !== undefined && answers === character.call?.id) delete character.call
  else if (answers !== undefined) settleByRoll(campaign, character, answers, verdict.succeeds)
  if (attribute && loss) takeLoss(campaign, character, attribute, loss, verdict)
}

function whyNoRoom({ ruleset, mechanism }: WorkingCopy, character: Character, traits: Trait[]): NoMark | undefined {
  const obstacles = traits.map((trait) => mechanism.marks?.whyNot(ruleset, character, trait))
  if (traits.length === 0 || !obstacles.every(Boolean)) return undefined
  return obstacles[0]?.code === 'already-marked' ? 'held' : 'closed'
}

function takeLoss(
  campaign: WorkingCopy,
  character: Character,
  attribute: Attribute,
  loss: string,
  { succeeds, outcome }: Verdict,
): void {
  const expression = loss.split('/')[succeeds ? 0 : 1] ?? '0'
  const dice: number[] = []
  const dieFor = { phrase: 'rolling.lossOf', facts: { subject: attribute.name } } as const
  const faceOf: Record<NonNullable<RollOutcome['loss']>, Roller> = {
    rolled: noting(askingFor({ dieFor }, campaign.roll), dice),
    most: (sides) => sides,
    least: () => 1,
  }
  const lost = rollTotal(expression, faceOf[outcome?.loss ?? 'rolled'])
  if (lost > 0) loseRolled(campaign, character, attribute, lost, dice)
}

/** Gives the die that counts, and every result that it was chosen from. Low is good. */
function throwWithExtraDice(rules: RollRules, extra: number, roll: Roller): { die: number; among: number[] } {
  const first = roll(rules.die)
  const another = (): number => (rules.extraDice?.kind === 'tens' ? withTens(first, roll(10)) : roll(rules.die))
  const among = [first, ...Array.from({ length: Math.abs(extra) }, another)]
  return { die: extra < 0 ? Math.max(...among) : Math.min(...among), among }
}

/** The units die stays as it fell. A tens die shows its 10 as 00, and 00 with a 0 is 100. */
function withTens(percentile: number, tens: number): number {
  return (tens % 10) * 10 + (percentile % 10) || 100
}
