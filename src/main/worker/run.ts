import type { Progress } from '@shared/progress'
import { refusal, Refused, type Refusal } from '@shared/refusal'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { errorCode } from '../system/files'
import type { JOBS } from './jobs'

type Jobs = typeof JOBS

export type Report = { progress: number } | { value: unknown } | { refusal: Refusal }

export interface Watch {
  onProgress?: Progress
  signal?: AbortSignal
}

/** Runs a job on a thread of its own, which costs no memory before or after. */
export function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  { onProgress, signal }: Watch = {},
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const worker = new Worker(join(__dirname, 'worker.cjs'), {
    workerData: { job, input },
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  })
  return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(new Refused(refusal('cancelled'))))
    worker.on('error', (error) => {
      reject(errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new Refused(refusal('out-of-memory')) : error)
    })
    worker.on('message', (report: Report) => {
      if ('progress' in report) onProgress?.(report.progress)
      else if ('refusal' in report) reject(new Refused(report.refusal))
      else resolve(report.value as Awaited<ReturnType<Jobs[Job]>>)
    })
  }).finally(() => void worker.terminate())
}
