/**
 * A step often removes the control that made it. The focus then goes to the nearest die that waits, or else stays in the
 * part of the screen where it was.
 */
export function keepFocusIn(main: HTMLElement): void {
  let trail: HTMLElement[] = []
  main.addEventListener('focusin', (event) => {
    const path = event.composedPath() as HTMLElement[]
    trail = path.slice(0, path.indexOf(main))
  })

  new MutationObserver(() => {
    if (document.activeElement !== document.body || trail[0]?.isConnected) return
    const around = trail.filter((element) => element.isConnected)
    const die = around.map((element) => element.querySelector<HTMLElement>('[data-die]')).find(Boolean)
    const [part] = around
    trail = []
    if (die) return die.focus()
    if (part && !part.hasAttribute('tabindex')) part.tabIndex = -1
    part?.focus({ preventScroll: true })
  }).observe(main, { childList: true, subtree: true })
}
