// The only source of paths. A dialog that the GM cancels is the refusal `cancelled`.
import { refuse } from '@shared/refusal'
import { app, dialog, type FileFilter } from 'electron'
import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { safeFileName } from '../system/file-names'
import { homeFolder } from '../system/home'
import type { Desk } from './desk'

export async function chooseFiles(desk: Desk, filter: FileFilter, several = false): Promise<[string, ...string[]]> {
  const {
    filePaths: [first, ...rest],
  } = await dialog.showOpenDialog(desk.window, {
    defaultPath: usualFolder(desk),
    filters: [filter, { name: desk.voice.t('common.allFiles'), extensions: ['*'] }],
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
  })
  return [first ?? refuse('cancelled'), ...rest]
}

export async function chooseFolder(desk: Desk): Promise<string> {
  const { filePaths } = await dialog.showOpenDialog(desk.window, {
    defaultPath: usualFolder(desk),
    properties: ['openDirectory', 'createDirectory'],
  })
  return filePaths[0] ?? refuse('cancelled')
}

export async function chooseSavePath(desk: Desk, name: string, extension: string): Promise<string> {
  const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
    defaultPath: join(usualFolder(desk), `${safeFileName(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) refuse('cancelled')
  if (extname(filePath).toLowerCase() === `.${extension}`) return filePath
  // The dialog only asked about replacing the name as it was typed.
  const completed = `${filePath}.${extension}`
  return existsSync(completed) ? refuse('file-exists', { path: completed }) : completed
}

/** Beside the campaign, unless that is a sample in the app's own folder. */
function usualFolder({ path }: Desk): string {
  return path && !path.startsWith(homeFolder()) ? dirname(path) : app.getPath('documents')
}
