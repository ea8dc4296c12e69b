/** One value of a JSON tree that differs. A missing side means that the value did not exist. */
export interface Change {
  /** A list's member goes by its id if all have one and they keep their order, and otherwise by its index. */
  path: (string | number)[]
  before?: unknown
  after?: unknown
  /** The index of a member that joins or leaves a list by its id, on the side where it is there. */
  at?: number
}

export type Branch = Record<string | number, unknown>

type Key = Change['path'][number]
type Member = { id: string }

export function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null
}

/** @param byId false for format 2, which compared every list by index */
export function changesBetween(before: unknown, after: unknown, { byId = true } = {}): Change[] {
  const changes: Change[] = []
  const path: Key[] = []

  function compare(before: unknown, after: unknown): void {
    if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
      changes.push({ path: [...path], before, after })
    } else if (!Array.isArray(before) || !Array.isArray(after)) {
      for (const key in before) if (before[key] !== after[key]) descend(key, before[key], childOf(after, key))
      for (const key in after) if (!Object.hasOwn(before, key)) descend(key, undefined, after[key])
    } else if (!isEqual(before, after) && !(byId && compareById(before, after))) {
      for (let place = 0; place < Math.max(before.length, after.length); place++) {
        descend(place, before[place], after[place])
      }
    }
  }

  /** Those who leave come first, from the end, so that each index holds when the changes are applied in turn. */
  function compareById(before: Member[], after: Member[]): boolean {
    if (!before.every(hasId) || !after.every(hasId)) return false
    const [old, fresh] = [membersOf(before), membersOf(after)]
    if (!old || !fresh || !keepOrder(before, after)) return false
    for (let at = before.length - 1; at >= 0; at--) {
      const member = before[at] as Member
      if (!fresh.has(member.id)) changes.push({ path: [...path, member.id], before: member, at })
    }
    for (const [at, member] of after.entries()) {
      if (old.has(member.id)) descend(member.id, old.get(member.id), member)
      else changes.push({ path: [...path, member.id], after: member, at })
    }
    return true
  }

  function descend(key: Key, before: unknown, after: unknown): void {
    if (before === after) return
    path.push(key)
    compare(before, after)
    path.pop()
  }

  if (before !== after) compare(before, after)
  return changes
}

/** Returns a new tree that shares every untouched branch with the old one. */
export function applyChanges<T>(tree: T, changes: Change[], side: 'before' | 'after' = 'after'): T {
  const copies = new Set<unknown>()

  function put(node: unknown, change: Change, depth: number): unknown {
    const key = change.path[depth]
    if (key === undefined) return change[side]
    if (!hasPlace(node, key)) throw new RangeError(`A change has no place at "${key}"`)
    const copy = (copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node }) as Branch
    copies.add(copy)
    const child = put(childOf(node, key), change, depth + 1)
    if (Array.isArray(copy) && typeof key === 'string') putMember(copy, key, child, change.at)
    else if (child !== undefined) copy[key] = child
    else if (Array.isArray(copy)) copy.length = Math.min(copy.length, Number(key))
    else delete copy[key]
    return copy
  }

  const inTurn = side === 'after' ? changes : [...changes].reverse()
  return inTurn.reduce<unknown>((root, change) => put(root, change, 0), tree) as T
}

/** Whether each change finds in the tree what it holds on that side. */
export function changesFit(tree: unknown, changes: Change[], side: 'before' | 'after'): boolean {
  return changes.every((change) => {
    let node = tree
    for (const key of change.path) {
      if (!hasPlace(node, key)) return false
      node = childOf(node, key)
    }
    return isEqual(node, change[side])
  })
}

/** Whether two JSON trees say the same, whatever the order of their keys. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (!isBranch(one) || !isBranch(other) || Array.isArray(one) !== Array.isArray(other)) return false
  if (Array.isArray(one)) return one.length === other.length && one.every((each, place) => isEqual(each, other[place]))
  for (const key in one) if (!isEqual(one[key], Object.hasOwn(other, key) ? other[key] : undefined)) return false
  for (const key in other) if (!Object.hasOwn(one, key) && other[key] !== undefined) return false
  return true
}

export function valueAt(tree: unknown, path: Key[]): unknown {
  return path.reduce((node, key) => (isBranch(node) ? childOf(node, key) : undefined), tree)
}

function hasPlace(node: unknown, key: Key): node is Branch {
  return isBranch(node) && key !== '__proto__'
}

function childOf(node: Branch, key: Key): unknown {
  if (Array.isArray(node) && typeof key === 'string') return node.find((member) => member?.id === key)
  return Object.hasOwn(node, key) ? node[key] : undefined
}

function putMember(list: Member[], id: string, member: unknown, at: number | undefined): void {
  const place = list.findIndex((each) => each?.id === id)
  const members = member === undefined ? [] : [member as Member]
  if (place >= 0) list.splice(place, 1, ...members)
  else if (at === undefined) throw new RangeError(`A change has no place at "${id}"`)
  else list.splice(at, 0, ...members)
}

function hasId(member: Partial<Member> | null): boolean {
  return typeof member?.id === 'string'
}

/** Undefined if two members share an id. */
function membersOf(list: Member[]): Map<string, Member> | undefined {
  const members = new Map<string, Member>()
  for (const member of list) members.set(member.id, member)
  return members.size === list.length ? members : undefined
}

function keepOrder(before: Member[], after: Member[]): boolean {
  if (before.every(({ id }, place) => id === after[place]?.id)) return true
  const [old, fresh] = [new Set(before.map(({ id }) => id)), new Set(after.map(({ id }) => id))]
  const stayed = before.filter(({ id }) => fresh.has(id))
  return after.filter(({ id }) => old.has(id)).every(({ id }, place) => id === stayed[place]?.id)
}
