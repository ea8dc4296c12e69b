// Other systems, imitated from their documentation. None of this has run on the real one.
import { linesOf } from '@main/cli/script'
import { buildFile, writeWhole } from '@main/system/files'
import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { sandboxAdvice } from '../bin/sandbox.js'
import { refusalOf, scratch } from './support/files'

/** How many more renames fail, as they do on Windows while another program holds the file. */
const held = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs')
  const [held, { renameSync }] = [{ times: 0 }, fs]
  fs.renameSync = (from, to) => {
    if (held.times-- > 0) throw Object.assign(new Error('not permitted'), { code: 'EPERM', syscall: 'rename' })
    renameSync(from, to)
  }
  return held
})
vi.mock('@main/launch', () => ({ hasChromium: true }))

const on = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
afterEach(() => {
  held.times = 0
  vi.restoreAllMocks()
})

describe('writing over a file', () => {
  function existing() {
    const path = scratch('sheets.pdf')
    writeFileSync(path, 'old')
    return path
  }
  const left = (path) => [readdirSync(dirname(path)), readFileSync(path, 'utf8')]

  test('on Windows outlasts an antivirus', () => {
    const path = existing()
    on('win32')
    held.times = 3
    writeWhole(path, 'new')
    expect(left(path)).toEqual([['sheets.pdf'], 'new'])
  })

  test.each([
    ['win32', 0o644, 'file-busy'],
    ['win32', 0o444, 'file-read-only'],
    ['linux', 0o644, 'file-denied'],
  ])('that stays held, on %s with mode %i, is %s', (platform, mode, code) => {
    const path = existing()
    chmodSync(path, mode)
    on(platform)
    held.times = Infinity
    expect(refusalOf(() => writeWhole(path, 'new'))).toBe(code)
    expect(left(path)).toEqual([['sheets.pdf'], 'old'])
  })

  test('is never done to create one', () => {
    const path = existing()
    on('win32')
    expect(refusalOf(() => buildFile(path, 'create', (draft) => writeFileSync(draft, 'new')))).toBe('file-exists')
    expect(left(path)).toEqual([['sheets.pdf'], 'old'])
  })
})

test('the installed program on Windows refuses a script from standard input', async () => {
  on('win32')
  await expect(linesOf('-').next()).rejects.toThrow('no-standard-input')
})

// Windows has no shell to play Electron's part.
describe.skipIf(process.platform === 'win32')('Chromium’s sandbox', () => {
  const user = { platform: 'linux', getuid: () => 1000 }
  const FATAL = 'echo "The SUID sandbox helper binary was found, but is not configured correctly." >&2; exit 133'
  function electronThat(does) {
    const folder = scratch("Anne's games")
    mkdirSync(folder)
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${does}\n`, { mode: 0o755 })
    return join(folder, 'electron')
  }

  test('that cannot start is met with commands that a shell reads as meant', () => {
    const electron = electronThat(FATAL)
    const helper = join(dirname(electron), 'chrome-sandbox')
    const commands = sandboxAdvice(electron, user).match(/sudo .*/g)
    const words = commands.map((command) => spawnSync('sh', ['-c', `printf '%s|' ${command}`]).stdout.toString())
    expect(words).toEqual([`sudo|chown|root:root|${helper}|`, `sudo|chmod|4755|${helper}|`])
  })

  test('needs no advice if it starts, after another failure, for root, or on another system', () => {
    expect(sandboxAdvice(electronThat('exit 0'), user)).toBeUndefined()
    expect(sandboxAdvice(electronThat('exit 1'), user)).toBeUndefined()
    expect(sandboxAdvice(electronThat(FATAL), { ...user, getuid: () => 0 })).toBeUndefined()
    expect(sandboxAdvice(electronThat(FATAL), { ...user, platform: 'darwin' })).toBeUndefined()
  })
})
