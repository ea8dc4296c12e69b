// Proposals as the GM and their player see them: one list, whether the GM entered them or a phone sent them.
import { isEqual } from '@shared/changes'
import { attempt, type Fact, type Phrase } from '@shared/refusal'
import type { ProposalView, SpecialityBrief, WaitingProposal } from '@shared/views'
import { definitionOf } from '../rules/engine/moves'
import { withoutPrivate } from '../rules/engine/players'
import { judgeInOrder, type SentProposal } from '../rules/engine/proposals'
import type { Campaign, Character, Speciality } from '../rules/model/campaign'
import type { GameEvent } from '../rules/model/events'
import { fieldsOf } from '../rules/model/field-values'
import { likeliestMeant } from '../rules/model/names'
import { everyone } from '../rules/model/party'
import { specialityAskedIn, type RecordedProposal } from '../rules/model/proposal'
import { ref } from '../rules/model/working-copy'
import { levelOf, specialityTrait, subjectView } from '../rules/sheet/traits'
import { findItem } from '../rules/sheet/lists'

const DECISIONS_LISTED = 50

/** A proposal whose character has been undone is left out. */
export function waitingProposals(campaign: Campaign, sent: SentProposal[]): WaitingProposal[] {
  const views = everyone(campaign).flatMap((character) =>
    waitingOf(campaign, character, sent).map((view) => ({
      ...view,
      amends: definitionOf(view.step).proposal?.amends ?? [],
      particulars: particularsOf(campaign, character, view),
      speciality: briefOn(campaign, character, view),
    })),
  )
  return views.sort(byNumber)
}

/** An answered proposal is left out once all that it touched has been made private. */
export function ownProposals(
  campaign: Campaign,
  character: Character,
  sent: SentProposal[],
  answeredSince: number,
): ProposalView[] {
  const answered = answeredOf(campaign, character, sent).filter(({ answeredIn = 0 }) => answeredIn >= answeredSince)
  return [...waitingOf(campaign, character, sent), ...answered]
    .map((view) => ({ ...view, warnings: [], events: withoutPrivate(campaign.ruleset, view.events) }))
    .filter(({ status, events }) => status === 'waiting' || events.length > 0)
    .sort(byNumber)
}

/** The answers that took some thought, latest first. A mark that was accepted without a word is only in History. */
export function pastDecisions(campaign: Campaign, sent: SentProposal[]): ProposalView[] {
  return everyone(campaign)
    .flatMap((character) => answeredOf(campaign, character, sent))
    .filter(({ status, note, step }) => status === 'declined' || note || definitionOf(step).proposal?.amends)
    .sort((a, b) => (a.answeredIn ?? 0) - (b.answeredIn ?? 0) || byNumber(a, b))
    .slice(-DECISIONS_LISTED)
    .reverse()
}

/** A new character is proposed from a seat, and has a view of its own. */
function isOnSheetOf({ id }: Character, { character, step }: { character: string; step: { do: string } }): boolean {
  return character === id && step.do !== 'create-character'
}

function byNumber(a: ProposalView, b: ProposalView): number {
  return (a.number ?? 0) - (b.number ?? 0)
}

function waitingOf(campaign: Campaign, character: Character, sent: SentProposal[]): ProposalView[] {
  const entered = character.proposals.filter(({ status }) => status === 'waiting' && !character.retired)
  const own = sent.filter((proposal) => isOnSheetOf(character, proposal) && proposal.status === 'waiting')
  const verdicts = judgeInOrder(campaign, character, own)
  const judged = own.map((proposal, place) => {
    const [view, verdict] = [sentView(proposal), verdicts[place]]
    if (!verdict?.ok) return { ...view, obstacle: verdict?.refusal ?? null }
    return { ...view, events: verdict.value.events, warnings: verdict.value.warnings }
  })
  return [...entered.map((proposal) => recordedView(campaign, character, proposal)), ...judged]
}

function answeredOf(campaign: Campaign, character: Character, sent: SentProposal[]): ProposalView[] {
  const own = sent.filter((proposal) => isOnSheetOf(character, proposal) && proposal.status !== 'waiting')
  // A ruling on a player's speciality also puts it on the character's record, and it is listed once.
  const ruledOn = new Set(own.map(({ outcome }) => outcome?.[0]?.subject?.id))
  const entered = character.proposals.filter(({ id, status }) => status !== 'waiting' && !ruledOn.has(id))
  return [...entered.map((proposal) => recordedView(campaign, character, proposal)), ...own.map(sentView)]
}

function sentView({ outcome, events, ...proposal }: SentProposal): ProposalView {
  return { ...proposal, events: outcome ? toldOf(outcome) : events, warnings: [], obstacle: null }
}

/** A speciality's status already tells how it was ruled on, so only a name that the GM changed is told. */
function toldOf(outcome: GameEvent[]): GameEvent[] {
  const [asked] = outcome
  if (asked?.type !== 'requested') return outcome
  const isRenamed = ({ subject }: GameEvent): boolean => !isEqual(subject?.name, asked.subject?.name)
  const granted = outcome.filter((event) => event.type === 'approved' && isRenamed(event))
  return [asked, ...granted.map(({ note, ...event }) => event)]
}

function recordedView({ ruleset }: Campaign, character: Character, proposal: RecordedProposal): ProposalView {
  const subject = ref(specialityTrait(ruleset, specialityAskedIn(proposal)))
  const events: GameEvent[] = [{ type: 'requested', character: ref(character), subject, note: proposal.step.reason }]
  return { ...proposal, number: null, character: character.id, events, warnings: [], obstacle: null }
}

function briefOn(campaign: Campaign, character: Character, { id, step }: ProposalView): SpecialityBrief | null {
  if (step.do !== 'request-speciality') return null
  const asked = specialityAskedIn({ id, step })
  const trait = specialityTrait(campaign.ruleset, asked)
  return {
    subject: subjectView(trait),
    skillLevel: trait.skill ? levelOf(campaign.ruleset, character, trait.skill) : null,
    precedents: precedentsFor(campaign, asked),
  }
}

/** What the party holds or was refused, under the same skill or by much the same name. */
function precedentsFor(campaign: Campaign, asked: Speciality): SpecialityBrief['precedents'] {
  const { ruleset } = campaign
  const isLike = (other: Speciality): boolean =>
    other.skill === asked.skill || Boolean(likeliestMeant([other], asked.name))
  return everyone(campaign).flatMap((character) => {
    const refused = character.proposals.filter(({ status }) => status === 'declined').map(specialityAskedIn)
    return [...character.specialities, ...refused].filter(isLike).map((like) => ({
      character: character.name,
      name: specialityTrait(ruleset, like).name,
      level: refused.includes(like) ? null : levelOf(ruleset, character, like),
      note: character.proposals.find(({ id }) => id === like.id)?.note ?? '',
    }))
  })
}

function particularsOf({ ruleset }: Campaign, character: Character, { step }: ProposalView): Phrase[] {
  if (step.do !== 'add-item' && step.do !== 'edit-item') return []
  const list = fieldsOf(ruleset).find(({ id }) => id === step.list)
  if (list?.kind !== 'list') return []
  const found = attempt(() => findItem(character, list, step))
  const held = found.ok && step.do === 'edit-item' ? found.value : undefined
  const change = (label: Fact, from: string | number = '', to = from): Phrase[] => {
    const value = from === '' ? to : `${from} → ${to === '' ? '—' : to}`
    return from === to ? [] : [{ phrase: 'common.labelled', facts: { label, value } }]
  }
  const details = list.columns.flatMap(({ id, name }) => change(name, held?.details[id], step.details?.[id]))
  if (step.do === 'add-item') return details
  return [
    ...change({ phrase: 'common.name' }, step.item, step.name),
    ...change({ phrase: 'sheet.quantity' }, held?.quantity, step.quantity),
    ...details,
  ]
}
