// The socket, with its limits on connections and on how long one may take.
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { refuse } from '@shared/refusal'
import { HEARTBEAT_SECONDS, TABLE_LIMITS } from '@shared/table'
import type { Hono } from 'hono'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { Socket } from 'node:net'
import { errorCode } from '../system/files'
import { log } from '../system/log'

export type Routes = Hono<{ Bindings: HttpBindings }>

/** Takes the first of the ports that is free. */
export async function listen(routes: Routes, host: string, [port = 0, ...others]: number[]): Promise<Server> {
  const server = limitedServer(routes)
  try {
    await once(server.listen(port, host), 'listening')
    return server.on('error', log)
  } catch (error) {
    const cause = errorCode(error)
    if (cause !== 'EADDRINUSE') refuse('cannot-listen', { address: host, port: String(port), cause })
    return others.length > 0 ? listen(routes, host, others) : refuse('port-in-use', { port: String(port) })
  }
}

export function stop(server: Server): void {
  server.close()
  server.closeAllConnections()
}

function limitedServer(routes: Routes): Server {
  const timeout = TABLE_LIMITS.secondsToSend * 1000
  const server = createServer(
    { headersTimeout: timeout, requestTimeout: timeout, connectionsCheckingInterval: 1000 },
    // Electron serves the app's own pages with the global `Response`, which this would replace.
    getRequestListener(routes.fetch, { overrideGlobalObjects: false }),
  )
  server.maxConnections = TABLE_LIMITS.connections
  server.timeout = 3 * HEARTBEAT_SECONDS * 1000

  const sockets = new Set<Socket>()
  return server.on('connection', (socket) => {
    const fromThere = [...sockets].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress)
    if (fromThere.length >= TABLE_LIMITS.connectionsPerAddress) socket.destroy()
    else sockets.add(socket.on('close', () => sockets.delete(socket)))
  })
}
