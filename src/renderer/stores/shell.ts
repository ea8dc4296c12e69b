import type { Action } from '@shared/window/actions'
import type { Answer, Environment, RequestName } from '@shared/window/bridge'
import type { MergeReport } from '@shared/merge'
import type { LongWork } from '@shared/progress'
import type { Refusal, Result } from '@shared/refusal'
import type { Screen } from '@shared/window/screens'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { request, type Call } from '../bridge'
import { why } from '../i18n'

/** The window's own state: where the GM is, and what it has to tell them. */
export const useShell = defineStore('shell', () => {
  const environment = shallowRef<Environment>()
  const screen = ref<Screen>('party')
  /** The menu action whose dialog is open. */
  const dialog = ref<Action | null>(null)
  /** Counts the drops, pastes and choices of files that the open import has had. */
  const offer = ref(0)
  const modals = ref(0)
  /** The screen is taken down while this holds. */
  const isScreenCovered = ref(false)
  const trouble = shallowRef<Refusal | null>(null)
  const forks = shallowRef<Refusal[]>([])
  /** The copies whose banner the GM has closed since this campaign was opened. */
  const postponedForks = shallowRef<string[]>([])
  const forkToTell = computed(() =>
    forks.value.find(({ facts }) => !postponedForks.value.includes(String(facts.other))),
  )
  /** The copy whose merge is shown in a dialog, with its report once it has been merged. */
  const merging = shallowRef<{ copy: string; done?: MergeReport } | null>(null)
  const progress = ref(0)
  /** The share done of the long work that is going on. */
  const working = shallowRef<{ work: LongWork; done: number } | null>(null)
  /** The latest result, for the status line and for screen readers. */
  const status = ref('')
  /** The whole text that the status line sums up, for its tip. */
  const statusInFull = ref('')
  /** A refusal or a warning. It stays until the GM dismisses it or does something else. */
  const alert = ref('')

  function announce(text: string, inFull = text): void {
    status.value = text
    statusInFull.value = inFull
    alert.value = ''
  }

  /** Shows a refusal. Returns the answer, or undefined if there is none. */
  function settle<T>(result: Result<T>): T | undefined {
    if (result.ok) return result.value
    const { code } = result.refusal
    if (code !== 'cancelled' && code !== trouble.value?.code) alert.value = why(result.refusal) ?? ''
    return undefined
  }

  async function ask<Name extends RequestName>(...call: Call<Name>): Promise<Answer<Name> | undefined> {
    alert.value = ''
    return settle(await request(...call))
  }

  return {
    environment,
    screen,
    dialog,
    offer,
    modals,
    isScreenCovered,
    trouble,
    forks,
    postponedForks,
    forkToTell,
    merging,
    progress,
    working,
    status,
    statusInFull,
    alert,
    announce,
    settle,
    ask,
  }
})
