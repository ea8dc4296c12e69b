import { isEqual } from '@shared/changes'
import { Queue } from '@shared/utilities/queue'
import { attempt, refuse, Refused } from '@shared/refusal'
import { isNewcomersSeat, NEWCOMER, TABLE_LIMITS, type TableTerms, type TableView } from '@shared/table'
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { Server } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { characterById, everyone } from '../rules/model/party'
import { tableAddresses } from './addresses'
import { rateLimit } from './guards'
import type { TableHost } from './host'
import { Keyring, type Holder } from './keyring'
import { Knocks } from './knocks'
import { LivePage, type PageConnection } from './live-page'
import { routesOf } from './routes'
import { digestOf, Seats, type NewPhone } from './seats'
import { listen, stop, type Routes } from './server'

/** Two campaigns may be open at once. The last, 0, is any that is free. */
const USUAL_PORTS = [...Array.from({ length: 10 }, (_, place) => 4747 + place), 0]
/** A phone drops its connection whenever its screen is off, though its player is still at the table. */
const MINUTES_IN_USE = 60
const EVERY_ADDRESS = ['0.0.0.0', '::']

export interface TableOptions {
  /** With no GM at a window, nobody could answer a knock. */
  takesKnocks: boolean
  /** These terms replace those that the GM last set in the window, and are not saved. */
  terms?: TableTerms
  /** Where the built page is. */
  pageFolder?: string
}

/** The players' way into a campaign's session. Nothing listens until it is opened. */
export class Table extends EventEmitter<{ change: [TableView | null] }> {
  readonly seats: Seats
  readonly keyring: Keyring
  readonly countStep = rateLimit(TABLE_LIMITS.stepsPerSeat)
  readonly knocks = new Knocks(() => this.#updateView())
  /** The hosts are written as in a browser's Host header. The GM is shown the first. */
  hosts: string[] = []
  /** Null while the table is closed. */
  view: TableView | null = null
  readonly #routes: Routes
  readonly #pages = new Set<LivePage>()
  readonly #steps = new Queue()
  #server: Server | undefined
  /** These are the computer's addresses, if the table follows them from network to network. */
  #addresses: string[] | undefined
  /** The host at which a phone last came through. */
  #lastReached: string | undefined
  #wasReached = false
  #isOffline = false
  #idleTimer: NodeJS.Timeout | undefined
  #closings = 0

  constructor(
    readonly session: TableHost,
    private readonly options: TableOptions,
  ) {
    super()
    this.seats = new Seats(session)
    const { address, port } = this.seats
    this.#lastReached = address && port ? hostsFor(address, port)[0] : undefined
    this.keyring = new Keyring(this.seats, this.knocks)
    this.#routes = routesOf(this, options.pageFolder ?? join(__dirname, '..', 'player'))
  }

  get terms(): TableTerms {
    return this.options.terms ?? this.seats.terms
  }

  get takesKnocks(): boolean {
    return this.options.takesKnocks
  }

  /** This is the address at which the table listens, if it does. */
  get address(): string | undefined {
    return this.#listening?.address
  }

  /**
   * Opens the table, or moves it. With no port given, it is the one at which this campaign's phones have their seats.
   * A table that fails to move stays open, though nothing listens.
   */
  async open(address: string, port?: number): Promise<void> {
    const { seats, session } = this
    const closings = this.#closings
    this.#stop()
    try {
      this.#server = await listen(this.#routes, address, port ?? seats.port, port === undefined ? USUAL_PORTS : [])
      if (session.isClosed || closings !== this.#closings) refuse('cancelled')
      if (port === undefined) seats.save({ port: this.#listening?.port })
      this.hosts = hostsFor(address, this.#listening?.port ?? 0)
      this.#isOffline = false
      const view = this.#view()
      if (!this.view) session.on('published', this.#updateView).on('closing', this.close)
      this.emit('change', (this.view = view))
    } catch (error) {
      this.#goOffline()
      // The second try takes another port.
      const isTaken = error instanceof Refused && error.refusal.code === 'port-in-use'
      if (isTaken && port === undefined) seats.save({ port: undefined })
      throw error
    }
  }

  readonly close = (): void => {
    this.#closings += 1
    this.session.off('published', this.#updateView).off('closing', this.close)
    this.#stop()
    if (this.view) this.emit('change', (this.view = null))
  }

  /** Takes the addresses that the computer has now. With none, the table waits for a network. */
  noteAddresses(addresses: string[]): void {
    if (addresses.join() === this.#addresses?.join()) return
    this.#addresses = addresses
    if (addresses.length === 0) this.#goOffline()
    else this.#updateView()
  }

  setTerms(changes: Partial<TableTerms>): void {
    this.seats.save({ terms: { ...this.terms, ...changes } })
    for (const page of this.#pages) if (!attempt(() => page.show(this.terms)).ok) page.cutOff()
    this.#updateView()
  }

  /** With a `phone`, it puts out that one alone. Either way, the seat gets a new link. */
  revoke(character: string, phone?: string): void {
    if (phone) this.seats.putOut(character, phone)
    else this.seats.revoke(character)
    this.#followSeats()
  }

  seatPhone(character: string, phone: NewPhone): void {
    this.seats.addPhone(character, phone)
    this.#followSeats()
  }

  leave(holder: Holder): void {
    if (holder.role === 'phone') this.seats.removePhone(holder.character, holder.secret)
    else this.knocks.end(holder.secret)
    this.#followSeats()
  }

  /** @param chosen whose seat it gets, if the phone named nobody */
  answerKnock(knock: string, admit: boolean, chosen?: string): void {
    if (!admit) return this.knocks.answer(knock)
    this.knocks.answer(knock, ({ character = chosen, secret, device }) => {
      this.seatPhone(
        character === NEWCOMER
          ? `${NEWCOMER}-${randomUUID()}`
          : characterById(this.session.campaign, character ?? '').id,
        { secret, device },
      )
    })
  }

  /** The GM's own browser reaches any adapter, even a virtual machine's, so its visit proves nothing. */
  noteVisit(from: string): void {
    const { address } = this
    if (this.#wasReached || (from === address && from !== '127.0.0.1')) return
    this.#wasReached = true
    this.#lastReached = this.hosts[0]
    const isNew = address !== this.seats.address && tableAddresses().includes(address ?? '')
    if (isNew) attempt(() => this.seats.save({ address }))
    this.#updateView()
  }

  seatPage(connection: PageConnection): void {
    const { character, secret, response } = connection
    if (response.destroyed) refuse('cancelled')
    const isSeated = (): boolean => {
      const phones = attempt(() => this.seats.all[character]?.phones ?? [])
      return phones.ok && phones.value.some((phone) => phone.secret === secret)
    }
    const page = new LivePage(this.session, connection, this.seats.seatOf(character).answersSince, isSeated)
    page.show(this.terms)
    for (const oldest of this.#pagesOf(character).slice(0, 1 - TABLE_LIMITS.pagesPerSeat)) {
      this.#pages.delete(oldest)
      oldest.displace()
    }
    this.#pages.add(page)
    response.on('close', () => {
      this.#pages.delete(page)
      this.#noteUse()
    })
    this.#noteUse()
  }

  /** Players' steps go one to a turn of the event loop, so that the GM's never waits behind more than one. */
  inTurn<T>(step: () => Promise<T>): Promise<T> {
    const turn = this.#steps.add(step)
    void this.#steps.add(() => nextTurn())
    return turn
  }

  #noteUse(): void {
    clearTimeout(this.#idleTimer)
    const onIdle = (): void => {
      this.#idleTimer = undefined
      this.#updateView()
    }
    this.#idleTimer = setTimeout(onIdle, MINUTES_IN_USE * 60_000).unref()
    this.#updateView()
  }

  #followSeats(): void {
    for (const page of this.#pages) if (!page.isSeated()) page.cutOff()
    this.#updateView()
  }

  #goOffline(): void {
    this.#stop()
    this.#isOffline = true
    this.#updateView()
  }

  #stop(): void {
    if (!this.#server) return
    stop(this.#server)
    this.#server = undefined
    this.#wasReached = false
    this.knocks.clear()
    for (const page of this.#pages) page.cutOff()
  }

  get #listening(): AddressInfo | undefined {
    return this.#server?.address() as AddressInfo | undefined
  }

  #pagesOf(character: string): LivePage[] {
    return [...this.#pages].filter((page) => page.connection.character === character)
  }

  /** Saving a new character's seat can fail, in which case the GM keeps the last view. */
  readonly #updateView = (): void => {
    const view = this.view && attempt(() => this.#view())
    if (view?.ok && !isEqual(this.view, view.value)) this.emit('change', (this.view = view.value))
  }

  #view(): TableView {
    // A page whose seat has moved connects again, and finds the successor's sheet.
    if (this.seats.followSuccessions()) for (const page of this.#pages) if (!page.isSeated()) page.cutOff()
    const url = `http://${this.hosts[0]}/`
    // Someone who has left play keeps their seat, so it is listed until the GM revokes it.
    const seated = everyone(this.session.campaign).filter(({ id, retired }) => !retired || id in this.seats.all)
    const newcomers = Object.entries(this.seats.all).filter(
      ([id, { phones }]) => isNewcomersSeat(id) && phones.length > 0 && !this.session.campaign.characters[id],
    )
    const listed = [...seated, ...newcomers.map(([id]) => ({ id, retired: false }))]
    return {
      url,
      guestUrl: `${url}#${this.keyring.guestSecret}`,
      hasOtherAddress: (this.#addresses?.length ?? 0) > 1,
      wasReached: this.#wasReached,
      hasMoved: this.#lastReached !== undefined && this.#lastReached !== this.hosts[0],
      isOffline: this.#isOffline,
      isInUse: this.#pages.size > 0 || this.#idleTimer !== undefined,
      seats: listed.map(({ id, retired }) => {
        const { secret, phones } = this.seats.seatOf(id)
        const here = this.#pagesOf(id).map(({ connection }) => connection.secret)
        return {
          character: id,
          url: `${url}#${secret}`,
          isInPlay: !retired,
          isHere: here.length > 0,
          phones: phones.map(({ secret, device, lastCame }) => ({
            id: digestOf(secret),
            device,
            lastCame,
            isHere: here.includes(secret),
          })),
        }
      }),
      knocks: this.knocks.waiting,
      terms: this.terms,
    }
  }
}

function hostsFor(address: string, port: number): string[] {
  const addresses = EVERY_ADDRESS.includes(address) ? [...tableAddresses(), '127.0.0.1'] : [address]
  if (addresses.includes('127.0.0.1')) addresses.push('localhost')
  return addresses.map((each) => new URL(`http://${isIPv6(each) ? `[${each}]` : each}:${port}`).host)
}
