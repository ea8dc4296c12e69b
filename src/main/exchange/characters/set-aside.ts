import { refuse } from '@shared/refusal'
import { excerpt, where, type Draft } from '../draft'

/** What is no player character is read if the GM asks for all, or gave nothing else. Otherwise it is named. */
export function settleSetAside(draft: Draft, all = false): void {
  const records = draft.setAside.splice(0)
  const isAllThereIs = draft.characters.size === 0
  const hasActor = records.some(({ read, isActor }) => read && isActor)
  for (const { name, type, isActor, read, place } of records) {
    if (read && (all || (isAllThereIs && (isActor || !hasActor)))) read()
    else draft.note(place, 'exchange.noPlayerCharacter', { name: excerpt(name), type: excerpt(type) })
  }
  const [first] = records
  if (first && draft.characters.size + draft.skills.size === 0)
    refuse('import-unknown-json', { place: where(first.place) })
}
