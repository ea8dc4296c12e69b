import type { MechanismTypes } from '@main/rules/model/mechanism'
import type { Ruleset } from '@main/rules/model/ruleset'
import type { Batch, Step } from '@main/rules/engine/steps'
import { entryPhrase, eventPhrase } from '@shared/events'
import { Queue } from '@shared/utilities/queue'
import type { Facts, Result } from '@shared/refusal'
import type { Draft } from '@shared/story'
import type { CampaignView, CharacterView, Outcome } from '@shared/views'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue'
import { request } from '../bridge'
import { say, t } from '../i18n'
import { mechanismOf } from '../mechanisms'
import { useShell } from './shell'

/** A player's entry at which Undo has stopped, until the GM says what to do. */
export interface PlayersEntry {
  facts: Facts
  /** The GM's answer carries this revision, so that it cannot undo an entry that was made while the GM was reading. */
  seen: string
}

/** What is on disk, as the main process last told it, and the one way to change it. */
export const useCampaign = defineStore('campaign', () => {
  const shell = useShell()
  const opened = shallowRef<CampaignView | null>(null)

  /** Each part is a reactive value of its own, so a step redraws only the components that read a part it changed. */
  const view = shallowReactive({} as CampaignView)
  /** The characters by id, for a component that must not be redrawn when another character changes. */
  const sheets = shallowReactive(new Map<string, CharacterView>())

  // Screens exist only while a campaign is open, and keep the last view while they are being taken down.
  watch(opened, (now) => now && show(now), { flush: 'sync' })

  function show(now: CampaignView): void {
    Object.assign(view, now)
    const ids = new Set(now.characters.map(({ id }) => id))
    for (const id of sheets.keys()) if (!ids.has(id)) sheets.delete(id)
    for (const character of now.characters) sheets.set(character.id, character)
  }

  const ruleset = computed(() => view.ruleset)
  const mechanism = computed(() => mechanismOf(ruleset.value))
  const party = computed(() => view.characters.filter(({ retired }) => !retired))
  const present = computed(() => party.value.filter(({ absent }) => !absent))
  const games = computed(() => Array.from({ length: view.game }, (_, earlier) => earlier + 1))

  const playersEntry = shallowRef<PlayersEntry | null>(null)
  const unanswered = ref(0)
  /** Whether a step of this window awaits its turn or its answer. */
  const isSending = computed(() => unanswered.value > 0)

  function nameOf(character: string): string {
    return sheets.get(character)?.name ?? ''
  }

  const queue = new Queue()

  /** Steps go one at a time, each with the revision that the one before it left. */
  function send(step: Step, seen?: string): Promise<Result<Outcome>> {
    unanswered.value += 1
    return queue.add(() => sendNow(step, seen)).finally(() => (unanswered.value -= 1))
  }

  async function sendNow(step: Step, seen = view.revision): Promise<Result<Outcome>> {
    const { undo, redo } = view
    const sent = step.do === 'undo' || step.do === 'redo' ? { ...step, withRolls: true } : step
    const result = await request('step', { step: sent, seen })
    if (!result.ok) return result
    if (step.do === 'undo') shell.announce(t('shell.undone', { what: undo ?? '' }))
    else if (step.do === 'redo') shell.announce(t('shell.redone', { what: redo ?? '' }))
    else if (step.do === 'take-back') shell.announce(say(view.undo ?? ''))
    else shell.announce(toldInALine(result.value), toldInFull(result.value, '\n'))
    // A success in a skill that has its mark already is no cause for alarm, and the roll's result says so.
    const isRoll = (step.do === 'batch' ? step.steps : [step]).every((each) => each.do === 'action')
    const warnings = result.value.warnings.filter(({ phrase }) => !isRoll || phrase !== 'refusals.already-marked')
    shell.alert = warnings.map(say).join(' ')
    return result
  }

  /** Takes a step, and shows any refusal. */
  async function play(step: Step, seen?: string): Promise<Outcome | undefined> {
    const result = await send(step, seen)
    if (result.ok || result.refusal.code !== 'players-entry') return shell.settle(result)
    playersEntry.value = { facts: result.refusal.facts, seen: view.revision }
    return undefined
  }

  /** Plays several moves as one step of undo. */
  async function playAll(steps: Batch['steps']): Promise<Outcome | undefined> {
    const [first, second] = steps
    return first && play(second ? { do: 'batch', steps } : first)
  }

  /** Saves a text as it is typed, in its turn among the steps. Returns whether it is on disk. */
  async function write(draft: Draft, isFinished: boolean): Promise<boolean> {
    return shell.settle(await queue.add(() => request('write', { draft, isFinished }))) !== undefined
  }

  /** Resolves once every step sent so far has been answered. */
  function settled(): Promise<unknown> {
    return queue.settled()
  }

  return {
    opened,
    view,
    sheets,
    ruleset,
    mechanism,
    party,
    present,
    games,
    playersEntry,
    isSending,
    nameOf,
    send,
    play,
    playAll,
    write,
    settled,
  }
})

interface Views<M extends MechanismTypes> {
  view: CampaignView<M>
  ruleset: Ruleset<M>
  party: CharacterView<M>[]
  present: CharacterView<M>[]
}

type StoreOf<M extends MechanismTypes> = Views<M> & Omit<ReturnType<typeof useCampaign>, keyof Views<M>>

/** For a mechanism's own components, which are only shown in a campaign of that mechanism. */
export function useCampaignOf<M extends MechanismTypes>(): StoreOf<M> {
  return useCampaign() as unknown as StoreOf<M>
}

const MOST_TOLD = 40
const MOST_IN_A_LINE = 5

/** A step for several characters is summed up, and so is a long list that concerns none, such as pasted skills. */
function toldInALine(outcome: Outcome): string {
  const isGranted = outcome.events.some(({ type }) => type === 'approved')
  const events = outcome.events.filter(({ type }) => !isGranted || type !== 'requested')
  const concerned = new Set(events.flatMap(({ character }) => character?.id ?? []))
  const isLong = concerned.size > 1 || (concerned.size === 0 && events.length > MOST_IN_A_LINE)
  return isLong ? say(entryPhrase(events)) : toldInFull({ ...outcome, events }, ' · ')
}

function toldInFull({ events }: Outcome, separator: string): string {
  const isShort = events.length > 0 && events.length <= MOST_TOLD
  return isShort ? events.map((event) => say(eventPhrase(event))).join(separator) : say(entryPhrase(events))
}
