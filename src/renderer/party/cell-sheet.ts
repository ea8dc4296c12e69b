// A cell looks its sheet up instead of being given it, and so is drawn again only if its own part changes.
import type { CharacterView } from '@shared/views'
import { computed, inject, type ComputedRef, type InjectionKey } from 'vue'

export const GRID_PARTY: InjectionKey<() => CharacterView[]> = Symbol()

export function useSheetAt(place: () => number): ComputedRef<CharacterView | undefined> {
  const party = inject(GRID_PARTY)
  return computed(() => party?.()[place()])
}
