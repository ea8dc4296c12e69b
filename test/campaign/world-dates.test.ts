import { gamesOf, historyPage } from '@main/campaign/history/history'
import { expect, test } from 'vitest'
import { newFile, play } from '../support/files'
import { anne, endGame } from '../support/game'

test('entries and games are dated in the world, also before the calendar was given', () => {
  const file = newFile()
  const days = (days) => ({ do: 'pass-days', days })
  file.write(() => play(file, anne('add-character'), days(3), endGame(), days(50), { do: 'undo' }))
  expect(gamesOf(file).map(({ worldDate }) => worldDate)).toEqual([null, null])

  file.write(() => play(file, { do: 'set-calendar', date: '1720-02-28' }, days(2), anne('pay', { amount: 1 })))
  expect(gamesOf(file).map(({ worldDate }) => worldDate.fr)).toEqual(['28 février 1720', '1er mars 1720'])
  expect(historyPage(file, {}).rows.map(({ number, worldDate }) => [number, worldDate.en])).toEqual([
    [7, 'March 1, 1720'],
    [6, 'February 28, 1720'],
    [5, 'February 28, 1720'],
    [4, 'February 28, 1720'],
    [3, 'February 28, 1720'],
    [2, 'February 25, 1720'],
    [1, 'February 25, 1720'],
  ])
})
