import { once } from 'node:events'
import { createServer, request } from 'node:http'

/** The phones take this name for 127.0.0.1. Like an address on the Wi-Fi, and unlike loopback, it is no secure context. */
export const PLAIN_HOST = 'table.test'

/** Stands between one phone and the table, and goes wrong as a Wi-Fi does. */
export class Relay {
  /** The path and body of every request that went through. */
  requests = []
  #server = createServer((asked, answer) => this.#pass(asked, answer))
  #answers = new Set()
  #toDrop = null

  constructor(url) {
    this.table = new URL(url)
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = Object.assign(new URL(this.table), { host: `${PLAIN_HOST}:${this.#server.address().port}` }).href
    return this
  }

  /** The table gets the next request for this path and answers it, but the phone never hears. */
  dropNextAnswer(path) {
    this.#toDrop = path
  }

  /** The open connections carry nothing more, and neither end is told, as when an iPhone sleeps. */
  stall() {
    for (const answer of this.#answers) answer.unpipe().resume()
  }

  close() {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  async #pass(asked, answer) {
    const { method, url: path } = asked
    const body = Buffer.concat(await asked.toArray().catch(() => []))
    this.requests.push({ path, body: String(body) })
    const isDropped = path === this.#toDrop
    if (isDropped) this.#toDrop = null

    // On a connection that it had used before, the browser would repeat a request by itself.
    const headers = { ...asked.headers, host: this.table.host, connection: 'close' }
    if (headers.origin) headers.origin = this.table.origin
    const onward = request({ host: '127.0.0.1', port: this.table.port, method, path, headers }, (reply) => {
      if (isDropped) return answer.destroy()
      this.#answers.add(reply)
      reply.on('error', () => answer.destroy()).on('close', () => this.#answers.delete(reply))
      reply.pipe(answer.writeHead(reply.statusCode, { ...reply.headers, connection: 'close' }))
    })
    answer.on('close', () => onward.destroy())
    onward.on('error', () => answer.destroy()).end(body)
  }
}
