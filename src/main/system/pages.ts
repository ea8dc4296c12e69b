// Where the app's pages come from, and all that they may not do.
import { app, Menu, protocol, session, type WebPreferences } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const [SCHEME, HOST] = ['app', 'quartermaster']
const PAGES = join(__dirname, '..', 'renderer')

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export const LOCKED_DOWN: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // It would download dictionaries.
  spellcheck: false,
  webgl: false,
}

export function pageUrl(page: 'index' | 'paper'): string {
  return `${SCHEME}://${HOST}/${page}.html`
}

/** Node gives a custom scheme the origin "null", so the parts are compared. */
export function isOurs(url: string): boolean {
  const parsed = URL.parse(url)
  return parsed?.protocol === `${SCHEME}:` && parsed.host === HOST
}

/** Call before Electron is ready. Resolves once pages can be loaded. */
export async function preparePages(): Promise<void> {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  // No proxy discovery, and no name can be looked up, not even by Chromium's own services.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  // Otherwise Electron spends time on a default menu.
  Menu.setApplicationMenu(null)
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })

  await app.whenReady()
  const browser = session.defaultSession
  browser.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  browser.setPermissionCheckHandler(() => false)
  browser.setSpellCheckerEnabled(false)
  browser.setSpellCheckerLanguages([])
  browser.on('will-download', (event) => event.preventDefault())
  browser.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_, answer) =>
    answer({ cancel: true }),
  )
  protocol.handle('file', () => new Response(null, { status: 403 }))
  protocol.handle(SCHEME, serve)
}

async function serve({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url)
  const type = TYPES[extname(pathname)]
  // The build's files have plain names in at most one folder, which leaves no way to climb out.
  const isPlain = /^\/(assets\/)?[\w-][\w.-]*$/.test(pathname)
  const body = isOurs(url) && isPlain && type && (await readFile(join(PAGES, pathname)).catch(() => undefined))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' },
  })
}
