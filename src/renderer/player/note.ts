// The one passing message at the foot of the page.
import { shallowRef } from 'vue'

export const note = shallowRef<{ text: string; isWarning: boolean }>()

const SECONDS_SHOWN = { news: 4, warning: 10 }
let timer: ReturnType<typeof setTimeout> | undefined

export function tell(text: string, isWarning = false): void {
  clearTimeout(timer)
  note.value = { text, isWarning }
  timer = setTimeout(dismiss, 1000 * SECONDS_SHOWN[isWarning ? 'warning' : 'news'])
}

export function warn(text = ''): void {
  tell(text, true)
}

export function dismiss(): void {
  note.value = undefined
}
