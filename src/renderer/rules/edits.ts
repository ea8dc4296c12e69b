/** The fields that the GM changed, if any. Sending the others too would drop a name's translations. */
export function editsTo<Form extends object>(before: Form, after: Form): Partial<Form> | undefined {
  const changed = Object.entries(after).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof Form]),
  )
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Form>) : undefined
}
