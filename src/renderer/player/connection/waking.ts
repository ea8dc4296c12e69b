// A sleeping phone's connections die with no event, so the page reconnects whenever it is shown or comes online.

const listeners = new Set<() => void>()

/** Returns how to stop listening. */
export function onWaking(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function wake(): void {
  if (!document.hidden) for (const listener of [...listeners]) listener()
}

document.addEventListener('visibilitychange', wake)
addEventListener('pageshow', ({ persisted }) => persisted && wake())
addEventListener('online', wake)

/** Waits longer after each failure, up to five seconds, but not once the phone wakes. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, Math.min(5000, 250 * 2 ** failures))
    const stopListening = onWaking(end)
    function end(): void {
      clearTimeout(timer)
      stopListening()
      resolve()
    }
  })
}
