import { nextTick, onBeforeUnmount, ref, type Ref, type ShallowRef } from 'vue'

/** Layout on paper differs a little from layout here. */
const SAFETY = 14

const tighteners = new Set<() => void>()

/**
 * Tries each layout in turn, roomiest first, until an element fits one page. The last is for one that cannot.
 * `spare` is the height then left, in pixels.
 */
export function useFit(
  element: Readonly<ShallowRef<HTMLElement | null>>,
  layoutCount: number,
): { layout: Ref<number>; spare: Ref<number> } {
  const [layout, spare] = [ref(0), ref(0)]
  const tighten = (): void => {
    const page = parseFloat(getComputedStyle(document.body).minHeight)
    const left = page - (element.value?.offsetHeight ?? 0) - SAFETY
    if (left < 0 && layout.value < layoutCount - 1) {
      layout.value += 1
    } else {
      spare.value = Math.max(0, left)
      tighteners.delete(tighten)
    }
  }
  tighteners.add(tighten)
  onBeforeUnmount(() => tighteners.delete(tighten))
  return { layout, spare }
}

/** All step together, so that a party of sixty takes no more rounds of layout than one of six. */
export async function fitAll(): Promise<void> {
  while (tighteners.size > 0) {
    for (const tighten of tighteners) tighten()
    await nextTick()
  }
}

/** Adds a white page to each sheet that has an odd number, so that the next starts on fresh paper. */
export function evenOutSheets(): void {
  const sheets = [...document.querySelectorAll('.printed-sheet')]
  // The browser does not tell how many pages it will make, but it breaks columns of a page's size in the same places.
  document.body.classList.add('counting')
  const odd = sheets.filter(({ scrollWidth, clientWidth }) => Math.round(scrollWidth / clientWidth) % 2 === 1)
  document.body.classList.remove('counting')
  for (const sheet of odd) sheet.classList.add('odd')
}
