import { ref } from 'vue'
import { stored } from '../stored'

/** Empty while this phone has no seat. */
export const secret = stored('seat')
/** The table no longer knows the secret that this phone had. */
export const wasSeatLost = ref(false)

export function sit(given: string): void {
  secret.value = given
  wasSeatLost.value = false
}

export function leave(): void {
  secret.value = ''
}

export function loseSeat(): void {
  leave()
  wasSeatLost.value = true
}

/** The secret then leaves the address bar, where it would be shared with the page's address. */
export function takeSeatFromLink(): void {
  const given = location.hash.slice(1)
  if (!given) return
  sit(given)
  history.replaceState(null, '', location.pathname)
}
