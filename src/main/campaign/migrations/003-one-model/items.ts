// In format 2 an item was its name. Each now gets the id that the rules would have given it when it arrived, so an old
// step that is decided again, for a take-back, leads to the same items.
import { fold } from '@shared/text'
import fnv1a from '@sindresorhus/fnv1a'
import { mapValues } from '@shared/utilities/map-values'
import { sheetIn, type Move, type Upgraded, type Values } from './shapes'

interface Item {
  name: string
  details: Record<string, string>
  id?: string
}

interface ItemMove extends Move, Partial<Item> {
  character: string
  list: string
  item: string
  to?: string
  heir?: string
}

/** One list's items, by their folded names. */
type Names = Map<string, Item>

export class ItemIds {
  /** The id that each name last had in each list, for an item that a take-back brings back. */
  readonly #former = new Map<string, string>()

  /** Returns what gives ids to the items among a sheet's values, as a step left them. */
  after(from: Upgraded | undefined, step: Move | undefined): (values: Values, owner: string) => Values {
    let played: PlayedStep | undefined
    return (values, owner) =>
      mapValues(values, (value, field) => {
        if (!Array.isArray(value)) return value
        if (from && value === from.old.characters[owner]?.values[field]) return valuesIn(from, owner)[field]
        played ??= new PlayedStep(from, step)
        return this.#withIds(value, `${owner} ${field}`, played.list(owner, field), step?.do === 'take-back')
      })
  }

  #withIds(list: Item[], place: string, known: Names, isTakeBack: boolean): Item[] {
    const taken = idsIn(known)
    return list.map((item) => {
      const key = `${place} ${fold(item.name)}`
      const former = isTakeBack ? this.#former.get(key) : undefined
      const isFree = former && !list.some(({ name }) => known.get(fold(name))?.id === former)
      const id = known.get(fold(item.name))?.id ?? (isFree ? former : freeId(idOf(item), taken))
      taken.add(id)
      this.#former.set(key, id)
      return { ...item, id }
    })
  }
}

/** Follows the items' names through the moves of one step, to tell which item is which afterwards. */
class PlayedStep {
  readonly #lists = new Map<string, Names>()

  constructor(
    private readonly from: Upgraded | undefined,
    step: Move | undefined,
  ) {
    const moves = step?.do === 'batch' ? step.steps : [step ?? {}]
    for (const move of moves as ItemMove[]) this.#play(move)
  }

  list(owner: string, field: string): Names {
    const key = `${owner} ${field}`
    const held = valuesIn(this.from, owner)[field]
    const byName = (): Names => new Map(Array.isArray(held) ? held.map((item) => [fold(item.name), item]) : [])
    const list = this.#lists.get(key) ?? byName()
    this.#lists.set(key, list)
    return list
  }

  #play({ do: kind, character, list, item, to, heir, name, details = {} }: ItemMove): void {
    if (kind === 'die' && heir) {
      for (const field of Object.keys(valuesIn(this.from, character))) {
        for (const left of this.list(character, field).values()) this.#receive(this.list(heir, field), left)
      }
    }
    if (!item) return
    const own = this.list(character, list)
    const held = own.get(fold(item))
    if (kind === 'add-item') this.#receive(own, { name: item, details })
    if (kind === 'give' && held && to) this.#receive(this.list(to, list), held)
    if (kind === 'edit-item' && held) {
      own.delete(fold(item))
      own.set(fold(name ?? item), { ...held, name: name ?? item })
    }
  }

  #receive(list: Names, item: Item): void {
    if (!list.has(fold(item.name)))
      list.set(fold(item.name), { ...item, id: freeId(item.id ?? idOf(item), idsIn(list)) })
  }
}

function valuesIn(from: Upgraded | undefined, owner: string): Values {
  return (from && sheetIn(from.upgraded, owner)?.values) ?? {}
}

function idOf({ name, details }: Item): string {
  const filled = Object.entries(details).filter(([, text]) => text !== '')
  return `i${fnv1a(JSON.stringify([fold(name), filled.sort()])).toString(36)}`
}

function idsIn(list: Names): Set<string | undefined> {
  return new Set([...list.values()].map(({ id }) => id))
}

function freeId(wanted: string, taken: Set<string | undefined>): string {
  let id = wanted
  for (let copy = 2; taken.has(id); copy++) id = `${wanted.split('-')[0]}-${copy}`
  return id
}
