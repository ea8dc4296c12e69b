// A bare Electron that stands in for the players' browsers. It reaches nothing but loopback.
const { app, BrowserWindow, Menu, session } = require('electron')

const { PHONES_HOME, PHONES_PLAIN_HOST } = process.env

app.setPath('userData', PHONES_HOME)
app.commandLine.appendSwitch('no-proxy-server')
app.commandLine.appendSwitch('disable-background-networking')
app.commandLine.appendSwitch(
  'host-resolver-rules',
  `MAP ${PHONES_PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
)
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => {})

let count = 0

/** Each has storage of its own, and is drawn off screen, where it cannot take the keyboard from the GM's window. */
app.openPhone = async ({ width, height }) => {
  await app.whenReady()
  const browser = session.fromPartition(`phone-${++count}`)
  browser.setSpellCheckerEnabled(false)
  browser.setSpellCheckerLanguages([])
  browser.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, ({ url }, answer) =>
    answer({ cancel: !['127.0.0.1', PHONES_PLAIN_HOST].includes(new URL(url).hostname) }),
  )
  const webPreferences = { session: browser, offscreen: true, spellcheck: false, backgroundThrottling: false }
  await new BrowserWindow({ width, height, show: false, frame: false, webPreferences }).loadURL('about:blank')
}
