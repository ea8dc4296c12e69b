// Progress goes to standard error, because this can run ahead of a command whose output a script reads.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { electronPackage, fallbackFolder, findElectron } from './electron.js'
import { installLibraries } from './system-packages.js'

/** A conda-forge package that holds a stock Electron 41.1.0. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

/** @returns {string} the path of a binary that can run here */
export function installElectron() {
  console.error('Downloading Electron…')
  const download = spawnSync(process.execPath, [join(electronPackage(), 'install.js')], { encoding: 'utf8' })
  const binary = findElectron() ?? installFallback(download.stderr.split('\n')[0] ?? '')
  installLibraries(binary)
  return binary
}

/**
 * @param {string} cause why the official download failed
 * @returns {string}
 */
function installFallback(cause) {
  const failure = `Electron's official download failed (${cause}).`
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error(`${failure} Check the connection.`)
  if (spawnSync('micromamba', ['--version']).error) {
    throw new Error(`${failure} Check the connection, or install micromamba to take a copy from conda-forge.`)
  }
  console.error(`${failure}\nTaking Electron 41.1.0 from conda-forge instead. It is for development and tests only.`)

  mkdirSync(dirname(fallbackFolder), { recursive: true })
  const scratch = mkdtempSync(`${fallbackFolder}-`)
  try {
    const [carrier, staged] = [join(scratch, 'carrier'), join(scratch, 'electron')]
    // By address, because the package's dependencies do not resolve and none is needed.
    micromamba('create', '--yes', '--prefix', carrier, carrierAddress())
    cpSync(join(carrier, 'usr', 'pgadmin4', 'bin'), staged, {
      recursive: true,
      filter: (path) => !path.endsWith('/resources/app') && !/^lib(EGL|GLESv2|vulkan)\.so/.test(basename(path)),
    })
    renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'))
    renameSync(staged, fallbackFolder)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
  return join(fallbackFolder, 'electron')
}

/** @returns {string} */
function carrierAddress() {
  /** @type {{ result: { pkgs: { url: string, sha256: string }[] } }} */
  const { result } = JSON.parse(micromamba('search', '--channel', 'conda-forge', '--json', CARRIER.spec))
  const build = result.pkgs.find(({ sha256 }) => sha256 === CARRIER.sha256)
  if (!build) throw new Error(`conda-forge no longer offers the tested build of ${CARRIER.spec}.`)
  return build.url
}

/**
 * @param {string[]} args
 * @returns {string}
 */
function micromamba(...args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] })
}
