import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { bridge, request } from './bridge'
import { t } from './i18n'
import { finishTyping, onKeyDown } from './shell/actions'
import AppWindow from './shell/AppWindow.vue'
import { receive } from './shell/notices'
import { useShell } from './stores/shell'
import { loadFonts } from './styles/fonts'
import './styles/window.css'

function report(error: unknown): void {
  void request('reportError', String(error instanceof Error ? error.stack : error).slice(0, 20_000))
  useShell().alert = t('shell.pageError')
}

const app = createApp(AppWindow).use(createPinia())
app.config.errorHandler = report
addEventListener('unhandledrejection', ({ reason }) => report(reason))
addEventListener('beforeunload', () => void finishTyping())
addEventListener('keydown', onKeyDown, { capture: true })

bridge.listen((notice) => receive(JSON.parse(notice)))
void Promise.all([request('start'), loadFonts()]).then(() => app.mount('#app'))
