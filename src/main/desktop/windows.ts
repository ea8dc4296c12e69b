import type { Notice } from '@shared/window/bridge'
import { app, nativeTheme, type WebContents } from 'electron'
import { log } from '../system/log'
import { CampaignWindow } from './campaign-window'
import { showMenu } from './menu'
import type { Settings } from './settings'

/** A page that crashes twice within this many milliseconds waits as long again, so that it cannot spin. */
const CRASH_LOOP = 3000

export class Windows {
  readonly all = new Set<CampaignWindow>()
  /** The campaigns of closed windows, while they are being closed. */
  readonly #leaving = new Set<Promise<void>>()

  constructor(private readonly settings: Settings) {
    settings.on('change', () => {
      const { environment } = settings
      nativeTheme.themeSource = environment.preferences.theme
      for (const window of this.all) window.notify({ type: 'environment', environment })
    })
    app.on('will-quit', (event) => {
      if (this.#leaving.size === 0) return
      event.preventDefault()
      void Promise.all(this.#leaving).then(() => app.quit())
    })
  }

  windowOf(page: WebContents): CampaignWindow | undefined {
    return [...this.all].find(({ browserWindow }) => browserWindow.webContents === page)
  }

  /** Shows a campaign: where it already is, or in a window that has none, or in a new one. */
  show(path: string | undefined): void {
    const all = [...this.all]
    const window = all.find((each) => !path || each.path === path) ?? all.find(({ isFree }) => isFree)
    if (!window) return this.add(new CampaignWindow(this.settings, path))
    if (path && window.isFree) void window.open(path)
    if (window.browserWindow.isMinimized()) window.browserWindow.restore()
    window.browserWindow.focus()
  }

  /** @param first is sent to the page once it has loaded */
  add(window = new CampaignWindow(this.settings), first?: Notice): void {
    this.all.add(window)
    this.#listenTo(window)
    if (first) window.browserWindow.webContents.once('did-finish-load', () => window.notify(first))
  }

  #listenTo(window: CampaignWindow): void {
    const { browserWindow } = window
    const showOwnMenu = (): void => {
      // The app has one menu, which belongs to the window in front.
      if (!browserWindow.isDestroyed() && (browserWindow.isFocused() || this.all.size === 1))
        void showMenu(window, this.settings, (notice) => window.notify(notice))
    }
    const refreshMenu = debounced(showOwnMenu, 0)
    // Building the menu would hold up the files of a page that is still loading.
    browserWindow.webContents.once('did-stop-loading', () => {
      refreshMenu()
      window.on('campaign', refreshMenu)
      this.settings.on('change', refreshMenu)
    })
    window.on('newWindow', () => this.add())
    browserWindow.on('focus', () => this.all.size > 1 && refreshMenu())

    const rememberPlace = debounced(() => {
      if (!browserWindow.isDestroyed())
        this.settings.update({ window: { ...browserWindow.getNormalBounds(), maximised: browserWindow.isMaximized() } })
    }, 300)
    browserWindow.on('resize', rememberPlace).on('move', rememberPlace)

    let lastCrash = 0
    browserWindow.webContents.on('render-process-gone', (_, { reason }) => {
      log(`The page ended: ${reason}`)
      const wait = Date.now() - lastCrash < CRASH_LOOP ? CRASH_LOOP : 0
      lastCrash = Date.now()
      setTimeout(() => browserWindow.isDestroyed() || browserWindow.webContents.reload(), wait)
    })
    browserWindow.on('closed', () => {
      const leaving = window.leave().finally(() => this.#leaving.delete(leaving))
      this.#leaving.add(leaving)
      this.all.delete(window)
      this.settings.off('change', refreshMenu)
      for (const other of this.all) other.emit('campaign')
      if (this.all.size === 0) this.#showMenuWithoutWindow()
    })
  }

  /** macOS keeps the app running with no window. Whatever the GM then picks opens one. */
  #showMenuWithoutWindow(): void {
    const send = (notice: Notice): void => {
      const onlyWantsWindow = notice.type === 'action' && notice.action === 'newWindow'
      this.add(undefined, onlyWantsWindow ? undefined : notice)
    }
    void showMenu(undefined, this.settings, send)
  }
}

function debounced(work: () => unknown, wait: number): () => void {
  let timer: NodeJS.Timeout | undefined
  return () => {
    clearTimeout(timer)
    timer = setTimeout(work, wait)
  }
}
