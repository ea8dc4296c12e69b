// Brings a checkout to a runnable state. Each stage is skipped while its inputs are unchanged.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { findElectron, root } from '../bin/electron.js'
import { installElectron } from '../bin/install-electron.js'
import { installLibraries } from '../bin/system-packages.js'
import { run, scriptOf } from './run.js'

try {
  stage('Installing packages', ['package-lock.json'], 'node_modules', () =>
    run(['npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error'], { shell: true }),
  )
  installLibraries(findElectron() ?? installElectron())
  stage('Building', ['src', 'resources', 'electron.vite.config.ts', 'package.json', 'package-lock.json'], 'out', () =>
    run([process.execPath, scriptOf('electron-vite'), 'build', '--logLevel', 'warn']),
  )
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}

/**
 * @param {string} title
 * @param {string[]} inputs files and folders
 * @param {string} output the folder that the stage fills
 * @param {() => void} work
 */
function stage(title, inputs, output, work) {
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
