import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { root } from '../bin/electron.js'
import { run } from './run.js'

/**
 * Installs exactly what a folder's lock file lists.
 * @param {string} title
 * @param {string} folder
 */
export function installLocked(title, folder) {
  stage(title, [join(folder, 'package-lock.json')], join(folder, 'node_modules'), () =>
    run(['npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error'], {
      shell: true,
      cwd: join(root, folder),
    }),
  )
}

/**
 * Does the work, unless its inputs are as they were the last time.
 * @param {string} title
 * @param {string[]} inputs files and folders
 * @param {string} output the folder that the stage fills
 * @param {() => void} work
 */
export function stage(title, inputs, output, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap((input) => filesIn(join(root, input))))
    hash.update(relative(root, file)).update(readFileSync(file))
  const fingerprint = hash.digest('hex')
  const stamp = join(root, output, '.fingerprint')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return
  console.error(`${title}…`)
  work()
  writeFileSync(stamp, fingerprint)
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path]
}
