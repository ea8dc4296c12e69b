// Brings a checkout to a runnable state. Each stage is skipped while its inputs are unchanged.
import { findElectron } from '../bin/electron.js'
import { installElectron } from '../bin/install-electron.js'
import { installLibraries } from '../bin/system-packages.js'
import { run, scriptOf } from './run.js'
import { installLocked, stage } from './stage.js'

try {
  installLocked('Installing packages', '.')
  installLibraries(findElectron() ?? installElectron())
  stage('Building', ['src', 'resources', 'electron.vite.config.ts', 'package.json', 'package-lock.json'], 'out', () =>
    run([process.execPath, scriptOf('electron-vite'), 'build', '--logLevel', 'warn']),
  )
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
