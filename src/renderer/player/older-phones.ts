// The page is for Safari 16 and Chrome 110. The build rewrites newer syntax and CSS, but supplies no function.

Map.groupBy ??= <Key, Item>(items: Iterable<Item>, keyOf: (item: Item, place: number) => Key) => {
  const groups = new Map<Key, Item[]>()
  for (const [place, item] of [...items].entries()) {
    const key = keyOf(item, place)
    groups.set(key, [...(groups.get(key) ?? []), item])
  }
  return groups
}
