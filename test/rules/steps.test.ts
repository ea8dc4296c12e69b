import { expect, test } from 'vitest'
import { anne, mark, pirate } from '../support/game'

test.each([
  [null, 'The whole of it must be a JSON object, not null.'],
  [{}, 'do is missing.'],
  [{ do: 'constructor' }, 'There is no step called “constructor” here.'],
  [{ do: 'batch', steps: [{ do: 'undo' }] }, 'There is no step called “undo” here.'],
  [{ do: 'batch', steps: [] }, 'steps cannot be empty.'],
  [{ do: 'award', xp: '3' }, 'xp must be a whole number, not "3".'],
  [{ do: 'award', xp: 1e300 }, 'xp must be at most'],
  [{ do: 'award', xp: 1, charactr: 'Anne' }, 'charactr is not a known field.'],
  [{ do: 'end-game', absent: 'Anne' }, 'absent must be a list, not "Anne".'],
  [{ do: 'end-game', date: '2026-02-30' }, 'date must be a date such as 2026-12-25, not "2026-02-30".'],
  [{ do: 'phase', phase: 'nap' }, 'phase must be one of adventure, combat, rest, not "nap".'],
  [mark(' '), 'skill cannot be empty.'],
  [mark('x'.repeat(121)), 'skill is longer than the limit of 120.'],
  [mark('\ud800'), 'skill holds a character that cannot be shown.'],
  [anne('correct', { skills: { Brawl: -1 } }), 'skills.Brawl must be at least 0, not -1.'],
  [anne('correct', JSON.parse('{"skills": {"__proto__": 1}}')), '__proto__'],
  [anne('correct', { specialities: [{ name: 'Hooks' }] }), 'specialities[0].level is missing.'],
  [anne('validate', { skill: 'Brawl', dice: [2.5] }), 'dice[0] must be a whole number, not 2.5.'],
  [anne('attendance', { absent: 1 }), 'absent must be true or false, not 1.'],
  [anne('portrait', { picture: 'data:image/svg+xml;base64,AAAA' }), 'picture must be a PNG, JPEG or WebP picture'],
])('a malformed step is refused with its place and cause (%#)', (step, message) => {
  expect(pirate({}).refusal(step)).toContain(message)
})

test('so is a value nested beyond all reason', () => {
  const xp = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000))
  expect(pirate({}).refusal({ do: 'award', xp })).toContain('xp must be a whole number')
})

test('names match whatever their case, spacing, composition of accents or apostrophe', () => {
  const game = pirate({}, { do: 'add-character', character: "Zoé d'Ys" })
  expect(game.play({ do: 'award', xp: 1, character: ' ZOE\u0301  D’YS' })).toEqual(["Zoé d'Ys is awarded 1 XP"])
})
