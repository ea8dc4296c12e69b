import type { CharacterView, Fame, FigureKind, FigureView } from '@shared/views'

export function figureKey(kind: FigureKind | 'fame', id: string): string {
  return `${kind}:${id}`
}

export function ofKind(figures: FigureView[], ...kinds: FigureKind[]): FigureView[] {
  return figures.filter(({ kind }) => kinds.includes(kind))
}

export function figureValue({ figures }: CharacterView, key: string): number | null {
  return figures.find((figure) => figure.key === key)?.value ?? null
}

/** Where a figure's points come from, if it is the character's Fame or a section's. */
export function fameBehind({ fame }: CharacterView, { key }: FigureView): Fame | undefined {
  const [name, section] = key.split(':')
  if (name !== 'fame') return undefined
  return section ? fame?.sections[section] : fame?.total
}
