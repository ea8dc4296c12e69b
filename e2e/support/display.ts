import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** A virtual display for one worker, since windows on one display would take the keyboard from each other. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  return server
}
