import { ref, watch, type Ref } from 'vue'

/** A text that outlasts a reload, unless the browser forbids storage. It is empty until it is set. */
export function stored(key: string): Ref<string> {
  const text = ref(ifAllowed(() => localStorage.getItem(key)) ?? '')
  watch(text, (now) => ifAllowed(() => localStorage.setItem(key, now)), { flush: 'sync' })
  return text
}

function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}
