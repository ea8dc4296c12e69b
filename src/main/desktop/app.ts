import { app } from 'electron'
import { join, resolve } from 'node:path'
import { homeFolder } from '../system/home'
import { log } from '../system/log'
import { preparePages } from '../system/pages'
import { listen } from './ipc'
import { Settings } from './settings'
import { Windows } from './windows'

export async function startDesktop(file: string | undefined): Promise<void> {
  process.on('uncaughtException', log).on('unhandledRejection', log)
  app.setPath('userData', join(homeFolder(), 'browser'))
  const path = file && resolve(file)
  if (!app.requestSingleInstanceLock({ path })) return app.quit()

  // macOS delivers files by event, possibly before the app is ready.
  const waiting = path ? [path] : []
  let show = (asked: string | undefined): unknown => asked && waiting.push(asked)
  app.on('open-file', (event, asked) => {
    event.preventDefault()
    show(asked)
  })
  app.on('second-instance', (_event, _args, _folder, data) => show((data as { path?: string }).path))
  app.on('activate', () => show(undefined))
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())

  await preparePages()
  const settings = new Settings()
  const windows = new Windows(settings)
  listen(windows)
  show = (asked) => windows.show(asked)
  for (const asked of waiting.length > 0 ? waiting : [settings.stored.reopen ?? undefined]) show(asked)
}
