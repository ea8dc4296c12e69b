import type { Fact } from '@shared/refusal'
import { computed } from 'vue'
import { fieldsOfKind } from '../sheet/fields'
import { character, view } from './sheet'

export interface Movable {
  key: string
  label: Fact
  /** A flag's is true or false, and a blank number's null. */
  value: number | boolean | null
  /** Only a gauge has one. */
  max?: number
}

/** What the player may move: the gauges first, and the purse last of the numbers. */
export const movables = computed((): Movable[] => {
  const { fields, figures } = character.value
  return [
    ...fieldsOfKind(fields, 'gauge'),
    ...fieldsOfKind(fields, 'number'),
    ...figures.toReversed(),
    ...fieldsOfKind(fields, 'flag'),
  ].filter(({ key }) => view.value.movable.includes(key))
})
