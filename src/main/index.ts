import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { hasChromium, opensWindow, userArguments } from './launch'
import { homeFolder } from './system/home'

enableCompileCache(join(homeFolder(), 'compiled'))

const args = userArguments()

// Each side loads only its own code. Both start before Electron is ready, as they must to register the app's scheme.
if (hasChromium && opensWindow(args)) void import('./desktop/app').then(({ startDesktop }) => startDesktop(args[0]))
else void import('./cli/program').then(({ runCommandLine }) => runCommandLine(args))
