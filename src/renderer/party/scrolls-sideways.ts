import { onMounted, onScopeDispose, ref, type Ref } from 'vue'

/** Whether a scroller's first child is wider than it is. A scroll-state query would restyle every cell when that changes. */
export function useScrollsSideways(scroller: Readonly<Ref<HTMLElement | null>>): Ref<boolean> {
  const isWider = ref(false)
  const observer = new ResizeObserver(() => {
    const { scrollWidth = 0, clientWidth = 0 } = scroller.value ?? {}
    isWider.value = scrollWidth > clientWidth
  })
  onMounted(() => {
    for (const box of [scroller.value, scroller.value?.firstElementChild]) if (box) observer.observe(box)
  })
  onScopeDispose(() => observer.disconnect())
  return isWider
}
