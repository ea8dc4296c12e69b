import { CHANNELS, type Notice } from '@shared/bridge'
import { changesBetween } from '@shared/changes'
import { entryPhrase } from '@shared/events'
import { asPhrase, attempt, refusal, refuse, Refused, type Phrase, type Refusal } from '@shared/refusal'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Step } from '@shared/schema/steps'
import type { CampaignView, Outcome } from '@shared/views'
import type { BrowserWindow } from 'electron'
import { EventEmitter } from 'node:events'
import { resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Backup } from '../campaign/backups'
import { CampaignFile } from '../campaign/file'
import { renamer } from '../campaign/history'
import type { Entry } from '../campaign/journal'
import { asRefusal } from '../system/log'
import { voiceFor, type Voice } from '../system/voice'
import { partyView } from '../views/party'
import { runJob, type Watch } from '../worker/run'
import { isLong, viewAhead } from './long-work'
import type { Settings } from './settings'

/** Waiting for a lock blocks the main process, so it waits briefly and often. */
const LOCK = { wait: 40, tries: 100, waitToOpen: 2000 }
const WATCH_EVERY = 500
/** The full check and the backup wait until the first screen has been drawn. */
const CHECK_AFTER = 2000

/** Faults of the file rather than of the step. They stay on screen until they are over. */
const FILE_TROUBLE = /^(file-(?!busy)|disk-|sheets-wrong|journal-broken)/
/** A step that succeeds does not show these to be over. */
const DAMAGE = /^(file-damaged|sheets-wrong|journal-broken)/

/** One window, and the campaign that is open in it. */
export class Desk extends EventEmitter<{ campaign: [] }> {
  /** The file in hand, even if it could not be opened, so that its backups can be offered. */
  path: string | undefined
  /** From the GM's own file, for the next new campaign. */
  chosenRuleset: Ruleset | undefined
  #file: CampaignFile | undefined
  #shown: CampaignView | null = null
  #trouble: Refusal | null = null
  #outOfReach = false
  #timers: NodeJS.Timeout[] = []
  readonly #work = new Map<string, AbortController>()

  constructor(
    readonly window: BrowserWindow,
    readonly settings: Settings,
  ) {
    super()
  }

  get isOpen(): boolean {
    return this.#file !== undefined
  }

  get file(): CampaignFile {
    return this.#file ?? refuse('no-campaign')
  }

  get voice(): Voice {
    return voiceFor(this.settings.environment.language, this.#file?.campaign.ruleset.words)
  }

  notify(notice: Notice): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.notice, JSON.stringify(notice))
  }

  /** Tells a page that has just loaded, or come back from a crash, all that it needs. */
  greet(): void {
    this.notify({ type: 'environment', environment: this.settings.environment })
    this.notify({ type: 'trouble', refusal: this.#trouble })
    this.notify({ type: 'campaign', view: this.#shown })
    this.emit('campaign')
  }

  /** A file that cannot be opened is explained on the Welcome screen. */
  open(path: string): void {
    this.release()
    this.path = resolve(path)
    try {
      this.#file = new CampaignFile(path, LOCK.waitToOpen)
      this.#file.setPatience(LOCK.wait)
      this.#shown = this.#file.read(() => this.#view())
      this.settings.remember({ path: this.path, name: this.#shown.name, game: this.#shown.ruleset.name })
      this.#timers = [
        setInterval(() => this.#watch(), WATCH_EVERY),
        setTimeout(() => this.#inspect('opened'), CHECK_AFTER),
      ]
    } catch (error) {
      this.release()
      this.path = resolve(path)
      this.#trouble = asRefusal(error)
    }
    this.greet()
  }

  release(): void {
    for (const timer of this.#timers) clearTimeout(timer)
    this.cancel()
    this.#file?.close()
    this.#file = this.path = undefined
    this.#shown = this.#trouble = null
  }

  /** The screen changes only after the commit, so whatever it shows is on disk. */
  async apply(step: Step, seen: string): Promise<Outcome> {
    try {
      // A write cannot be cancelled, or the GM could not be told whether it had happened.
      const { events, warnings } = await this.patiently<Outcome | Promise<Outcome>>((file) =>
        isLong(step, file) ? runJob('apply', { path: file.path, step, seen }) : file.apply(step, { seen }),
      )
      if (!DAMAGE.test(this.#trouble?.code ?? '')) this.#report(null)
      if (step.do !== 'undo' && events.some(({ type }) => type === 'game-ended')) this.#inspect('game')
      return { events, warnings }
    } catch (error) {
      if (error instanceof Refused && FILE_TROUBLE.test(error.refusal.code)) this.#report(error.refusal)
      throw error
    } finally {
      // If this fails too, the watch catches up.
      await this.publish().catch(() => {})
    }
  }

  read<T>(work: (file: CampaignFile) => T): Promise<T> {
    return this.patiently((file) => file.read(() => work(file)))
  }

  async patiently<T>(work: (file: CampaignFile) => T): Promise<T> {
    const { file } = this
    for (let tries = 1; ; tries++) {
      const result = attempt(() => work(file))
      if (result.ok) return result.value
      if (result.refusal.code !== 'file-busy' || tries === LOCK.tries) throw new Refused(result.refusal)
      await pause(LOCK.wait * Math.random())
      if (file !== this.#file) refuse('cancelled')
    }
  }

  /** Starts long work that the GM can follow and cancel. It supersedes earlier work of its kind, whose first word is its request. */
  begin(kind: string): Required<Watch> {
    const controller = new AbortController()
    this.#work.get(kind)?.abort()
    this.#work.set(kind, controller)
    return { signal: controller.signal, onProgress: (done) => this.notify({ type: 'progress', done }) }
  }

  cancel(request?: string): void {
    for (const [kind, controller] of this.#work) if (!request || kind.split(' ')[0] === request) controller.abort()
  }

  #view(): CampaignView {
    const { campaign, journal, path, revision } = this.file
    const title = (entry: Entry | undefined): Phrase | null =>
      entry ? entryPhrase(entry.events.map(renamer(campaign))) : null
    return { ...partyView(campaign), path, revision, undo: title(journal.toUndo()), redo: title(journal.toRedo()) }
  }

  /** Sends the page what differs between the file and what it shows. */
  async publish(): Promise<void> {
    const { file } = this
    if (file.read(() => file.revision) === this.#shown?.revision) return
    await viewAhead(file.campaign)
    if (file !== this.#file) return
    const view = file.read(() => this.#view())
    const changes = changesBetween(this.#shown, view).map(({ path, after }) => ({ path, after }))
    this.notify({ type: 'changes', changes })
    this.#shown = view
  }

  /** Follows scripts, other windows and sync tools. Polling works on network folders, where file events do not. */
  async #watch(): Promise<void> {
    try {
      this.file.refresh()
      await this.publish()
      if (this.#outOfReach) this.#report(null)
    } catch (error) {
      const trouble = asRefusal(error)
      if (trouble.code === 'file-busy') return
      this.#report(trouble)
      this.#outOfReach = trouble.code !== 'file-replaced'
    }
  }

  /** Only a file that passes the full check is backed up, so that damage cannot push good backups out. */
  async #inspect(reason: Backup['reason']): Promise<void> {
    const { file } = this
    let stage: 'check' | 'backUp' = 'check'
    try {
      await runJob('check', file.path)
      stage = 'backUp'
      await runJob('backUp', { path: file.path, reason })
    } catch (error) {
      const cause = asRefusal(error)
      if (file !== this.#file || cause.code === 'file-missing' || cause.code === 'file-busy') return
      this.#report(stage === 'check' ? cause : refusal('backup-failed', { cause: asPhrase(cause) }))
    }
  }

  #report(trouble: Refusal | null): void {
    this.#outOfReach = false
    if (trouble?.code === this.#trouble?.code) return
    this.#trouble = trouble
    this.notify({ type: 'trouble', refusal: trouble })
  }
}
