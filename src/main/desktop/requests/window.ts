import { shell } from 'electron'
import * as z from 'zod'
import { log, logPath } from '../../system/log'
import { preferencesSchema } from '../settings'
import type { Windows } from '../windows'
import { nothing, type Handlers } from './handler'

type Names = 'start' | 'prefer' | 'newWindow' | 'zoom' | 'openLog' | 'reportError' | 'cancel' | 'abandon'

/** About a tenth, as in Electron's own menus. */
const ZOOM_STEP = 0.5

export function windowRequests(windows: Windows): Pick<Handlers, Names> {
  return {
    start: [nothing, (window) => window.hasState.then(() => window.sendState())],
    prefer: [preferencesSchema, ({ settings }, chosen) => settings.prefer(chosen)],
    newWindow: [nothing, () => windows.add()],
    zoom: [
      z.enum(['zoomIn', 'zoomOut', 'resetZoom']),
      ({ browserWindow: { webContents } }, action) => {
        const level = webContents.getZoomLevel()
        webContents.setZoomLevel({ zoomIn: level + ZOOM_STEP, zoomOut: level - ZOOM_STEP, resetZoom: 0 }[action])
      },
    ],
    cancel: [nothing, (window) => window.cancel()],
    abandon: [z.string(), (window, request) => window.cancel(request)],
    reportError: [z.string().max(20_000), (_, error) => log(`In the window: ${error}`)],
    openLog: [
      nothing,
      () => {
        // This also makes sure that there is a file to open.
        log('The log was opened.')
        void shell.openPath(logPath()).then((failure) => failure && shell.showItemInFolder(logPath()))
      },
    ],
  }
}
