import { shortcutOf, type Action } from '@shared/window/actions'
import { SCREENS, type Screen } from '@shared/window/screens'
import { nextTick } from 'vue'
import { request } from '../bridge'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'
import { actionFor } from './keys'

/** Story's editor keeps its text in a shadow root, so the focus is seen on its host. */
const EDITOR = '[data-editor]'
const TEXT_FIELD = 'textarea, input:read-write'

const WITHOUT_CAMPAIGN: Action[] = [
  'new',
  'open',
  'newWindow',
  'settings',
  'help',
  'shortcuts',
  'log',
  'about',
  'notices',
  'zoomIn',
  'zoomOut',
  'resetZoom',
  'backups',
]

export function isAvailable(action: Action): boolean {
  const view = useCampaign().opened
  if (!view) return WITHOUT_CAMPAIGN.includes(action)
  return !isScreen(action) || view.screens.some(({ screen }) => screen === action)
}

/** Does what a menu item, a shortcut or a button asks. */
export async function act(action: Action): Promise<unknown> {
  const [shell, campaign] = [useShell(), useCampaign()]
  if ((action === 'undo' || action === 'redo') && isEditingText()) return document.execCommand(action)
  if ((action === 'undo' || action === 'redo') && isTakenByControl(action)) return
  if (action === 'zoomIn' || action === 'zoomOut' || action === 'resetZoom') return request('zoom', action)
  if (!isAvailable(action)) return
  if (shell.modals > 0) return (shell.alert = t('shell.closeDialogFirst'))
  if (isScreen(action)) return goTo(action)
  if (['close', 'open', 'saveCopy', 'saveAsNew', 'saveShortCopy', 'merge'].includes(action)) await finishTyping()

  switch (action) {
    case 'undo':
    case 'redo':
      return campaign.play({ do: action })
    case 'open':
    case 'close':
    case 'newWindow':
    case 'saveCopy':
    case 'saveAsNew':
    case 'saveShortCopy':
      return shell.ask(action)
    case 'merge': {
      const copy = await shell.ask('chooseCopy')
      return copy && (shell.merging = { copy })
    }
    case 'log':
      return shell.ask('openLog')
    case 'quickMark':
      goTo('party')
      await nextTick()
      return document.getElementById('quick-mark')?.focus()
    default:
      shell.dialog = action
  }
}

function goTo(screen: Screen): void {
  void finishTyping()
  useShell().$patch({ screen, alert: '' })
}

/** Some fields save when they lose the focus, and a shortcut, a menu or closing the window does not take it from them. */
export function finishTyping(): Promise<unknown> {
  const field = document.activeElement as HTMLElement | null
  if (isEditingText() || field?.matches(EDITOR)) field?.blur()
  return useCampaign().settled()
}

export function announceSaved(path: string | null | undefined): void {
  if (path) useShell().announce(t('common.saved', { path }))
}

/** A game may have its own title for a screen. */
export function titleOf(action: Action): string {
  const screen = useCampaign().opened?.screens.find(({ screen }) => screen === action)
  return t(screen?.title ?? `actions.${action}`)
}

function isScreen(action: Action): action is Screen {
  return SCREENS.some((screen) => screen === action)
}

/** A control that holds something unsent, such as a first die, may take an undo or a redo for itself. */
function isTakenByControl(action: 'undo' | 'redo'): boolean {
  return document.activeElement?.dispatchEvent(new Event(action, { cancelable: true })) === false
}

/** A field is being edited while its text differs from the stored one, which it gives as `data-saved`. */
function isEditingText(): boolean {
  const field = document.activeElement as HTMLInputElement | null
  return Boolean(field?.matches(TEXT_FIELD) && field.value !== (field.dataset.saved ?? ''))
}

export function onKeyDown(event: KeyboardEvent): void {
  const isInEditor = (event.target as Element).matches(EDITOR)
  // A held key must not roll, award or confirm twice.
  const confirms = event.key === 'Enter' || (event.key === ' ' && !(event.target as Element).matches(TEXT_FIELD))
  if (event.repeat && confirms && !isInEditor && !(event.target instanceof HTMLTextAreaElement)) {
    event.preventDefault()
    event.stopPropagation()
    return
  }
  const action = actionFor(event, isMac())
  // In Story's editor, the shortcut of Import makes italics instead.
  if (!action || (isInEditor && action === 'import')) return
  event.preventDefault()
  void act(action)
}

/** A shortcut as this keyboard labels it. */
export function keysOf(action: Action): string {
  return (shortcutOf(action, isMac()) ?? '')
    .replace('CmdOrCtrl', isMac() ? '⌘' : 'Ctrl')
    .replace('Shift', t('shell.keyShift'))
    .replace('Plus', '+')
}

function isMac(): boolean {
  return useShell().environment?.isMac ?? false
}
