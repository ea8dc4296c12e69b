// Usage: npm run check-packages [-- deb|tarball|git ...]
//
// Builds each package, installs it in an empty folder elsewhere, and uses its command there with no display.
import './setup.js'
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../bin/electron.js'
import { debFile } from './deb.js'
import { run } from './run.js'

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

/** @type {Record<string, (folder: string) => string[]>} Each fills a folder, and returns the command in it. */
const INSTALLERS = {
  deb(folder) {
    run([process.execPath, 'scripts/package.js', '--fast'])
    const contents = execFileSync('dpkg-deb', ['--contents', debFile], { encoding: 'utf8' })
    assert.match(contents, /^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m, 'The sandbox helper is not setuid root.')
    run(['dpkg-deb', '--extract', debFile, folder])
    return [join(folder, 'usr/bin/quartermaster')]
  },
  tarball(folder) {
    run(npm('pack', '--pack-destination', folder))
    return npmInstall(folder, `./${readdirSync(folder)[0]}`)
  },
  git(folder) {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim()
    return npmInstall(folder, `git+${pathToFileURL(root)}#${commit}`)
  },
}

const possible = Object.keys(INSTALLERS).filter((kind) => kind !== 'deb' || process.platform === 'linux')
for (const kind of process.argv.length > 2 ? process.argv.slice(2) : possible) {
  const install = INSTALLERS[kind]
  assert(install, `"${kind}" is not one of ${possible.join(', ')}.`)
  const folder = mkdtempSync(join(tmpdir(), `quartermaster ${kind} `))
  console.log(`Checking the ${kind} package in ${folder}…`)
  use(install(folder), folder)
  rmSync(folder, { recursive: true, maxRetries: 5 })
  console.log(`The ${kind} package works.\n`)
}

/**
 * @param {string[]} command
 * @param {string} folder
 */
function use([program = '', ...leading], folder) {
  const { DISPLAY, WAYLAND_DISPLAY, ...inherited } = process.env
  const env = { ...inherited, QUARTERMASTER_HOME: join(folder, 'home'), LC_ALL: 'C' }
  /** @type {(args: string[], input?: string) => import('node:child_process').SpawnSyncReturns<string>} */
  const attempt = (args, input) =>
    spawnSync(program, [...leading, ...args], { cwd: folder, env, input, encoding: 'utf8' })
  /** @type {(args: string[], input?: string) => string} */
  const succeed = (args, input) => {
    const { status, stdout, stderr } = attempt(args, input)
    assert.equal(status, 0, `${args.join(' ')}: ${stderr}`)
    assert.doesNotMatch(stderr, /^\[\d+[:/]/m, `Chromium's log reached standard error: ${stderr}`)
    return stdout
  }

  // An npm package fetches Electron on first use, and says so.
  const first = attempt(['--version'])
  assert.equal(first.stdout?.trim(), version, first.stderr)
  assert.match(succeed(['--help']), /^Usage: quartermaster/)

  succeed(['new', 'crew.campaign', '--rules', 'zebra-island'])
  succeed(['import', 'crew.campaign', join(root, 'test', 'fixtures', 'parties', 'crew.csv')])
  assert.match(succeed(['apply', 'crew.campaign', '-'], '{"do":"award","xp":1}'), /"ok":true/)
  assert.equal(JSON.parse(succeed(['show', 'crew.campaign', '--json'])).characters.length, 5)
  succeed(['print', 'crew.campaign', '--out', 'crew.pdf'])
  assert.equal(readFileSync(join(folder, 'crew.pdf'), 'latin1').match(/\/Type \/Page\b/g)?.length, 5)

  assert.equal(attempt(['show', 'missing.campaign']).status, 1)
  assert.equal(attempt(['show']).status, 2)
}

/**
 * @param {string} folder
 * @param {string} source
 * @returns {string[]}
 */
function npmInstall(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}')
  run(npm('install', '--no-audit', '--no-fund', '--prefer-offline', source), { cwd: folder })
  return npm('exec', '--offline', '--no', '--', 'quartermaster')
}

/**
 * npm by its script, because Windows starts `npm.cmd` only through a shell.
 * @param {string[]} args
 * @returns {string[]}
 */
function npm(...args) {
  assert(process.env.npm_execpath, 'Run this with "npm run check-packages".')
  return [process.execPath, process.env.npm_execpath, '--loglevel=error', ...args]
}
