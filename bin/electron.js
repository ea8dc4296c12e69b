import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))

export const fallbackFolder = join(root, '.cache', 'electron')

/** @returns {string} */
export function electronPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/**
 * The Electron binary, if one is installed. Importing the `electron` package would start a download instead.
 * @returns {string | undefined}
 */
export function findElectron() {
  const pointer = join(electronPackage(), 'path.txt')
  const official = existsSync(pointer) ? [join(electronPackage(), 'dist', readFileSync(pointer, 'utf8'))] : []
  return [...official, join(fallbackFolder, 'electron')].find((binary) => existsSync(binary))
}
