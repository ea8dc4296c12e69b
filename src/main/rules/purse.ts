import type { Character } from '@shared/schema/campaign'
import type { Move } from '@shared/schema/steps'
import { namedOrPresent } from './names'
import { ref, type Table } from './table'

export function pay(table: Table, { amount, character: name, reason }: Move<'pay'>): void {
  for (const character of namedOrPresent(table, name)) {
    const type = amount < 0 ? 'charged' : 'paid'
    table.record({ type, character: ref(character), facts: { amount: Math.abs(amount) }, note: reason })
    credit(table, character, amount)
  }
}

/** Equal shares. What does not divide stays with the GM. */
export function shareLoot(table: Table, { amount, reason }: Move<'share-loot'>): void {
  const count = namedOrPresent(table, undefined).length
  const share = Math.floor(amount / count)
  table.record({ type: 'loot-shared', facts: { amount, count, share, left: amount % count }, note: reason })
  pay(table, { do: 'pay', amount: share })
}

/** A purse that is too light is a warning, and may go into debt. */
export function credit(table: Table, character: Character, amount: number): void {
  character.purse += amount
  if (amount < 0 && character.purse < 0) {
    table.warn({ phrase: 'warnings.debt', facts: { name: character.name, debt: -character.purse } })
  }
}
