import { Queue } from '@shared/utilities/queue'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { bridge, request } from './bridge'
import { finishTyping, onKeyDown } from './shell/actions'
import AppWindow from './shell/AppWindow.vue'
import { receive } from './shell/notices'
import { loadFonts } from './styles/fonts'
import { reportError } from './shell/report-error'
import './styles/window.css'

const app = createApp(AppWindow).use(createPinia())
app.config.errorHandler = reportError
addEventListener('unhandledrejection', ({ reason }) => reportError(reason))
addEventListener('beforeunload', () => void finishTyping())
addEventListener('keydown', onKeyDown, { capture: true })

// A notice that names a language holds up the others until that has loaded.
const notices = new Queue()
bridge.listen((notice) => void notices.add(() => receive(JSON.parse(notice)).catch(reportError)))
// The notices that bring the language and the first view come before the answer to `start`.
void Promise.all([request('start'), loadFonts()]).then(() => notices.add(() => app.mount('#app')))
