import { app } from 'electron'
import { join } from 'node:path'
import { homeFolder } from '../system/home'
import { preparePages } from '../system/pages'

/** Readies Electron for a command that runs with no window of its own. */
export async function prepareHeadless(): Promise<void> {
  // A profile apart, because the window's may be in use.
  app.setPath('userData', join(homeFolder(), 'headless'))
  app.disableHardwareAcceleration()
  app.dock?.hide()
  // Without a listener, Electron would quit when the page that was printed closes.
  app.on('window-all-closed', () => {})
  await preparePages()
  // Electron takes these for a request to quit, with status 0. Removing a last listener restores the system's default.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {}).removeAllListeners(signal)
}
