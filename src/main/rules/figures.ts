// The one list of a character's figures. The screen, paper, history, corrections and exchange all read it.
import { LIMITS } from '@shared/limits'
import type { FigureKind } from '@shared/views'
import type { Ref } from './events'
import { xpFigures } from './features/experience'
import { fameFigure } from './features/fame'
import { purseFigure } from './features/purse'
import type { Figure } from './figure'
import { mechanismOf } from './mechanisms'
import type { Character } from './schema/campaign'
import type { Ruleset } from './schema/ruleset'
import { levelOf, setLevel, traitsOf, traitWithId, type Trait } from './traits'
import { ref } from './working-copy'

export function figureKey(kind: FigureKind, { id }: { id: string }): string {
  return `${kind}:${id}`
}

// A ruleset is replaced and never changed, so its list stays true.
const known = new WeakMap<Ruleset, Figure[]>()

/** What every sheet of a game has, in the sheet's order: totals, attributes with their pools, then fields. */
export function figuresOf(ruleset: Ruleset): Figure[] {
  const figures = known.get(ruleset) ?? [
    ...(mechanismOf(ruleset).figures ?? []),
    ...xpFigures(ruleset),
    ...(ruleset.fame ? [fameFigure(ruleset)] : []),
    purseFigure(ruleset),
    ...ruleset.attributes.flatMap((attribute) => [
      storedFigure('attribute', attribute, 'values', mechanismOf(ruleset).mostEarned?.(ruleset, attribute)),
      ...(attribute.pool ? [storedFigure('pool', { ...attribute.pool, max: LIMITS.total }, 'overrides')] : []),
    ]),
    ...ruleset.fields.map((field) => storedFigure('field', field, 'values')),
  ]
  known.set(ruleset, figures)
  return figures
}

/** The level of each trait that a character has. */
export function traitFigures(ruleset: Ruleset, character: Character): Figure[] {
  return traitsOf(ruleset, character)
    .filter((trait) => trait.speciality || levelOf(character, trait) > 0)
    .map((trait) => traitFigure(ruleset, trait))
}

/** Also finds a trait's level and a section's Fame, which stand in the sheet's sections. */
export function figureByKey(ruleset: Ruleset, character: Character, key: string): Figure | undefined {
  const [kind, id] = key.split(':')
  if (kind === 'trait' && id) {
    const trait = traitWithId(ruleset, character, id)
    return trait && traitFigure(ruleset, trait)
  }
  const section = kind === 'fame' && ruleset.sections.find((each) => each.id === id)
  return section ? fameFigure(ruleset, section) : figuresOf(ruleset).find((figure) => figure.key === key)
}

export function traitFigure(ruleset: Ruleset, trait: Trait): Figure & Required<Pick<Figure, 'correction'>> {
  return {
    key: figureKey('trait', trait),
    kind: 'trait',
    subject: ref(trait),
    label: trait.name,
    read: (character) => levelOf(character, trait),
    correction: {
      min: 0,
      max: LIMITS.level,
      write(character, to) {
        const from = levelOf(character, trait)
        setLevel(character, trait, to)
        mechanismOf(ruleset).afterCorrection(ruleset, character, trait)
        return { type: 'corrected', subject: ref(trait), facts: { from, to } }
      },
    },
  }
}

function storedFigure(
  kind: FigureKind,
  thing: Ref & { min?: number; max?: number },
  place: 'values' | 'overrides',
  mostEarned?: number,
): Figure {
  const { id, name, min = 0, max = LIMITS.amount } = thing
  return {
    key: figureKey(kind, thing),
    kind,
    subject: ref(thing),
    label: name,
    read: (character) => character[place][id],
    correction: {
      min,
      max,
      mostEarned,
      write(character, to) {
        const from = character[place][id] ?? '—'
        character[place][id] = to
        return { type: 'corrected', subject: ref(thing), facts: { from, to } }
      },
    },
  }
}
