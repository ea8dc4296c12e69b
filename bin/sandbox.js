import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'

/**
 * What to do if Chromium's sandbox cannot start. It needs user namespaces, which AppArmor restricts from Ubuntu 24.04
 * on, or else a helper that is setuid root. Chromium itself is asked, because a profile may have lifted the restriction.
 * @param {string} electron
 * @param {{ platform: string, getuid?: () => number }} [system]
 * @returns {string | undefined}
 */
export function sandboxAdvice(electron, system = process) {
  if (system.platform !== 'linux' || system.getuid?.() === 0) return undefined
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const trial = spawnSync(electron, ['--ozone-platform=headless', '--version'], {
    env,
    encoding: 'utf8',
    timeout: 20_000,
  })
  if (trial.status === 0 || !/SUID sandbox helper|No usable sandbox/.test(trial.stderr)) return undefined
  const helper = quoted(join(dirname(electron), 'chrome-sandbox'))
  return `Chromium's sandbox cannot start, because this system restricts user namespaces, as Ubuntu 24.04 does.
Let the sandbox's helper run as root, then try again:

  sudo chown root:root ${helper}
  sudo chmod 4755 ${helper}
`
}

/**
 * @param {string} path
 * @returns {string} the path as one word of a shell command
 */
function quoted(path) {
  return `'${path.replaceAll("'", "'\\''")}'`
}
