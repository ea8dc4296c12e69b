/** Returns the record itself if no value changes, so that what is untouched keeps its identity. */
export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  let mapped: Record<string, unknown> = record
  for (const key of Object.keys(record)) {
    const value: unknown = map(record[key] as From, key)
    if (value === record[key]) continue
    if (mapped === record) mapped = { ...record }
    mapped[key] = value
  }
  return mapped as Record<string, To>
}
