import { BrowserWindow, Menu, nativeTheme, screen, type Rectangle, type WebContents } from 'electron'
import { join } from 'node:path'
import icon from '../../../resources/icons/256.png?asset'
import { log } from '../system/log'
import { LOCKED_DOWN, pageUrl } from '../system/pages'
import { Desk } from './desk'
import { menuFor } from './menu'
import type { Settings } from './settings'

/** A page that crashes this soon after its last crash would crash for ever. */
const CRASH_LOOP = 3000

/** The app's windows, each with its desk. */
export class Windows {
  readonly desks = new Set<Desk>()

  constructor(private readonly settings: Settings) {
    nativeTheme.themeSource = settings.environment.preferences.theme
    settings.on('change', () => {
      const { environment } = settings
      nativeTheme.themeSource = environment.preferences.theme
      for (const desk of this.desks) desk.notify({ type: 'environment', environment })
    })
  }

  deskOf(page: WebContents): Desk | undefined {
    return [...this.desks].find(({ window }) => window.webContents === page)
  }

  /** Shows a campaign: where it already is, or in a window that has none, or in a new one. */
  show(path: string | undefined): void {
    const desks = [...this.desks]
    const desk = desks.find((each) => !path || each.path === path) ?? desks.find(({ isOpen }) => !isOpen)
    if (!desk) return this.add(path)
    if (path && !desk.isOpen) desk.open(path)
    if (desk.window.isMinimized()) desk.window.restore()
    desk.window.focus()
  }

  add(path?: string): void {
    const { maximised, ...bounds } = this.settings.stored.window ?? { maximised: false }
    const window = new BrowserWindow({
      ...('x' in bounds && isOnScreen(bounds) ? bounds : defaultSize()),
      minWidth: 800,
      minHeight: 480,
      title: 'Quartermaster',
      icon,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#171512' : '#f5efe2',
      webPreferences: { ...LOCKED_DOWN, preload: join(__dirname, '..', 'preload', 'index.cjs') },
    })
    if (maximised) window.maximize()
    const desk = new Desk(window, this.settings)
    this.desks.add(desk)
    this.#lookAfter(desk)
    // The page loads in its own process while this one opens the file.
    void window.loadURL(pageUrl('index')).catch(log)
    if (path) desk.open(path)
    else desk.greet()
  }

  #lookAfter(desk: Desk): void {
    const { window } = desk
    const showMenu = (): void => {
      // The app has one menu, which belongs to the window in front.
      if (!window.isDestroyed() && (window.isFocused() || this.desks.size === 1)) Menu.setApplicationMenu(menuFor(desk))
    }
    const refreshMenu = debounced(showMenu, 0)
    desk.on('campaign', refreshMenu)
    this.settings.on('change', refreshMenu)
    window.on('focus', () => this.desks.size > 1 && refreshMenu())

    const rememberPlace = debounced(() => {
      if (!window.isDestroyed())
        this.settings.update({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } })
    }, 300)
    window.on('resize', rememberPlace).on('move', rememberPlace)

    let lastCrash = 0
    window.webContents.on('render-process-gone', (_, { reason }) => {
      log(`The page ended: ${reason}`)
      const wait = Date.now() - lastCrash < CRASH_LOOP ? CRASH_LOOP : 0
      lastCrash = Date.now()
      setTimeout(() => window.isDestroyed() || window.webContents.reload(), wait)
    })
    window.on('closed', () => {
      desk.release()
      this.desks.delete(desk)
      this.settings.off('change', refreshMenu)
      for (const other of this.desks) other.emit('campaign')
    })
  }
}

function defaultSize(): { width: number; height: number } {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { width: Math.min(1440, width), height: Math.min(900, height) }
}

/** The screen that it was last on may have been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea
  return (
    bounds.x + bounds.width > x + 100 && bounds.x < x + width - 100 && bounds.y >= y - 20 && bounds.y < y + height - 100
  )
}

function debounced(work: () => unknown, wait: number): () => void {
  let timer: NodeJS.Timeout | undefined
  return () => {
    clearTimeout(timer)
    timer = setTimeout(work, wait)
  }
}
