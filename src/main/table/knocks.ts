// A phone with no secret asks for a character's seat, and waits for the GM.
import { refuse } from '@shared/refusal'
import { TABLE_LIMITS, type TableView } from '@shared/table'
import { randomInt, randomUUID } from 'node:crypto'
import { digestOf, newSecret } from './seats'

interface Knock {
  id: string
  character: string
  code: number
  address: string
  expiry: NodeJS.Timeout
  /** The seat's secret, or false for a no. An answered knock stays until it expires, in case its phone asks twice. */
  answer?: string | false
}

export class Knocks {
  /** By the digest of the ticket, which only the phone that knocked has. */
  readonly #knocks = new Map<string, Knock>()

  constructor(private readonly onChange: () => void) {}

  get waiting(): TableView['knocks'] {
    const waiting = [...this.#knocks.values()].filter(({ answer }) => answer === undefined)
    return waiting.map(({ id, character, code }) => ({ id, character, code }))
  }

  add(character: string, address: string): { ticket: string; code: number } {
    // Knocks that were turned away still count, so that one phone cannot keep interrupting the GM.
    const fromThere = [...this.#knocks.values()].filter((knock) => knock.address === address && !knock.answer)
    const { knocks, knocksPerAddress, knockMinutes } = TABLE_LIMITS
    if (this.waiting.length >= knocks || fromThere.length >= knocksPerAddress) refuse('too-many-knocks')
    const ticket = newSecret()
    const expiry = setTimeout(() => {
      this.#knocks.delete(digestOf(ticket))
      this.onChange()
    }, knockMinutes * 60_000)
    const code = this.#freeCode()
    this.#knocks.set(digestOf(ticket), { id: randomUUID(), character, code, address, expiry })
    this.onChange()
    return { ticket, code }
  }

  /** @param secretOf is left out to say no */
  answer(id: string, secretOf?: (character: string) => string): void {
    const knock = this.#knocks.values().find((each) => each.id === id && each.answer === undefined)
    if (!knock) refuse('no-such-knock')
    knock.answer = secretOf?.(knock.character) ?? false
    this.onChange()
  }

  /** Null while the GM has not answered. */
  secretFor(ticket: string): string | null {
    const knock = this.#knocks.get(digestOf(ticket))
    return !knock || knock.answer === false ? refuse('not-admitted') : (knock.answer ?? null)
  }

  clear(): void {
    for (const { expiry } of this.#knocks.values()) clearTimeout(expiry)
    this.#knocks.clear()
  }

  #freeCode(): number {
    const code = randomInt(10, 100)
    return this.waiting.some((knock) => knock.code === code) ? this.#freeCode() : code
  }
}
