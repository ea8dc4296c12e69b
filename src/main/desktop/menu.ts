import { SHORTCUTS, type Action } from '@shared/actions'
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { screensOf } from '../views/party'
import type { CampaignWindow } from './campaign-window'

const line: Item = { type: 'separator' }

export function menuFor(window: CampaignWindow): Menu {
  const { t } = window.translator
  const screens = window.isOpen ? screensOf(window.file.campaign.ruleset) : []
  const isMac = process.platform === 'darwin'

  // The page handles the keys, because only it knows whether Undo means the campaign or a half-typed name.
  const item = (action: Action, enabled = true): Item => ({
    id: action,
    label: t(screens.find(({ screen }) => screen === action)?.title ?? `actions.${action}`),
    accelerator: SHORTCUTS[action],
    registerAccelerator: false,
    enabled,
    click: () => window.notify({ type: 'action', action }),
  })
  const inCampaign = (action: Action): Item => item(action, window.isOpen)
  const role = (
    name: 'cut' | 'copy' | 'paste' | 'selectAll' | 'zoomIn' | 'zoomOut' | 'resetZoom' | 'togglefullscreen' | 'quit',
  ): Item => {
    return { role: name, label: t(`menus.${name}`) }
  }
  const recent = window.settings.stored.recent.map(({ path, name }): Item => {
    return { label: `${name} (${path})`.replaceAll('&', '&&'), click: () => window.notify({ type: 'recent', path }) }
  })

  const file = [
    ...[item('new'), item('open'), { label: t('menus.recent'), enabled: recent.length > 0, submenu: recent }],
    ...[item('newWindow'), line, inCampaign('import'), inCampaign('export'), inCampaign('print'), line],
    ...[inCampaign('saveCopy'), inCampaign('backups'), line, inCampaign('close'), ...(isMac ? [] : [role('quit')])],
  ]
  const edit = [
    ...[item('undo'), item('redo'), line, role('cut'), role('copy'), role('paste'), role('selectAll'), line],
    ...[inCampaign('quickMark'), line, item('settings')],
  ]
  const goTo = screens.filter(({ screen }) => screen !== 'print').map(({ screen }) => inCampaign(screen))
  const zoom = [role('zoomIn'), role('zoomOut'), role('resetZoom'), role('togglefullscreen')]
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: t('menus.file'), submenu: file },
    { label: t('menus.edit'), submenu: edit },
    {
      label: t('menus.view'),
      submenu: goTo.length > 0 ? [...goTo, line, ...zoom] : zoom,
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: t('menus.help'),
      role: 'help',
      submenu: [item('help'), item('shortcuts'), item('log'), line, item('about')],
    },
  ])
}
