/** Takes the share of some long work that is done, from 0 to 1. */
export type Progress = (done: number) => void

/** Goes through a list, and reports how much of it is behind. */
export function* reporting<T>(items: T[], progress: Progress | undefined): Generator<T> {
  for (const [place, item] of items.entries()) {
    progress?.(place / items.length)
    yield item
  }
}

/** For the stage of some work that takes it from one share to another. */
export function stageOf(progress: Progress | undefined, from: number, to: number): Progress {
  return (done) => progress?.(from + done * (to - from))
}

/** What the GM waits for, and cannot cancel. */
export type LongWork = 'migrating' | 'applying' | 'restoring' | 'rebuilding' | 'checking'
