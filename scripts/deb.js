// The .deb is plain files and no maintainer script: dpkg's triggers register the menu entry, icon and file type.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../bin/electron.js'
import { run } from './run.js'

const { name, version, author, description } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const architecture = process.arch === 'x64' ? 'amd64' : process.arch

export const linuxFolder = join(
  root,
  'dist',
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
)
export const debFile = join(root, 'dist', `${name}_${version}_${architecture}.deb`)

/** Where each goes under /usr/share. */
const SHARED = {
  'packaging/linux/quartermaster.desktop': 'applications/quartermaster.desktop',
  'packaging/linux/quartermaster.xml': 'mime/packages/quartermaster.xml',
  'resources/icons/icon.svg': 'icons/hicolor/scalable/apps/quartermaster.svg',
  'resources/icons/256.png': 'icons/hicolor/256x256/apps/quartermaster.png',
  LICENSE: 'doc/quartermaster/copyright',
  'THIRD-PARTY-NOTICES.md': 'doc/quartermaster/THIRD-PARTY-NOTICES.md',
}

/** @param {{ fast: boolean }} options */
export function buildDeb({ fast }) {
  const tree = join(root, 'dist', 'deb')
  const app = join(tree, 'usr/lib/quartermaster')
  rmSync(tree, { recursive: true, force: true })
  cpSync(linuxFolder, app, { recursive: true })
  for (const [from, to] of Object.entries(SHARED)) cpSync(join(root, from), join(tree, 'usr/share', to))
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder))
  symlinkSync('../lib/quartermaster/quartermaster', join(tree, 'usr/bin/quartermaster'))
  writeFileSync(join(tree, 'DEBIAN/control'), control(tree))

  run(['chmod', '-R', 'u=rwX,go=rX', tree])
  // Chromium sandboxes itself through this helper where user namespaces are restricted, as on Ubuntu 24.04.
  chmodSync(join(app, 'chrome-sandbox'), 0o4755)
  run(['dpkg-deb', '--root-owner-group', ...(fast ? ['-Zgzip', '-z1'] : ['-Zxz']), '--build', tree, debFile])
  rmSync(tree, { recursive: true })
}

/**
 * @param {string} tree
 * @returns {string}
 */
function control(tree) {
  return `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }))}
Depends: libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, libudev1
Section: games
Priority: optional
Description: campaign manager for tabletop game masters
 ${description}.
`
}
