/** Works out each answer once. It is only for objects that are replaced and never changed, such as a ruleset. */
export function memoised<Key extends object, Answer>(workOut: (key: Key) => Answer): (key: Key) => Answer {
  const known = new WeakMap<Key, Answer>()
  return (key) => {
    const answer = known.get(key) ?? workOut(key)
    known.set(key, answer)
    return answer
  }
}
