import type { Ruleset } from '@main/rules/model/ruleset'
import { applyChanges, changesBetween, isEqual, valueAt } from '@shared/changes'
import type { Text } from '@shared/text'
import { computed, inject, markRaw, provide, reactive, type InjectionKey } from 'vue'
import { useScreenState } from '../../stores/screen-state'
import type { Path } from './form'

export interface EditedRules {
  start: Ruleset
  /** These are the rules as they are being typed, so they may be faulty. */
  readonly rules: Ruleset
  /** The parts that differ from the start, as `edit-rules` takes them. */
  readonly edits: Record<string, unknown>
  /** Each stored formula, as the GM would type it. */
  formulas: Record<string, Text>
  at(path: Path): unknown
  /** Undefined removes the value. */
  put(path: Path, value: unknown): void
  discard(): void
}

const KEY: InjectionKey<EditedRules> = Symbol('edited rules')

/** The edits outlive the editor, so that a stray Escape loses nothing, until the rules under them change. */
export function provideEditedRules(start: Ruleset): EditedRules {
  const kept = useScreenState<{ start: Ruleset; rules: Ruleset } | undefined>(`game editor ${start.id}`, undefined)
  if (!isEqual(kept.value?.start, start)) kept.value = undefined
  const rules = computed(() => kept.value?.rules ?? start)
  const edits = computed(() => {
    const parts = changesBetween(start, rules.value).map(({ path }) => path.slice(0, 1))
    return Object.fromEntries(parts.map((path) => [path[0], valueAt(rules.value, path) ?? null]))
  })
  const edited: EditedRules = {
    start,
    get rules() {
      return rules.value
    },
    get edits() {
      return edits.value
    },
    formulas: reactive({}),
    at: (path) => valueAt(rules.value, path),
    put: (path, after) => (kept.value = markRaw({ start, rules: applyChanges(rules.value, [{ path, after }]) })),
    discard: () => (kept.value = undefined),
  }
  provide(KEY, edited)
  return edited
}

export function useEditedRules(): EditedRules {
  return inject(KEY) as EditedRules
}
