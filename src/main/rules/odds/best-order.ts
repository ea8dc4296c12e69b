import { LIMITS } from '@shared/limits'
import { sum } from '../table'
import { worstCost, type Bet, type Stakes } from './bets'

/** Where a validation stands. Bit `n` of each set is bet `n`. */
export interface Position {
  open: bigint
  /** The skills that rose. */
  risen: bigint
  xp: number
}

/** Picks the next bet by its place, or -1 when none can be made. */
export type Policy = (position: Position) => number

export function has(set: bigint, place: number): boolean {
  return place >= 0 && ((set >> BigInt(place)) & 1n) === 1n
}

export function start({ bets, xp }: Stakes): Position {
  return { open: (1n << BigInt(bets.length)) - 1n, risen: 0n, xp }
}

export function chanceAt({ risen }: Position, bet: Bet): number {
  return has(risen, bet.skill) ? bet.chanceOnceSkillRose : bet.chance
}

/** A roll that leaves no XP closes every other bet. */
export function after({ open, risen, xp }: Position, place: number, bet: Bet, success: boolean): Position {
  const bit = 1n << BigInt(place)
  const left = Math.max(0, xp - (success ? bet.cost : bet.failureCost))
  return { open: left === 0 ? 0n : open & ~bit, risen: success ? risen | bit : risen, xp: left }
}

export function inOrder(bets: Bet[], order: Bet[] = bets): Policy {
  const places = order.map((bet) => [bets.indexOf(bet), bet] as const)
  return (position) =>
    places.find(
      ([place, bet]) => has(position.open, place) && bet.cost <= position.xp && chanceAt(position, bet) > 0,
    )?.[0] ?? -1
}

export function bestPolicy({ bets, xp }: Stakes): { policy: Policy; exact: boolean } {
  // With XP to spare, all that matters is to try a speciality before its skill makes it harder.
  if (xp > sum(bets.map(worstCost))) {
    return {
      policy: inOrder(
        bets,
        bets.toSorted((a, b) => Number(b.skill >= 0) - Number(a.skill >= 0)),
      ),
      exact: true,
    }
  }
  if (bets.length <= LIMITS.exactMarks) return { policy: solve(bets), exact: true }
  return {
    policy: inOrder(
      bets,
      bets.toSorted((a, b) => levelsPerXp(b) - levelsPerXp(a)),
    ),
    exact: false,
  }
}

function levelsPerXp({ chance, gain, cost, failureCost }: Bet): number {
  return (chance * gain) / (chance * cost + (1 - chance) * failureCost || Number.EPSILON)
}

/** The best next try, then what would follow if each roll went the likelier way. */
export function bestOrder(stakes: Stakes, policy: Policy = bestPolicy(stakes).policy): string[] {
  const order: string[] = []
  for (let position = start(stakes); ;) {
    const place = policy(position)
    const bet = stakes.bets[place]
    if (!bet) return order
    order.push(bet.id)
    position = after(position, place, bet, chanceAt(position, bet) > 0.5)
  }
}

/** Expectimax over open bets, risen skills and XP. Sets are plain integers here, for speed. */
function solve(bets: Bet[]): Policy {
  const sets = 1 << bets.length
  const bit = (place: number): number => (place < 0 ? 0 : 1 << place)
  const perSet = (measure: (members: Bet[]) => number): Float64Array =>
    Float64Array.from({ length: sets }, (_, set) => measure(bets.filter((_, place) => set & bit(place))))
  const mostSpent = perSet((members) => sum(members.map(worstCost)))
  // A risen skill only matters while one of its specialities is open.
  const relevant = perSet((members) => members.reduce((skills, { skill }) => skills | bit(skill), 0))
  const known = new Map<number, Map<number, number>>()

  const chance = (bet: Bet, risen: number): number => (risen & bit(bet.skill) ? bet.chanceOnceSkillRose : bet.chance)

  function worth(open: number, risen: number, xp: number): number {
    if (xp <= 0 || open === 0) return 0
    const key = open * sets + (risen & (relevant[open] ?? 0))
    const useful = Math.min(xp, (mostSpent[open] ?? 0) + 1)
    const byXp = known.get(key) ?? new Map<number, number>()
    let value = byXp.get(useful)
    if (value === undefined) {
      value = useful > (mostSpent[open] ?? 0) ? worthOfAll(open, risen) : choose(open, risen, useful).value
      known.set(key, byXp.set(useful, value))
    }
    return value
  }

  function worthOfAll(open: number, risen: number): number {
    return bets.reduce((total, bet, place) => total + (open & bit(place) ? chance(bet, risen) * bet.gain : 0), 0)
  }

  function choose(open: number, risen: number, xp: number): { place: number; value: number } {
    const best = { place: -1, value: 0 }
    bets.forEach((bet, place) => {
      const p = chance(bet, risen)
      if (!(open & bit(place)) || bet.cost > xp || p === 0) return
      const rest = open & ~bit(place)
      const value =
        p * (bet.gain + worth(rest, risen | bit(place), xp - bet.cost)) +
        (1 - p) * worth(rest, risen, xp - bet.failureCost)
      // A tie keeps the player's order.
      if (best.place < 0 || value > best.value + 1e-12) Object.assign(best, { place, value })
    })
    return best
  }

  return ({ open, risen, xp }) => choose(Number(open), Number(risen), xp).place
}
