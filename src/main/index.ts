import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { hasChromium, hasDisplay, opensWindow, userArguments } from './launch'
import { homeFolder } from './system/home'

enableCompileCache(join(homeFolder(), 'compiled'))

const args = userArguments()
const isDesktop = hasChromium && opensWindow(args) && hasDisplay()

// Each side loads only its own code. Both start before Electron is ready, as they must to register the app's scheme.
if (isDesktop) void import('./desktop/app').then(({ startDesktop }) => startDesktop(args[0]))
else void import('./cli/program').then(({ runCommandLine }) => runCommandLine(args))
