// Who may sit at a campaign's table, and on what terms. It is kept in the data folder, since campaigns get mailed.
import { attempt } from '@shared/refusal'
import { id } from '@shared/schema/scalars'
import type { TableTerms } from '@shared/table'
import { createHash, randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as z from 'zod'
import type { CampaignFile } from '../campaign/file'
import { stampOf } from '../campaign/stamp'
import { parseStored } from '../campaign/stored'
import { buildFile, onFile, readWithin } from '../system/files'
import { homeFolder } from '../system/home'

const CLOSED_TERMS: TableTerms = { trusted: false, realDice: false, validationOf: null }

const schema = z.object({
  /** A phone keeps its seat only at the address where it was given. */
  address: z.string().optional(),
  port: z.int().min(1).max(65535).optional(),
  terms: z.object({ trusted: z.boolean(), realDice: z.boolean(), validationOf: z.int().nullable() }),
  seats: z.record(id, z.object({ secret: z.string().min(32), joined: z.string() })),
})
type Stored = z.infer<typeof schema>

export function newSecret(): string {
  return randomBytes(24).toString('base64url')
}

/** Secrets are looked up by their digest, so that the time taken tells nothing of them. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url')
}

export class Seats {
  readonly #path: string
  #stored: Stored = { terms: CLOSED_TERMS, seats: {} }
  #holders = new Map<string, string>()

  constructor(private readonly file: CampaignFile) {
    this.#path = join(homeFolder(), 'tables', `${file.read(() => stampOf(file.db, file.path)).id}.json`)
    const text = attempt(() => readWithin(this.#path, 1e6).toString())
    const stored = (text.ok && parseStored(schema, text.value)) || this.#stored
    // After a restore, or in a copy, an id can be another character's.
    const seats = Object.entries(stored.seats).filter(([character, { joined }]) => joined === this.#joined(character))
    this.#hold({ ...stored, seats: Object.fromEntries(seats) })
  }

  get address(): string | undefined {
    return this.#stored.address
  }

  get port(): number | undefined {
    return this.#stored.port
  }

  get terms(): TableTerms {
    return this.#stored.terms
  }

  /** The id of the character whose secret this is. */
  holderOf(secret: string): string | undefined {
    return this.#holders.get(digestOf(secret))
  }

  secretOf(character: string): string {
    return this.#stored.seats[character]?.secret ?? this.renew(character)
  }

  /** The old secret opens nothing any more. Returns the new one. */
  renew(character: string): string {
    const secret = newSecret()
    this.save({ seats: { ...this.#stored.seats, [character]: { secret, joined: this.#joined(character) } } })
    return secret
  }

  save(changes: Partial<Stored>): void {
    const stored = { ...this.#stored, ...changes }
    onFile(this.#path, () => mkdirSync(dirname(this.#path), { recursive: true }))
    buildFile(this.#path, 'replace', (draft) => writeFileSync(draft, JSON.stringify(stored, null, 2), { mode: 0o600 }))
    this.#hold(stored)
  }

  #hold(stored: Stored): void {
    this.#stored = stored
    this.#holders = new Map(
      Object.entries(stored.seats).map(([character, { secret }]) => [digestOf(secret), character]),
    )
  }

  #joined(character: string): string {
    const { file } = this
    return file.read(() => {
      const [first] = file.journal.oldestAfter(0, [character])
      return first?.at ?? ''
    })
  }
}
