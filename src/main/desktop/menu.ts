import { SHORTCUTS, type Action } from '@shared/actions'
import { screensOf } from '@shared/screens'
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Desk } from './desk'

const line: Item = { type: 'separator' }

export function menuFor(desk: Desk): Menu {
  const { t } = desk.voice
  const ruleset = desk.isOpen ? desk.file.campaign.ruleset : undefined
  const isMac = process.platform === 'darwin'

  // The page handles the keys, because only it knows whether Undo means the campaign or a half-typed name.
  const item = (action: Action, enabled = true): Item => ({
    id: action,
    label: t(action === 'validation' && ruleset?.levelling ? 'phases.rest' : `actions.${action}`),
    accelerator: SHORTCUTS[action],
    registerAccelerator: false,
    enabled,
    click: () => desk.notify({ type: 'action', action }),
  })
  const inCampaign = (action: Action): Item => item(action, desk.isOpen)
  const role = (
    name: 'cut' | 'copy' | 'paste' | 'selectAll' | 'zoomIn' | 'zoomOut' | 'resetZoom' | 'togglefullscreen' | 'quit',
  ): Item => {
    return { role: name, label: t(`menus.${name}`) }
  }
  const recent = desk.settings.stored.recent.map(({ path, name }): Item => {
    return { label: `${name} (${path})`.replaceAll('&', '&&'), click: () => desk.notify({ type: 'recent', path }) }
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
  const screens = ruleset
    ? [
        ...screensOf(ruleset)
          .filter((screen) => screen !== 'print')
          .map(inCampaign),
        line,
      ]
    : []
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: t('menus.file'), submenu: file },
    { label: t('menus.edit'), submenu: edit },
    {
      label: t('menus.view'),
      submenu: [...screens, role('zoomIn'), role('zoomOut'), role('resetZoom'), role('togglefullscreen')],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: t('menus.help'),
      role: 'help',
      submenu: [item('help'), item('shortcuts'), item('log'), line, item('about')],
    },
  ])
}
