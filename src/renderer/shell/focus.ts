/**
 * A step often removes the control that made it. The focus then goes to the nearest die that waits, or else stays in the
 * part of the screen where it was. After a player's step it goes to no die, where the rest of a typed number would land.
 */
export function keepFocusIn(main: HTMLElement, isOwnStep: () => boolean): void {
  let trail: HTMLElement[] = []
  main.addEventListener('focusin', (event) => {
    const path = event.composedPath() as HTMLElement[]
    trail = path.slice(0, path.indexOf(main))
  })

  new MutationObserver((changes) => {
    if (document.activeElement !== document.body) return
    const removed = changes.flatMap(({ removedNodes }) => [...removedNodes])
    if (!trail.some((element) => removed.includes(element))) return
    // It was only moved, as when a list is reordered.
    if (trail[0]?.isConnected) return trail[0].focus()
    const around = trail.filter((element) => element.isConnected)
    const die = around.map((element) => element.querySelector<HTMLElement>('[data-die]')).find(Boolean)
    const [part] = around
    trail = []
    if (die && isOwnStep()) return die.focus()
    if (part && !part.hasAttribute('tabindex')) part.tabIndex = -1
    part?.focus({ preventScroll: true })
  }).observe(main, { childList: true, subtree: true })
}
