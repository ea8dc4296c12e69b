import { app } from 'electron'
import { join } from 'node:path'
import { homeFolder } from '../system/home'
import { preparePages } from '../system/pages'

/** Readies Electron for a command that runs with no window of its own. */
export function prepareHeadless(): Promise<void> {
  // A profile apart, because the window's may be in use.
  app.setPath('userData', join(homeFolder(), 'headless'))
  app.disableHardwareAcceleration()
  app.dock?.hide()
  // Without a listener, Electron would quit when the page that was printed closes.
  app.on('window-all-closed', () => {})
  return preparePages()
}
