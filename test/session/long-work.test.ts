import { isLong, prepareViews } from '@main/session/long-work'
import { CampaignSession } from '@main/session/session'
import { partyView } from '@main/views/party'
import { JOBS } from '@main/worker/jobs'
import { setImmediate } from 'node:timers'
import { expect, test, vi } from 'vitest'
import { newFile, play } from '../support/files'
import { anne, bob, mark, pirate } from '../support/game'

const SKILLS = ['Brawl', 'KGB', 'Hunt', 'Command', 'Piloting', 'Balistics', 'Look-Out', 'Boarding!']
const eightMarks = [
  anne('correct', { xp: 7, skills: Object.fromEntries(SKILLS.map((skill, place) => [skill, 9 - place])) }),
  ...SKILLS.map((skill) => mark(skill)),
  anne('order', { best: true }),
]

test('only the steps that can take long leave the main process', () => {
  const file = newFile('zebra-island', anne('add-character'))
  const batch = (length) => ({ do: 'batch', steps: Array(length).fill(mark('Brawl')) })
  const steps = [mark('Brawl'), batch(30), batch(1000), { do: 'take-back', entry: 1 }, { do: 'validate-all' }]
  const long = () => steps.map((step) => isLong(step, file))
  expect(long()).toEqual([false, false, true, false, false])
  file.write(() => play(file, ...Array(100).fill(anne('order', { best: true }))))
  expect(long()).toEqual([false, false, true, true, false])
  play(file, ...eightMarks)
  expect(long()).toEqual([false, false, true, true, true])
})

test('other work gets a turn while a large party is viewed', async () => {
  const crew = Array.from({ length: 9 }, (_, seat) => ({ do: 'add-character', character: `P${seat}` }))
  const { campaign } = pirate({}, ...crew)
  const viewed = new Set()
  for (const character of Object.values(campaign.characters)) {
    const { levels, name } = character
    Object.defineProperty(character, 'levels', { get: () => viewed.add(name) && levels })
  }
  setImmediate(() => viewed.add('the window'))
  await prepareViews(campaign)
  expect([...viewed].slice(-4)).toEqual(['P6', 'the window', 'P7', 'P8'])
})

test('a hard best order is asked of the worker once, and the view shows its answer', async () => {
  const { campaign } = pirate({}, ...eightMarks, anne('correct', { xp: 6 }), bob('add-character'))
  const worker = vi.fn(async () => [['hunt', 'kgb']])
  await prepareViews(campaign, worker)
  const reread = structuredClone(campaign)
  await prepareViews(reread, worker)
  expect(worker.mock.calls.map(([job, { questions }]) => [job, questions.length])).toEqual([['slowParts', 1]])
  const [first, second] = partyView(reread).characters[0].progress.tries
  expect([first.subject.id, second.subject.id]).toEqual(['hunt', 'kgb'])
})

test('a player’s long step is taken on the worker, and a retry rolls nothing', async () => {
  const file = newFile('zebra-island', anne('add-character'), ...eightMarks)
  const elsewhere = vi.fn(async (job, input) => JOBS[job](structuredClone(input)))
  const session = new CampaignSession(file, { elsewhere })
  const [character] = Object.keys(file.campaign.characters)
  const gm = session.subscribe({ role: 'gm' }, () => {})
  const step = { do: 'validate-all', character }
  const request = { id: 'tap', character, step, terms: { validationOf: 1 }, seen: file.revision }
  const { events } = await session.submitForPlayer(request)
  expect(elsewhere.mock.calls[0][0]).toBe('takePlayerStep')
  const { rolls } = gm.view.characters[0].progress
  expect(rolls.length).toBeGreaterThan(0)
  expect((await session.submitForPlayer(request)).events).toEqual(events)
  expect(gm.view.characters[0].progress.rolls).toEqual(rolls)
})
