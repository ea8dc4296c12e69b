import { LANGUAGES, type Language } from '@shared/messages'
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { sandboxAdvice } from '../../bin/sandbox.js'

/** False under `ELECTRON_RUN_AS_NODE`, which starts faster and serves every command that draws nothing. */
export const hasChromium = process.type === 'browser'

const CHROMIUM_SWITCH =
  /^--(no-sandbox|log-level|ozone-platform|disable-|enable-|inspect|remote-debugging|user-data-dir|force-)|^-psn_/

/** Our launchers put `--` before the user's arguments, so that Chromium takes none of them for its own. */
export function userArguments(): string[] {
  if (!hasChromium) return process.argv.slice(2)
  const { argv, defaultApp } = process
  if (argv.includes('--')) return argv.slice(argv.indexOf('--') + 1)
  return argv.filter((arg) => !CHROMIUM_SWITCH.test(arg)).slice(defaultApp ? 2 : 1)
}

export interface WindowOrder {
  file?: string
  /** For this run only. */
  language?: Language
}

/** What the window is asked for, or null if the arguments are for the command line. */
export function windowOrder(args: string[]): WindowOrder | null {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : arg))
  const place = words.indexOf('--lang')
  const language = place < 0 ? undefined : LANGUAGES.find((each) => each === words[place + 1])
  const [file, ...rest] = language ? words.toSpliced(place, 2) : words
  return rest.length === 0 && (file === undefined || isFile(file)) ? { file, language } : null
}

/** A plain word is always a command, even if a folder here has that name. */
function isFile(arg: string): boolean {
  return !/^[a-z]+$/.test(arg) && (arg.endsWith('.campaign') || existsSync(arg))
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Starts this program again as a full Electron, and resolves to its exit status. */
export function relaunchWithChromium(args: string[], mode: 'window' | 'headless'): Promise<number> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const switches = [
    // Chromium reports a missing D-Bus or GPU as errors. Level 3 leaves the fatal ones.
    '--log-level=3',
    // Chromium refuses to sandbox itself as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(mode === 'headless' && process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
  ]
  const child = spawn(process.execPath, [...switches, join(__dirname, '..', '..'), '--', ...args], {
    env,
    stdio: 'inherit',
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  child.on('exit', (_, signal) => {
    // Chromium ends itself with one of these when its sandbox cannot start.
    const advice = (signal === 'SIGTRAP' || signal === 'SIGABRT') && sandboxAdvice(process.execPath)
    if (advice) console.error(advice)
  })
  return new Promise((resolve, reject) => child.on('error', reject).on('close', (status) => resolve(status ?? 1)))
}
