import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The user's data folder. It is worked out without Electron, so that the command line finds the same one. */
export function homeFolder(): string {
  const { QUARTERMASTER_HOME, APPDATA, XDG_CONFIG_HOME } = process.env
  if (QUARTERMASTER_HOME) return resolve(QUARTERMASTER_HOME)
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Quartermaster')
  return join((process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), '.config'), 'Quartermaster')
}
