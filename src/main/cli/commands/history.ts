import { eventPhrase } from '@shared/events'
import { historyPage } from '../../campaign/history'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

export function run(
  terminal: Terminal,
  path: string,
  options: { json?: boolean; search?: string; limit: number },
): Promise<void> {
  return withCampaign(terminal, path, async (session) => {
    const { rows } = await session.read((file) => historyPage(file, { search: options.search }, options.limit))
    const entries = rows.reverse().map(({ number, game, at, worldDate, author, status, events }) => {
      return {
        entry: number,
        game,
        at,
        worldDate: worldDate ? terminal.translator.say(worldDate) : undefined,
        author,
        status,
        events: events.map((event) => terminal.translator.say(eventPhrase(event))),
      }
    })
    if (options.json) return terminal.printJson({ entries })
    for (const [place, { entry, worldDate, status, events }] of entries.entries()) {
      if (worldDate && worldDate !== entries[place - 1]?.worldDate) terminal.print(worldDate)
      const struck = status === 'done' ? '' : `[${terminal.translator.t(`journal.${status}`)}] `
      const told = events.join(`\n${' '.repeat(8)}`) || terminal.translator.t('journal.nothing')
      terminal.print(`${String(entry).padStart(6)}  ${struck}${told}`)
    }
  })
}
