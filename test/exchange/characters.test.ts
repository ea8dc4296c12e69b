import { evaluateBase } from '@main/exchange/characters/formula'
import { expect, test } from 'vitest'
import { fixture, newFile } from '../support/files'
import { summaryOf } from '../support/summary'
import { importing, refusalOfImport, saved } from './support'

const json = (data) => saved(JSON.stringify(data), 'actor.json')

async function imported(rules, name) {
  const file = newFile(rules)
  const { characters, notes } = await importing(file, fixture('characters', name))
  const neverMarked = file.campaign.ruleset.skills.filter((skill) => skill.neverMarked).map((skill) => skill.name)
  return { ...summaryOf(file.campaign, characters[0].name), notes, neverMarked }
}

test('a CoC7 actor’s skills are their value, or else their base and adjustments', async () => {
  const sheet = await imported('d100-investigators', 'coc7-actor.json')
  expect(sheet.levels).toEqual({
    'Map Reading': 62,
    Ducking: 42,
    'Language (Breton)': 80,
    Rowing: 40,
    'Forbidden Lore': 3,
  })
  expect(sheet.attributes).toEqual({ STR: 45, DEX: 65, EDU: 80, Sanity: 58, Luck: 40 })
  expect(sheet).toMatchObject({ marked: ['Map Reading'], neverMarked: ['Forbidden Lore'] })
  expect(sheet.notes).toEqual([
    'coc7-actor.json, items[5]: Dowsing was left out, because “1d10” gives no level.',
    'coc7-actor.json: Quartermaster does not keep these: weapon, hp.',
    'coc7-actor.json, items[4]: Not marked as written. Forbidden Lore never takes a tick.',
  ])
})

test('a brp actor’s skills are the sum of their parts', async () => {
  const sheet = await imported('brp', 'brp-actor.json')
  expect(sheet.levels).toEqual({ Tracking: 41, Standing: 15 })
  expect(sheet).toMatchObject({ attributes: { INT: 14 }, marked: ['Tracking'], neverMarked: ['Standing'], notes: [] })
})

test('an old dragonbane actor is recognised without its system’s name', async () => {
  const sheet = await imported('d20-marks', 'dragonbane-old-actor.json')
  expect(sheet.levels).toEqual({ Slings: 12, Haggling: 7, Wading: 5, Whittling: 4 })
  expect(sheet).toMatchObject({ attributes: { AGL: 15, WIL: 9 }, marked: ['Slings', 'Wading'] })
})

test('a deltagreen agent keeps its typed skills, even two without a label', async () => {
  const sheet = await imported('d100-failure', 'deltagreen-actor.json')
  expect(sheet.levels).toEqual({
    Filing: 60,
    'Night Driving': 30,
    Uncanny: 2,
    'Craft (Bookbinding)': 40,
    Science: 20,
    'Science 2': 30,
  })
  expect(sheet).toMatchObject({
    attributes: { Sanity: 55 },
    marked: ['Craft (Bookbinding)', 'Filing'],
    neverMarked: ['Uncanny'],
  })
})

test('a Dhole’s House investigator keeps the points in empty slots', async () => {
  const sheet = await imported('d100-investigators', 'dholes-house.json')
  expect(sheet.levels).toEqual({
    Eavesdropping: 45,
    'Art/Craft (Engraving)': 55,
    'Art/Craft': 5,
    'Art/Craft 2': 25,
    Darts: 30,
  })
  expect(sheet.attributes).toEqual({ STR: 50, INT: 70, Luck: 35, Sanity: 60 })
  expect(sheet.notes.at(-1)).toBe('dholes-house.json: Quartermaster does not keep these: Birthplace, Move.')
})

const darts = { name: 'Darts', value: '30' }
test.each([
  [undefined, {}],
  [null, {}],
  [darts, { Darts: 30 }],
  [[darts], { Darts: 30 }],
])('an investigator’s skills may be %j', async (Skill, levels) => {
  const file = newFile('d100-investigators')
  await importing(file, json({ Investigator: { PersonalDetails: { Name: 'Ada' }, Skills: { Skill } } }))
  expect(summaryOf(file.campaign, 'Ada').levels).toEqual(levels)
})

test('several files are one import', async () => {
  const file = newFile('d100-investigators')
  const paths = ['coc7-actor.json', 'dholes-house.json', 'brp-actor.json'].map((name) => fixture('characters', name))
  const { characters, notes } = await importing(file, paths)
  expect(characters.map(({ name }) => name)).toEqual(['Odile Varnier', 'Émile Harrow', 'Tamsin Reed'])
  expect(notes).toContain('brp-actor.json: This was made for another game (brp).')
  expect(file.journal.nextNumber()).toBe(2)
})

test.each([
  [{ name: 'Ada', _stats: { systemId: 'other' } }, 'actor.json is not a Quartermaster party'],
  [{ _stats: { systemId: 'brp' } }, 'actor.json: the name “” cannot be empty.'],
  [{ version: 2, characters: [] }, 'actor.json comes from a newer Quartermaster'],
  [{ characters: [{ xp: 1 }] }, 'actor.json: characters[0].name is missing.'],
  [{ characters: [{ name: 'Ada', purse: 'lots' }] }, 'actor.json, characters[0].purse: “lots” is not a whole number.'],
])('%j is refused', async (data, message) => {
  expect(await refusalOfImport(newFile('brp'), json(data))).toContain(message)
})

test.each([
  ['05', 5],
  ['1/2*@DEX', 32],
  ['floor(@dex / 2)', 32],
  ['@DEX*2+1', 131],
  ['(@DEX + 5) / 2 - 10', 25],
  ['Math.ceil(@DEX/2)', 33],
  ['10%', 10],
  ['constructor(1)', undefined],
  ['@POW', undefined],
  ['1/0', 0],
  ['"text"', undefined],
  ['1d6', undefined],
  ['process.exit()', undefined],
])('the base %s is %s', (formula, base) => {
  expect(evaluateBase(formula, (name) => (name === 'dex' ? 65 : undefined))).toBe(base)
})
