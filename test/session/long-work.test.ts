import { isLong, buildSlowViews } from '@main/session/long-work'
import { setImmediate } from 'node:timers'
import { expect, test } from 'vitest'
import { newFile, play } from '../support/files'
import { anne, bob, mark, pirate } from '../support/game'

test('only the steps that can take long leave the main process', () => {
  const file = newFile('zebra-island', anne('add-character'))
  const batch = (length) => ({ do: 'batch', steps: Array(length).fill(mark('Brawl')) })
  const steps = [mark('Brawl'), batch(30), batch(1000), { do: 'take-back', entry: 1 }, { do: 'validate-all' }]
  const long = () => steps.map((step) => isLong(step, file))
  expect(long()).toEqual([false, false, true, false, false])
  file.write(() => play(file, ...Array(100).fill(anne('order', { best: true }))))
  expect(long()).toEqual([false, false, true, true, true])
})

test('other work gets a turn between one best order and the next', async () => {
  const game = pirate({}, bob('add-character'), anne('order', { best: true }), bob('order', { best: true }))
  const viewed = new Set()
  for (const character of Object.values(game.campaign.characters)) {
    const { levels, name } = character
    Object.defineProperty(character, 'levels', { get: () => viewed.add(name) && levels })
  }
  setImmediate(() => viewed.add('the window'))
  await buildSlowViews(game.campaign)
  expect([...viewed]).toEqual(['Anne', 'the window', 'Bob'])
})
