import { id, line } from '@shared/schema/fields'
import * as z from 'zod'
import { gamesOf, historyPage, ledgerPage } from '../../campaign/history'
import { storyOf } from '../../campaign/past'
import { runJob } from '../../worker/run'
import { nothing, type Handlers } from './handler'

const figure = z.object({
  kind: z.enum(['trait', 'attribute', 'pool', 'xp', 'purse', 'fame', 'level']),
  id: id.optional(),
})

export const historyRequests = {
  history: [
    z.object({ character: id, subject: id, type: id, game: z.int(), search: line, before: z.int() }).partial(),
    (desk, filter) => desk.read((file) => historyPage(file, filter)),
  ],
  ledger: [
    z.object({ character: id, before: z.int().optional(), balance: z.int().optional() }),
    (desk, place) => desk.read((file) => ledgerPage(file, place)),
  ],
  story: [
    z.object({ character: id, figure }),
    (desk, { character, figure }) => desk.read((file) => storyOf(file, character, figure)),
  ],
  games: [nothing, (desk) => desk.read(gamesOf)],
  partyAfter: [
    z.int().min(1),
    (desk, game) => runJob('partyAfter', { path: desk.file.path, game }, desk.begin('partyAfter')),
  ],
  growth: [nothing, (desk) => runJob('growth', desk.file.path, desk.begin('growth'))],
} satisfies Partial<Handlers>
