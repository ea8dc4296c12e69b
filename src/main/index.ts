import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { hasChromium, hasDisplay, userArguments, windowOrder } from './launch'
import { homeFolder } from './system/home'

enableCompileCache(join(homeFolder(), 'compiled'))

const args = userArguments()
const order = hasChromium && hasDisplay() && windowOrder(args)

// Each side loads only its own code. Both start before Electron is ready, as they must to register the app's scheme.
if (order) void import('./desktop/app').then(({ startDesktop }) => startDesktop(order))
else void import('./cli/program').then(({ runCommandLine }) => runCommandLine(args))
