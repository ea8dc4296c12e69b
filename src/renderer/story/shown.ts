import type { WritableComputedRef } from 'vue'
import { useDraft } from '../stores/drafts'
import { useShell } from '../stores/shell'

/** A game by its number, or a page by its id. */
export type Shown = number | string

export function useShownStory(): WritableComputedRef<Shown | undefined> {
  return useDraft<Shown | undefined>('story shown', undefined)
}

export function openStory(shown: Shown): void {
  useShownStory().value = shown
  useShell().screen = 'story'
}
