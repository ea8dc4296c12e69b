import { resolve } from 'node:path'
import { backUp } from '../../campaign/backups'
import { backupsFor } from '../../campaign/restore'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export async function run(
  terminal: Terminal,
  path: string,
  options: { list?: boolean; json?: boolean; out?: string },
): Promise<void> {
  if (options.list) return list(terminal, resolve(path), options.json)
  await withCampaign(terminal, path, ({ file }) => {
    if (options.out) file.copyTo(options.out)
    terminal.say('terminal.backedUp', { path: options.out ?? backUp(file.db, file.path, 'manual').path })
  })
}

function list(terminal: Terminal, path: string, json?: boolean): void {
  const backups = backupsFor(path).map(({ revision, ...backup }) => backup)
  if (json) return terminal.printJson({ backups })
  for (const { name, at, elsewhere } of backups) {
    terminal.print(
      [name, terminal.date(at), ...(elsewhere ? [terminal.translator.t('backups.elsewhere')] : [])].join('  '),
    )
  }
}
