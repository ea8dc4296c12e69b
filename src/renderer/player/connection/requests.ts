import type { Result } from '@shared/refusal'
import { TABLE_LIMITS, type PlayerRequests } from '@shared/table'
import { secret } from './seat'

type Name = keyof PlayerRequests
type Answer<Asked extends Name> = Result<PlayerRequests[Asked][1]>

export function post(name: Name | 'live', payload: unknown, signal: AbortSignal): Promise<Response> {
  const headers = {
    'Content-Type': 'application/json',
    ...(secret.value && { Authorization: `Bearer ${secret.value}` }),
  }
  return fetch(`/api/${name}`, { method: 'POST', headers, body: JSON.stringify(payload), signal })
}

/** Resolves to nothing if no answer came. The table may have acted all the same. */
export async function ask<Asked extends Name>(
  name: Asked,
  payload: PlayerRequests[Asked][0],
): Promise<Answer<Asked> | undefined> {
  try {
    const response = await post(name, payload, AbortSignal.timeout(1000 * TABLE_LIMITS.secondsToSend))
    return (await response.json()) as Answer<Asked>
  } catch {
    return undefined
  }
}
