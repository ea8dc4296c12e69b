import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { root } from '../../bin/electron.js'

/** Opens the table of the app's campaign with no window, for as long as `use` takes. It is given each player's link. */
export async function serving(app, flags, use) {
  const args = [join(root, 'bin', 'quartermaster.js'), 'serve', app.campaign, '--host', '127.0.0.1', '--port', '0']
  const server = spawn(process.execPath, [...args, ...flags], { env: app.env, stdio: ['ignore', 'pipe', 'inherit'] })
  const ended = once(server, 'close')
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended])
    await use(Object.fromEntries(JSON.parse(line).players.map(({ character, url }) => [character, url])))
  } finally {
    server.kill()
    await ended
  }
}
