import { exportTo, type Export } from '../../exchange/export/export'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export function run(terminal: Terminal, path: string, { what, out }: Omit<Export, 'language'>): Promise<void> {
  return withCampaign(terminal, path, async (session) => {
    await session.read((file) => exportTo(file, { what, out, language: terminal.language }))
    terminal.say('terminal.written', { path: out })
  })
}
