import { foldLoosely } from '@shared/text'

export interface Candidate {
  /** The names that it answers to, the most telling first. */
  names: string[]
  /** Offered last, so that its refusal can still be read. */
  locked?: boolean
}

/** Best first: by the start of a name, then of any word, then by initials. Ties keep their order. */
export function suggest<C extends Candidate>(candidates: C[], typed: string): C[] {
  const wanted = foldLoosely(typed)
  if (!wanted) return []
  const closeness = ({ names, locked }: C): number => {
    const folded = names.map(foldLoosely)
    const tests = [
      folded[0] === wanted,
      folded[0]?.startsWith(wanted),
      folded.some((name) => ` ${name}`.includes(` ${wanted}`)),
      folded.some((name) => name.replace(/(\S)\S*\s*/g, '$1').startsWith(wanted)),
    ]
    const rank = tests.indexOf(true)
    return rank <= 0 ? rank : rank + (locked ? tests.length : 0)
  }
  return candidates
    .map((candidate) => ({ candidate, rank: closeness(candidate) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate)
}
