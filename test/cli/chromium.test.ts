// A packaged command runs inside Chromium, because its fuses forbid running as Node.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { newFile } from '../support/files'

function start(...args) {
  const { ELECTRON_RUN_AS_NODE, DISPLAY, WAYLAND_DISPLAY, ...env } = process.env
  const sandbox = process.getuid() === 0 ? ['--no-sandbox'] : []
  return spawn(process.execPath, [...sandbox, '--ozone-platform=headless', '.', '--', ...args], { env })
}

// Only the Linux package has a command, and only Linux can be without a display.
const onLinux = test.runIf(process.platform === 'linux')

onLinux.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s ends a command, and does not pass for success', async (signal) => {
  const child = start('apply', newFile().path, '-', '--keep-going')
  child.stdin.write('{"do":"add-character","character":"Cleo"}\n')
  await once(child.stdout, 'data')
  child.kill(signal)
  expect(await once(child, 'exit')).toEqual([null, signal])
})

onLinux('an argument that looks like a Chromium switch still reaches the command', async () => {
  expect(await once(start('history', newFile().path, '--search', '--force-majeure'), 'exit')).toEqual([0, null])
})

onLinux('the window is refused when there is no display', async () => {
  expect(await once(start(), 'exit')).toEqual([1, null])
})
