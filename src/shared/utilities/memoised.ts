/** Works out each answer once. It is only for objects that are replaced and never changed, such as a ruleset. */
export function memoised<Key extends object, Answer>(workOut: (key: Key) => Answer): (key: Key) => Answer {
  const known = new WeakMap<Key, Answer>()
  return (key) => {
    let answer = known.get(key)
    if (answer === undefined) known.set(key, (answer = workOut(key)))
    return answer
  }
}

/** The same for an answer that depends on other things too. It is worked out again when one of them is replaced. */
export function lastAnswers<Key extends object, Answer>(): (
  key: Key,
  others: unknown[],
  workOut: () => Answer,
) => Answer {
  const known = new WeakMap<Key, { others: unknown[]; answer: Answer }>()
  return (key, others, workOut) => {
    const last = known.get(key)
    if (last?.others.every((other, place) => other === others[place])) return last.answer
    const answer = workOut()
    known.set(key, { others, answer })
    return answer
  }
}
