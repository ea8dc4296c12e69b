// Brings a checkout to a runnable state. Each stage is skipped while its inputs are unchanged.
import { findElectron } from '../bin/electron.js'
import { installElectron } from '../bin/install-electron.js'
import { sandboxAdvice } from '../bin/sandbox.js'
import { installLibraries } from '../bin/system-packages.js'
import { run, scriptOf } from './run.js'
import { installLocked, stage } from './stage.js'

const SOURCES = [
  'src',
  'resources',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'bin/sandbox.js',
  'THIRD-PARTY-NOTICES.md',
]

try {
  installLocked('Installing packages', '.')
  const electron = findElectron() ?? installElectron()
  installLibraries(electron)
  stage('Building', SOURCES, 'out', () =>
    run([process.execPath, scriptOf('electron-vite'), 'build', '--logLevel', 'warn']),
  )
  // Last, so that the commands which draw nothing are ready all the same.
  const advice = sandboxAdvice(electron)
  if (advice) throw new Error(advice)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
