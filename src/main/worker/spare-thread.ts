// A thread is slow to start and costs memory, so one is kept for a while, in case it is soon wanted again.
import type { Worker } from 'node:worker_threads'

/** In milliseconds. */
const KEPT_FOR = 60_000

let spare: Worker | undefined
let timer: NodeJS.Timeout | undefined

export function takeSpareThread(): Worker | undefined {
  const worker = spare
  spare = undefined
  clearTimeout(timer)
  return worker
}

export function keepSpareThread(worker: Worker): void {
  dropSpareThread()
  spare = worker
  timer = setTimeout(dropSpareThread, KEPT_FOR).unref()
}

export function dropSpareThread(): void {
  void takeSpareThread()?.terminate()
}
