import { refuse } from '@shared/refusal'
import { count, id } from '@shared/schema/fields'
import { parseStep } from '@shared/schema/steps'
import * as z from 'zod'
import { habitsOf } from '../../campaign/past'
import { decide } from '../../rules/decide'
import { typedDice } from '../../rules/dice'
import { previewOf } from '../../views/party'
import { runJob } from '../../worker/run'
import { houseRules, nothing, type Handlers } from './handler'

const step = z.unknown().transform(parseStep)

export const playRequests = {
  step: [z.object({ step, seen: z.string() }), (desk, { step, seen }) => desk.apply(step, seen)],
  preview: [
    step,
    (desk, step) =>
      desk.read(({ campaign, journal }) => {
        if (step.do === 'undo' || step.do === 'redo' || step.do === 'take-back')
          refuse('unknown-step', { step: step.do })
        // It is given no dice, so a preview cannot show how a roll would fall.
        return previewOf(campaign, decide(campaign, step, journal.nextNumber(), typedDice([])))
      }),
  ],
  portrait: [id, ({ file }, character) => file.campaign.portraits[character] ?? null],
  advice: [count, (desk, award) => runJob('advice', { campaign: desk.file.campaign, award }, desk.begin('advice'))],
  habits: [nothing, (desk) => desk.read(habitsOf)],
  forecast: [
    z.object({ games: z.int().min(1).max(100), award: count, marks: z.number().min(0).max(50), houseRules }),
    (desk, terms) =>
      runJob('forecast', { campaign: desk.file.campaign, terms }, desk.begin(`forecast ${terms.houseRules.length}`)),
  ],
} satisfies Partial<Handlers>
