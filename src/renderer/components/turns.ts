// Draws many parts of a screen a few at a time, so that the page answers in between.
import { nextTick } from 'vue'

/** In milliseconds. The browser then takes about as long again to lay out and paint what was drawn. */
const TURN = 8

const waiting = new Set<() => void>()
let drawing: Promise<void> | undefined

/** The first in line is drawn before the next frame, so a change to a single part never lags. */
export function drawInTurn(draw: () => void): void {
  waiting.add(draw)
  drawing ??= drawAll()
}

export async function allDrawn(): Promise<void> {
  await nextTick()
  await drawing
}

async function drawAll(): Promise<void> {
  // Vue reports a part that fails, and the others are still drawn.
  const flushed = (): Promise<unknown> => nextTick().catch(() => {})
  await flushed()
  let since = performance.now()
  for (const draw of waiting) {
    if (performance.now() - since > TURN) {
      await new Promise((resolve) => setTimeout(resolve))
      since = performance.now()
    }
    waiting.delete(draw)
    draw()
    await flushed()
  }
  drawing = undefined
}
