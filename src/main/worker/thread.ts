import type { Progress } from '@shared/progress'
import { parentPort } from 'node:worker_threads'
import { asRefusal } from '../system/log'
import { JOBS } from './jobs'
import type { Report } from './run'

const report = (message: Report): void => parentPort?.postMessage(message)

parentPort?.on('message', async ({ job, input }: { job: keyof typeof JOBS; input: never }) => {
  let reported = 0
  const progress: Progress = (done) => {
    if (Math.abs(done - reported) >= 0.02) report({ progress: (reported = done) })
  }
  try {
    report({ value: await JOBS[job](input, progress) })
  } catch (error) {
    report({ refusal: asRefusal(error) })
  }
})
