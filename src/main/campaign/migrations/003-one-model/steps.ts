import type { Move, OldCampaign, StoredEvent } from './shapes'

export function upgradeStep(step: Move): Move {
  if (step.do === 'batch') return { ...step, steps: (step.steps as Move[]).map(upgradeStep) }
  // Rests were not numbered.
  if (step.do === 'phase' && step.phase === 'rest') return { ...step, rests: 0 }
  // A column's name alone can now rename another, which it never did.
  if (step.do === 'edit-field' && Array.isArray(step.columns))
    return { ...step, columns: step.columns.map((column) => (typeof column === 'string' ? { name: column } : column)) }
  return step
}

/** An arrival now tells how much of its XP was kept, so that a correction knows their age. */
export function upgradeEvents(events: StoredEvent[], after: OldCampaign | undefined): StoredEvent[] {
  return events.map((event) => {
    const kept = event.type === 'joined' && after?.characters[event.character?.id ?? '']?.xp.kept
    return kept ? { ...event, facts: { kept } } : event
  })
}
