import { refuse } from '@shared/refusal'
import type { Campaign } from '@shared/schema/campaign'
import type { Step } from '@shared/schema/steps'
import type { Outcome } from '@shared/views'
import type { Database, Statement } from 'better-sqlite3'
import { randomUUID } from 'node:crypto'
import { statSync, type BigIntStats } from 'node:fs'
import { resolve } from 'node:path'
import { decide } from '../rules/decide'
import type { Roller } from '../rules/dice'
import { takeBack } from '../rules/take-back'
import { onFile } from '../system/files'
import { realDice } from '../system/real-dice'
import { backUp } from './backups'
import { copyDatabase, createDatabase, openDatabase } from './database'
import { Journal } from './journal'
import { migrate, MIGRATIONS, versionOf } from './migrations'
import { Sheets, vetted } from './sheets'

interface Connection {
  db: Database
  journal: Journal
  sheets: Sheets
  revision: Statement<[], string>
  setRevision: Statement<[string]>
  /** The file as this connection last left it. */
  seen: BigIntStats
}

export interface Applied extends Outcome {
  /** The number of the entry made, undone or redone. */
  entry: number
}

/** An open campaign. `campaign` only ever holds what is on disk, or what the current transaction is about to put there. */
export class CampaignFile {
  readonly path: string
  campaign!: Campaign
  revision = ''
  #connection: Connection

  static create(path: string, campaign: Campaign): void {
    createDatabase(resolve(path), (db) => {
      db.prepare('INSERT INTO campaign VALUES (?, ?)').run(randomUUID(), randomUUID())
      db.prepare('INSERT INTO origin VALUES (?)').run(JSON.stringify(campaign))
      new Sheets(db, path).replace(campaign)
    })
  }

  /** @param patience how many milliseconds to wait for another program's lock */
  constructor(
    path: string,
    private patience?: number,
  ) {
    this.path = resolve(path)
    this.#connection = this.#connect()
  }

  get db(): Database {
    return this.#connection.db
  }

  get journal(): Journal {
    return this.#connection.journal
  }

  setPatience(milliseconds: number): void {
    this.patience = milliseconds
    this.db.pragma(`busy_timeout = ${milliseconds}`)
  }

  close(): void {
    this.db.close()
  }

  /** Catches up with whatever another program has done to the file. A file that was swapped is followed, and refused once. */
  refresh(): void {
    const { path } = this
    const { seen } = this.#connection
    const now = stat(path) ?? refuse('file-gone', { path })
    // SQLite's own counter misses a file that a sync tool overwrote with another of the same age, so start afresh.
    if (now.ino === seen.ino && now.ctimeNs === seen.ctimeNs && now.size === seen.size) return
    const { revision } = this
    const connection = this.#connect()
    this.close()
    this.#connection = connection
    if (now.ino !== seen.ino && this.revision !== revision) refuse('file-replaced', { path })
  }

  /** Reads that belong together, on one state of the file. */
  read<T>(work: () => T): T {
    return this.#transaction('BEGIN', work)
  }

  /** One durable transaction. If `work` throws, nothing of it remains, on disk or here. */
  write<T>(work: () => T): T {
    if (this.db.inTransaction) return work()
    this.refresh()
    // Root may write anywhere, but a file that its owner locked should stay as it is.
    if (!(this.#connection.seen.mode & 0o222n)) refuse('file-read-only', { path: this.path })
    const result = this.#transaction('BEGIN IMMEDIATE', work)
    this.#connection.seen = stat(this.path) ?? this.#connection.seen
    return result
  }

  /** @param seen the revision that the GM was looking at, when there is a screen to be stale */
  apply(step: Step, { roll = realDice, seen }: { roll?: Roller; seen?: string } = {}): Applied {
    return this.write(() => {
      if (seen !== undefined && seen !== this.revision) refuse('stale-view')
      if (step.do === 'undo' || step.do === 'redo') return this.#travel(step.do)
      const entry = this.journal.nextNumber()
      const decision =
        step.do === 'take-back'
          ? takeBack(this.campaign, step, this.journal.rewind(this.campaign))
          : decide(this.campaign, step, entry, roll)
      this.journal.append(entry, this.campaign.party.game, decision)
      this.#store(step.do === 'take-back' ? this.#vetted(decision.campaign, entry) : decision.campaign)
      return { entry, events: decision.events, warnings: decision.warnings }
    })
  }

  /** Marks the file as changed, so that other windows and the next backup notice. */
  touch(): void {
    this.revision = randomUUID()
    this.#connection.setRevision.run(this.revision)
  }

  copyTo(path: string): void {
    copyDatabase(this.db, resolve(path))
  }

  #travel(way: 'undo' | 'redo'): Applied {
    const entry = (way === 'undo' ? this.journal.toUndo() : this.journal.toRedo()) ?? refuse(`nothing-to-${way}`)
    const campaign = this.journal.across(this.campaign, entry, way === 'undo' ? 'before' : 'after')
    this.journal.setStatus(entry, way === 'undo' ? 'undone' : 'done')
    this.#store(this.#vetted(campaign, entry.number))
    return { entry: entry.number, events: entry.events, warnings: [] }
  }

  /** Stored changes could say anything, so what they lead to is checked before it is written. */
  #vetted(campaign: Campaign, entry: number): Campaign {
    vetted(campaign, () => this.journal.brokenAt(entry))
    return campaign
  }

  #store(campaign: Campaign): void {
    this.#connection.sheets.write(this.campaign, campaign)
    this.campaign = campaign
    this.touch()
  }

  #transaction<T>(begin: string, work: () => T, connection = this.#connection): T {
    const { db } = connection
    if (db.inTransaction) return work()
    return onFile(this.path, () => {
      db.exec(begin)
      let onDisk = { campaign: this.campaign, revision: this.revision }
      try {
        const revision = connection.revision.get() || refuse('file-damaged', { path: this.path })
        if (revision !== this.revision) onDisk = { revision, campaign: connection.sheets.read() }
        Object.assign(this, onDisk)
        const result = work()
        db.exec('COMMIT')
        return result
      } catch (error) {
        Object.assign(this, onDisk)
        if (db.inTransaction) db.exec('ROLLBACK')
        throw error
      }
    })
  }

  #connect(): Connection {
    const { path } = this
    const seen = stat(path) ?? refuse('file-missing', { path })
    const db = openDatabase(path, this.patience)
    try {
      return onFile(path, () => {
        // A database tool may have left it in WAL mode, where a copy of the one file lacks recent work.
        db.pragma('journal_mode = DELETE')
        if (versionOf(db) < MIGRATIONS.length) {
          backUp(db, path, 'migration')
          migrate(db)
        }
        const connection: Connection = {
          db,
          seen,
          journal: new Journal(db, path),
          sheets: new Sheets(db, path),
          revision: db.prepare<[], string>('SELECT revision FROM campaign').pluck(),
          setRevision: db.prepare('UPDATE campaign SET revision = ?'),
        }
        return this.#transaction('BEGIN', () => connection, connection)
      })
    } catch (error) {
      db.close()
      throw error
    }
  }
}

function stat(path: string): BigIntStats | undefined {
  return onFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }))
}
