import type { Progress } from '@shared/progress'
import { parentPort, workerData } from 'node:worker_threads'
import { asRefusal } from '../system/log'
import { JOBS } from './jobs'
import type { Report } from './run'

const { job, input } = workerData as { job: keyof typeof JOBS; input: never }
const report = (message: Report): void => parentPort?.postMessage(message)

let reported = 0
const progress: Progress = (done) => {
  if (Math.abs(done - reported) >= 0.02) report({ progress: (reported = done) })
}

Promise.resolve()
  .then((): unknown => JOBS[job](input, progress))
  .then(
    (value) => report({ value }),
    (error) => report({ refusal: asRefusal(error) }),
  )
