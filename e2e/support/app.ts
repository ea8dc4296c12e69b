import { _electron, test as base, expect } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { findElectron, root } from '../../bin/electron.js'
import { Window } from '../pages/window'
import { violationsOn } from './axe'
import { startDisplay } from './display'
import { inMain, inSession } from './in-main.js'

export const SWITCHES = [
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  // A virtual display has no GPU, and Chromium would try three times to start one.
  ...(process.env.QUARTERMASTER_XVFB ? ['--disable-gpu'] : []),
]

/** The bytes of the campaigns that many tests start from, by the commands that made them. */
const beginnings = new Map()

/** Runs on the session's thread, so that the app's dice fall the same way at every run of a test. */
function seedDice() {
  let state = 1
  process.getBuiltinModule('crypto').randomInt = (from, to) =>
    from + ((state = (state * 48271) % (2 ** 31 - 1)) % (to - from))
}

/** The real app, with a data folder of its own that also holds the test's files. */
class App {
  // On macOS the temporary folder is behind a link, and on Windows it may have a short name.
  home = mkdtempSync(join(realpathSync.native(tmpdir()), 'quartermaster-window-'))
  env = {
    ...process.env,
    QUARTERMASTER_HOME: this.home,
    QUARTERMASTER_TABLE_ADDRESSES: '127.0.0.1',
    LANGUAGE: 'en_GB',
    LC_ALL: 'en_GB.UTF-8',
  }
  campaign = this.path('test.campaign')
  size = [1280, 720]
  /** For Electron itself. */
  switches = []
  /** What the page's console reported as errors. A test fails if any is left here. */
  errors = []

  path(name) {
    return join(this.home, name)
  }

  async start(...args) {
    // Only Linux takes the window's language and country from the environment.
    if (process.platform !== 'linux' && !existsSync(this.path('settings.json')))
      writeFileSync(this.path('settings.json'), JSON.stringify({ preferences: { language: 'en', paper: 'a4' } }))
    this.electron = await _electron.launch({
      executablePath: findElectron(),
      args: [...this.switches, ...SWITCHES, root, ...(this.switches.length > 0 ? ['--'] : []), ...args],
      env: this.env,
    })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(15_000)
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    // The menu bar takes its room from the page, so it must be there before the page is given a size.
    await expect
      .poll(() => this.inMain(({ Menu }) => Menu.getApplicationMenu() !== null), { intervals: [20], timeout: 15_000 })
      .toBe(true)
    if (this.size) await this.resize(...this.size)
    // Playwright forces the light scheme unless told not to.
    await this.page.emulateMedia({ colorScheme: null })
    await this.page.getByRole('main').waitFor()
    await inSession(this.electron, seedDice)
    this.window = new Window(this.page)
    // Playwright now holds back each action and expectation until the steps before it have been answered.
    await this.page.addLocatorHandler(this.window.sending, async () => {})
    return this.window
  }

  /** Starts on a new campaign of a game, after some steps. */
  async startWith(rules, ...steps) {
    this.prepare(rules, ...steps)
    return this.start(this.campaign)
  }

  /** Starts on the crew of five, with their twenty circles. */
  async startWithCrew(...steps) {
    this.prepareCrew(...steps)
    return this.start(this.campaign)
  }

  async startWithSample(name = 'The Crooked Heron') {
    const window = await this.start()
    await window.welcome.openSample(name)
    return window
  }

  prepare(rules, ...steps) {
    this.#begin(['new', '--rules', rules])
    if (steps.length > 0) this.script(...steps)
  }

  prepareCrew(...steps) {
    this.#begin(['new', '--rules', 'zebra-island'], ['import', fixture('parties', 'crew.csv')])
    if (steps.length > 0) this.script(...steps)
  }

  async restart() {
    await this.electron.close()
    return this.start()
  }

  inMain(work, argument) {
    return inMain(this.electron, work, argument)
  }

  async resize(width, height) {
    await this.inMain(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()
          .at(-1)
          .setContentSize(...size),
      [width, height],
    )
    await expect.poll(() => this.page.evaluate(() => innerWidth), { intervals: [20] }).toBe(width)
  }

  /** Playwright cannot see native dialogs, so the next ones answer with these paths. None means Cancel. */
  choose(...paths) {
    return this.inMain(({ dialog }, filePaths) => {
      const canceled = filePaths.length === 0
      dialog.wasAnswered = false
      dialog.showOpenDialog = dialog.showSaveDialog = async () => {
        dialog.wasAnswered = true
        return { canceled, filePaths, filePath: filePaths[0] ?? '' }
      }
    }, paths)
  }

  async menu(action) {
    const enabled = ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.enabled
    await expect.poll(() => this.inMain(enabled, action)).toBe(true)
    await this.inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), action)
  }

  /** Only a file that came through the browser has a path, so it is picked first and then dropped. */
  async drop(...paths) {
    const input = await this.page.evaluateHandle(() =>
      Object.assign(document.createElement('input'), { type: 'file', multiple: true }),
    )
    await input.setInputFiles(paths)
    await input.evaluate(({ files }) => {
      const dataTransfer = new DataTransfer()
      for (const file of files) dataTransfer.items.add(file)
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    })
  }

  /** Runs the command line beside the window, and returns what it printed. */
  run(...args) {
    return this.#run(args)
  }

  script(...steps) {
    return this.#run(['apply', this.campaign, '-'], steps.map((step) => JSON.stringify(step)).join('\n'))
  }

  /** A character as the file on disk has it, with `levels` by name. */
  onDisk(name, path = this.campaign) {
    const sheet = JSON.parse(this.run('show', path, '--json')).characters.find((each) => each.name === name)
    const traits = [...sheet.skills, ...sheet.specialities]
    const marked = traits.filter((trait) => trait.marked).map((trait) => trait.name)
    return { ...sheet, levels: Object.fromEntries(traits.map((trait) => [trait.name, trait.level])), marked }
  }

  /** Of the window, or of a phone's page. */
  async expectAccessible(onlyRule, page = this.page) {
    expect.soft(await violationsOn(page, onlyRule)).toEqual([])
  }

  async end() {
    await this.electron?.close().catch(() => {})
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }

  #begin(...commands) {
    const key = JSON.stringify([basename(this.campaign), commands])
    if (beginnings.has(key)) return writeFileSync(this.campaign, beginnings.get(key))
    for (const [command, ...args] of commands) this.run(command, this.campaign, ...args)
    // The commands leave backups, which a test must not have only when it is the first.
    rmSync(this.path('backups'), { recursive: true, force: true })
    beginnings.set(key, readFileSync(this.campaign))
  }

  #run(args, input) {
    const { status, stdout, stderr } = spawnSync(findElectron(), [join(root, 'out', 'main', 'index.cjs'), ...args], {
      env: { ...this.env, ELECTRON_RUN_AS_NODE: '1' },
      input,
      encoding: 'utf8',
    })
    expect(status, stderr).toBe(0)
    return stdout
  }
}

export const fixture = (...path) => resolve('test', 'fixtures', ...path)

export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = process.env.QUARTERMASTER_XVFB && (await startDisplay())
      await use()
      if (server) server.kill()
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const app = new App()
    await use(app)
    await app.end()
    expect(app.errors).toEqual([])
  },
})

export { expect }
