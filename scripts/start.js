import './setup.js'
import { hasDisplay, run } from './run.js'

if (!hasDisplay) console.log('There is no display, so here is the sample evening without a window.\n')
run([process.execPath, 'bin/quartermaster.js', ...(hasDisplay ? process.argv.slice(2) : ['demo'])])
