/** One value of a JSON tree that differs. A missing side means that the value did not exist. */
export interface Change {
  path: (string | number)[]
  before?: unknown
  after?: unknown
}

export type Branch = Record<string | number, unknown>

export function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null
}

function hasPlace(node: unknown, key: string | number): node is Branch {
  return Array.isArray(node) ? typeof key === 'number' : isBranch(node) && key !== '__proto__'
}

export function changesBetween(before: unknown, after: unknown): Change[] {
  const changes: Change[] = []
  const path: Change['path'] = []
  const compare = (before: unknown, after: unknown): void => {
    if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
      changes.push({ path: [...path], before, after })
      return
    }
    for (const key of Object.keys(before)) if (before[key] !== after[key]) descend(before, after, key)
    for (const key of Object.keys(after)) {
      if (!Object.hasOwn(before, key) && before[key] !== after[key]) descend(before, after, key)
    }
  }
  const descend = (before: Branch, after: Branch, key: string): void => {
    path.push(Array.isArray(after) ? +key : key)
    compare(before[key], after[key])
    path.pop()
  }
  if (before !== after) compare(before, after)
  return changes
}

/** Returns a new tree that shares every untouched branch with the old one. */
export function applyChanges<T>(tree: T, changes: Change[], side: 'before' | 'after' = 'after'): T {
  const copies = new Set<unknown>()
  const put = (node: unknown, [key, ...rest]: Change['path'], value: unknown): unknown => {
    if (key === undefined) return value
    if (!hasPlace(node, key)) throw new RangeError(`A change has no place at "${key}"`)
    const copy = (copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node }) as Branch
    copies.add(copy)
    const child = put(Object.hasOwn(node, key) ? node[key] : undefined, rest, value)
    if (child !== undefined) copy[key] = child
    else if (Array.isArray(copy)) copy.length = Math.min(copy.length, Number(key))
    else delete copy[key]
    return copy
  }
  return changes.reduce<unknown>((root, change) => put(root, change.path, change[side]), tree) as T
}

/** Whether each change finds in the tree what it holds on that side. */
export function changesFit(tree: unknown, changes: Change[], side: 'before' | 'after'): boolean {
  return changes.every((change) => {
    let node = tree
    for (const key of change.path) {
      if (!hasPlace(node, key)) return false
      node = Object.hasOwn(node, key) ? node[key] : undefined
    }
    return changesBetween(node, change[side]).length === 0
  })
}

export function valueAt(tree: unknown, path: Change['path']): unknown {
  return path.reduce((node, key) => (isBranch(node) ? node[key] : undefined), tree)
}
