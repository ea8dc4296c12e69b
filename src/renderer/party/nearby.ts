import { onBeforeUnmount, onMounted, shallowRef, watch, type Ref, type WatchSource } from 'vue'

/** The places from `from` up to, and not including, `to`. */
export interface Stretch {
  from: number
  to: number
}

/**
 * Which of a scroller's rows, or columns, are in or near its view. Only their cells are drawn, so that a party of a
 * hundred opens as fast as one of six.
 * @param first how many to draw before anything has been measured
 * @param perTurn how many more to draw at a time, so that the page answers in between
 */
export function useNearby(
  scroller: Readonly<Ref<HTMLElement | null>>,
  selector: string,
  { first, perTurn }: { first: number; perTurn: number },
  source: WatchSource,
): Ref<Stretch> {
  const stretch = shallowRef({ from: 0, to: first })
  let wanted: Stretch = stretch.value
  let observer: IntersectionObserver | undefined

  function grow(): void {
    const { from, to } = stretch.value
    if (from === wanted.from && to === wanted.to) return
    // What is in view does not wait.
    const more = Math.max(perTurn, first - (to - from))
    const hasJumped = wanted.to <= from || wanted.from >= to
    stretch.value = hasJumped
      ? wanted
      : { from: Math.max(wanted.from, from - more), to: Math.min(wanted.to, to + more) }
    requestIdleCallback(grow, { timeout: 50 })
  }

  function observe(): void {
    observer?.disconnect()
    const elements = [...(scroller.value?.querySelectorAll(selector) ?? [])]
    const near = new Set<Element>()
    const update = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting } of entries) near[isIntersecting ? 'add' : 'delete'](target)
      const from = elements.findIndex((element) => near.has(element))
      const to = elements.findLastIndex((element) => near.has(element)) + 1
      if (from >= 0) wanted = { from, to }
      grow()
    }
    observer = new IntersectionObserver(update, { root: scroller.value, rootMargin: '900px 500px' })
    for (const element of elements) observer.observe(element)
  }

  // What is out of sight waits until the first frame has been shown.
  onMounted(() => requestIdleCallback(observe, { timeout: 500 }))
  watch(source, observe, { flush: 'post' })
  onBeforeUnmount(() => observer?.disconnect())
  return stretch
}
