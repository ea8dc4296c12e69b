import type { Progress } from '@shared/progress'
import { refusal, Refused, type Refusal } from '@shared/refusal'
import { on } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { errorCode } from '../system/files'
import type { JOBS } from './jobs'
import { dropSpareThread, keepSpareThread, takeSpareThread } from './spare-thread'

type Jobs = typeof JOBS

export type Report = { progress: number } | { value: unknown } | { refusal: Refusal }

export interface Watch {
  onProgress?: Progress
  signal?: AbortSignal
}

/** Nobody waits for these, so they neither take the spare thread nor leave one. */
const BACKGROUND: (keyof Jobs)[] = ['check', 'backUp']

/** Runs a job on a thread that does nothing else meanwhile, so that cancelling the job can end the thread. */
export async function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  watch: Watch = {},
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const isAwaited = !BACKGROUND.includes(job)
  const worker = (isAwaited && takeSpareThread()) || startThread(isAwaited)
  try {
    worker.ref()
    worker.postMessage({ job, input })
    const value = await resultFrom(worker, watch)
    worker.unref()
    if (isAwaited) keepSpareThread(worker)
    else void worker.terminate()
    return value as Awaited<ReturnType<Jobs[Job]>>
  } catch (error) {
    void worker.terminate()
    if (errorCode(error) === 'ABORT_ERR') throw new Refused(refusal('cancelled'))
    throw errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Refused(refusal('out-of-memory')) : error
  }
}

function startThread(isAwaited: boolean): Worker {
  // The process keeps much of a thread's young heap after the thread has gone, so one that is in no hurry gets little.
  const resourceLimits = { maxOldGenerationSizeMb: 1024, ...(!isAwaited && { maxYoungGenerationSizeMb: 2 }) }
  const worker = new Worker(join(__dirname, 'worker.cjs'), { resourceLimits })
  // It may have failed between two jobs.
  return worker.on('error', dropSpareThread)
}

async function resultFrom(worker: Worker, { onProgress, signal }: Watch): Promise<unknown> {
  for await (const [report] of on(worker, 'message', { signal }) as AsyncIterable<[Report]>) {
    if ('value' in report) return report.value
    if ('refusal' in report) throw new Refused(report.refusal)
    onProgress?.(report.progress)
  }
}
