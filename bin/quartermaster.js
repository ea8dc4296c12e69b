#!/usr/bin/env node
// Runs the built program on Electron's own Node, the one runtime that its SQLite module is tested on.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron, root } from './electron.js'

const program = join(root, 'out', 'main', 'index.cjs')

try {
  if (!existsSync(program)) throw new Error(`Quartermaster is not built yet. Run "npm run setup" in ${root}.`)
  const electron = findElectron() ?? (await import('./install-electron.js')).installElectron()
  const child = spawn(electron, [program, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', QUARTERMASTER_LAUNCHER: String(process.pid) },
  })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
  child.on('error', fail)
  child.on('exit', (status) => process.exit(status ?? 1))
} catch (error) {
  fail(error)
}

/** @param {unknown} error */
function fail(error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
