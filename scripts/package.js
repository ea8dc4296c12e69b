// Usage: npm run package [-- --fast]
//
// Builds this system's packages in dist/. --fast compresses the .deb less.
import './setup.js'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fallbackFolder, findElectron } from '../bin/electron.js'
import { buildDeb } from './deb.js'
import { run, scriptOf } from './run.js'
import { installLocked } from './stage.js'

run([process.execPath, 'scripts/notices.js', '--check'])
installLocked('Installing the packaging tools', 'packaging')

const options = ['--config', 'packaging/electron-builder.yml', '--publish', 'never']
if (findElectron()?.startsWith(fallbackFolder)) {
  const version = readFileSync(join(fallbackFolder, 'version'), 'utf8').trim()
  console.error(`Packaging conda-forge's Electron ${version}, for tests only. Build a release on the official one.`)
  options.push(`--config.electronDist=${fallbackFolder}`, `--config.electronVersion=${version}`)
}
run([process.execPath, scriptOf('electron-builder', 'electron-builder', 'packaging'), ...options])

if (process.platform === 'linux') buildDeb({ fast: process.argv.includes('--fast') })
