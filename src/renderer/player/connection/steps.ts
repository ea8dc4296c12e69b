// The outbox goes to the table one tap at a time, and each is sent again until it is answered.
import type { Move } from '@main/rules/engine/steps'
import type { Refusal, Result } from '@shared/refusal'
import { randomHex } from '@shared/sealing/envelope'
import { proposalId, type Receipt } from '@shared/table'
import type { PlayerView, ProposalView } from '@shared/views'
import { watch } from 'vue'
import { say, t, why } from '../../i18n'
import { dismiss, note, tell, warn } from '../note'
import { character, view } from '../sheet'
import { stored } from '../stored'
import { told } from '../told'
import { returnToDraft } from './drafts'
import { contact, follow } from './live'
import { amendTap, outbox, removeTap, unsent, type Tap } from './outbox'
import { ask, loseSeat, seat } from './seat'
import { backOff } from './waking'

/** A step of the seat's own character, who need not be named. */
export type OwnMove<Each = Move> = Each extends unknown ? Omit<Each, 'character'> : never

/** A step is `unsent` if the table is out of touch. It then stays in the outbox, which tells of its answer. */
type Sent = Result<Receipt> | 'unsent'

const SECONDS_TO_CATCH_UP = 2
const NO_RECEIPT: Receipt = { proposal: null, events: [], warnings: [] }

/** The table keeps each sender's latest receipts, so that another phone in the seat cannot crowd them out. */
const sender = stored('sender', randomHex(4), String)
/** By tap, whoever is waiting for its answer. */
const listeners = new Map<string, (sent: Sent) => void>()
let isSending = false

export function send(move: OwnMove, base?: string): Promise<Sent> {
  return post({ step: { ...move, character: character.value.id } as Move, base })
}

/** Takes a step, and shows any refusal or warning. */
export async function play(move: OwnMove): Promise<Receipt | undefined> {
  return settle(await send(move))
}

export function settle(sent: Sent): Receipt | undefined {
  if (sent === 'unsent') return void tell(t('player.kept'))
  if (!sent.ok) return void warn(inPlayersWords(sent.refusal))
  const { proposal } = sent.value
  // A success in a skill that has its mark already is no cause for alarm, and the roll's result says so.
  const warnings = sent.value.warnings.filter(({ phrase }) => phrase !== 'refusals.already-marked')
  if (warnings.length > 0) warn([...(proposal ? [t('player.sent')] : []), ...warnings.map(say)].join(' '))
  else dismiss()
  return sent.value
}

/** Says what a step did, unless a warning about it is showing. */
export function tellOf(receipt: Receipt | undefined): void {
  if (!receipt || note.value) return
  if (receipt.proposal) tell(t('player.sent'))
  else if (receipt.events.length > 0) tell(receipt.events.map(told).join(' · '))
}

/** A refusal of a step's form names its fields, which are a script's business. */
export function inPlayersWords(refusal: Refusal): string {
  return refusal.code === 'bad-step' ? t('player.badValue') : (why(refusal) ?? '')
}

/** Takes back a proposal, or a tap that has not been answered. Resolves to false if it was too late. */
export async function withdraw({ id, step }: ProposalView): Promise<boolean> {
  const tap = outbox.latest().find((each) => proposalId(character.value.id, each.id) === id)
  if (tap) {
    returnToDraft(tap)
    removeTap(tap)
    stopWaitingFor(tap.id)
    if (!tap.wasTried) return true
  }
  const sent = await post({ step, withdraws: id })
  return sent === 'unsent' || Boolean(settle(sent))
}

function post(what: Pick<Tap, 'step' | 'base' | 'withdraws'>): Promise<Sent> {
  // The sender's name is stored with its first tap, unless another tab has stored one.
  sender.update((name) => name)
  const id = `${sender.value}:${randomHex(12)}`
  const tap = { ...what, id, seat: seat.value?.seat ?? '', seen: view.value.revision, at: Date.now() }
  outbox.update((taps) => [...taps, tap])
  return contact.value === 'live' ? new Promise((resolve) => listeners.set(id, resolve)) : Promise.resolve('unsent')
}

watch([contact, unsent], () => {
  if (contact.value !== 'live') return [...listeners.keys()].forEach(stopWaitingFor)
  // Another tab may have sent one.
  for (const id of listeners.keys()) if (!unsent.value.some((tap) => tap.id === id)) stopWaitingFor(id)
  if (!isSending) void sendAll()
})

function stopWaitingFor(id: string): void {
  listeners.get(id)?.('unsent')
  listeners.delete(id)
}

async function sendAll(): Promise<void> {
  isSending = true
  try {
    for (let failures = 0, tap = nextTap(); tap; tap = nextTap()) {
      if (await deliver(tap)) failures = 0
      else await backOff(failures++)
    }
  } finally {
    isSending = false
  }
}

function nextTap(): Tap | undefined {
  outbox.latest()
  return contact.value === 'live' ? unsent.value[0] : undefined
}

/** Resolves to whether the table has answered for good. */
async function deliver(tap: Tap): Promise<boolean> {
  const [seated, before] = [seat.value, view.value.revision]
  amendTap(tap, { wasTried: true })
  const result = await request(tap)
  const code = result?.ok === false && result.refusal.code
  if (seat.value !== seated || code === 'too-many-requests') return false
  if (!result || code === 'no-seat') {
    if (result) loseSeat()
    else fetchAfresh()
    return false
  }

  // The answer can arrive before the change to the view, and the pencil must stay until the ink has come.
  if (result.ok && !tap.wasTried) await viewShows((now) => isShownIn(now, tap, result.value, before))
  const listener = listeners.get(tap.id)
  listeners.delete(tap.id)
  if (!result.ok) returnToDraft(tap)
  if (!result.ok && (!listener || document.hidden)) amendTap(tap, { refusal: result.refusal })
  else removeTap(tap)
  if (listener) listener(result)
  else tellOf(settle(result))
  return true
}

async function request({ id, step, seen, at, base, withdraws }: Tap): Promise<Result<Receipt> | undefined> {
  if (!withdraws) return ask('step', { id, step, seen, base, age: Math.max(0, Date.now() - at) })
  const result = await ask('withdraw', { proposal: withdraws })
  return result?.ok ? { ok: true, value: NO_RECEIPT } : result
}

function isShownIn(
  { proposals, revision }: PlayerView,
  tap: Tap,
  { proposal, events }: Receipt,
  before: string,
): boolean {
  if (tap.withdraws) return !proposals.some(({ id }) => id === tap.withdraws)
  // A text that was already so has changed nothing.
  if (tap.base !== undefined && events.length === 0) return true
  return proposal === null ? revision !== before : proposals.some(({ number }) => number === proposal)
}

/** The view's connection may be dead, and not know it yet. */
function fetchAfresh(): void {
  if (contact.value === 'live') void follow()
}

function viewShows(isShown: (now: PlayerView) => boolean): Promise<void> {
  if (isShown(view.value)) return Promise.resolve()
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      fetchAfresh()
      end()
    }, 1000 * SECONDS_TO_CATCH_UP)
    const stopWatching = watch(view, (now) => isShown(now) && end())
    function end(): void {
      clearTimeout(timer)
      stopWatching()
      resolve()
    }
  })
}
