// The shapes that GMs and players really keep: blocks, pairs, helper columns and side tables.
import { everyone } from '@main/rules/party'
import { english } from '@shared/text'
import * as fc from 'fast-check'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture, newFile } from '../support/files'
import { expectParty } from '../support/summary'
import { importing, prepared, saved } from './support'

const EXPECTED = JSON.parse(readFileSync(fixture('spreadsheets', 'expected.json'), 'utf8'))

test.each(Object.keys(EXPECTED))('%s gives its party, and nobody else', async (name) => {
  const { rules, expect: party } = EXPECTED[name]
  const file = newFile(rules)
  await importing(file, fixture('spreadsheets', name))
  expect(everyone(file.campaign).map(({ name }) => name)).toEqual(Object.keys(party))
  expectParty(file.campaign, party)
})

const levelsIn = ({ characters }) =>
  Object.fromEntries(
    characters.map(({ name, values }) => [
      name,
      Object.fromEntries(values.map(({ label, value }) => [english(label), value])),
    ]),
  )

test('a list of skills loses no name', async () => {
  const { skills, notes } = await importing(newFile('brp'), fixture('spreadsheets', 'skill-list-loses-names.csv'))
  expect(skills.map(({ name }) => name)).toEqual(['Bluff', 'Lore: Dragons', 'Lore: Herbs', 'Swim'])
  expect(notes).toEqual([expect.stringContaining('“Con”'), expect.stringContaining('“Education”')])
})

test('a cell that says more gives its leading number, and a bad one costs nobody else', async () => {
  const preview = await importing(newFile('brp'), saved('Skill,A,B,C\nListen,45 (+5),60/30/12,32.5\nDarts,lots,3,'))
  expect(levelsIn(preview)).toEqual({ A: { Listen: 45 }, B: { Listen: 60, Darts: 3 }, C: { Listen: 32 } })
  expect(preview.notes).toHaveLength(4)
})

test('a printed sheet is read by its labels', async () => {
  const file = newFile('d100-failure')
  const rows = [
    'Name:,Wren,,Player:,Sam',
    '',
    'Strength (STR),12,60,,□ Alertness (20%),40%',
    'HP,9,,,☑ Search (20%),50%',
    'Willpower (WP),8',
  ]
  await importing(file, saved(rows.join('\n')))
  expectParty(file.campaign, {
    Wren: { attributes: { STR: 12 }, levels: { Alertness: 40, Search: 50 }, marked: ['Search'] },
  })
})

test.each([
  ['Name,Ada\nSkill,Was,Now\nDarts,3,4', 1, { Ada: { Darts: 4 } }],
  ['Name,Ada\nSkill,Base,Points\nDarts,20,5', 0, { Ada: { Darts: 20 } }],
  ['Name,Ada\nDarts,30', 0, { Ada: { Darts: 30 } }],
  ['Name,Darts\nAda,30', 1, { Ada: { Darts: 30 } }],
  ['Skill,Ada\nDarts,3\nDarts,4', 0, { Ada: { Darts: 4 } }],
  ['Skill,Ada\nDarts,3\n\nCrew,Bo\nListen,4', 0, { Ada: { Darts: 3 }, Bo: { Listen: 4 } }],
])('%j is a question, which answer %i settles', async (csv, answer, party) => {
  const [file, path] = [newFile('brp'), saved(csv)]
  const { preview, step } = await prepared(file, path)
  expect([step, preview.questions.length]).toEqual([null, 1])
  const readings = [{ pointers: preview.questions[0].answers[answer].pointers }]
  expect(levelsIn(await importing(file, path, { readings }))).toEqual(party)
})

test('what the GM points at serves for the next file of that template', async () => {
  const sheet = (name, level) => saved(`Who,${name}\nPlayer,\nAge,\nSTR,\nDEX,\n\nDarts,pub,${level}`)
  const cell = (row, column, role) => ({ area: { top: row, bottom: row, left: column, right: column }, role })
  const file = newFile('brp')
  const [{ template }] = (await prepared(file, sheet('Ada', 30))).preview.sources[0].tabs
  const readings = [{ template, pointers: [cell(0, 1, 'character'), cell(6, 0, 'skill'), cell(6, 2, 'value')] }]
  const preview = await importing(file, sheet('Bo', 45), { readings })
  expect(levelsIn(preview)).toEqual({ Bo: { Darts: 45 } })
  const taken = preview.sources[0].tabs[0].cells.filter(({ role }) => ['character', 'skill', 'value'].includes(role))
  expect(taken.map(({ text, role }) => `${text} ${role}`)).toEqual(['Bo character', 'Darts skill', '45 value'])
})

const SKILLS = ['Listen', 'Charm', 'Darts', 'Library Use', 'Dodge', 'Knots', 'Occult', 'Sail']
const NAMES = ['Odile', 'Tobias', 'Mark', 'Anne la Rouge']
const CLUTTER = [
  [
    ['Weapon', 'Range', 'Ammo'],
    ['Revolver', 15, 6],
  ],
  [
    ['Name', 'Qty', 'Price'],
    ['Lantern', 2, 5],
    ['Rope', 1, 3],
  ],
  [
    ['Ship', 'Hull', 'Sails'],
    ['Heron', 12, 3],
  ],
  [['Roll low, and tick what you used.']],
]
const HELPERS = [
  [['Value'], (level) => [level]],
  [['Regular', 'Half', 'Fifth'], (level) => [level, level >> 1, Math.floor(level / 5)]],
  [['Base', 'Points', 'Total'], (level) => [5, level - 5, level]],
  [['Base', 'Career', 'Hobby', 'Total'], (level) => [5, level - 7, 2, level]],
]

/** Each gives the blocks of a party, where `level` takes a name and a skill. */
const SHAPES = [
  (names, groups, level) =>
    groups.map((skills, index) => {
      const order = index % 2 ? names.toReversed() : names
      return [['Skill', ...order], ...skills.map((skill) => [skill, ...order.map((name) => level(name, skill))])]
    }),
  (names, groups, level) =>
    groups.map((skills) => [
      ['Character', ...skills],
      ...names.map((name) => [name, ...skills.map((skill) => level(name, skill))]),
    ]),
  (names, groups, level, [headings, cells]) =>
    groups.map((skills) => [
      ['Character', 'Skill', ...headings],
      ...names.flatMap((name) => skills.map((skill) => [name, skill, ...cells(level(name, skill))])),
    ]),
  (names, groups, level, [headings, cells]) =>
    names.map((name) => [
      ['Name', name],
      ['Skill', ...headings],
      ...groups.flat().map((skill) => [skill, ...cells(level(name, skill))]),
    ]),
]

/** Shelves of blocks side by side, one under the other. */
function laidOut(blocks, perShelf, gap) {
  const rows = []
  for (let first = 0; first < blocks.length; first += perShelf) {
    const top = rows.length && rows.length + gap
    let left = 0
    for (const block of blocks.slice(first, first + perShelf)) {
      block.forEach((cells, row) => cells.forEach((cell, column) => ((rows[top + row] ??= [])[left + column] = cell)))
      left += Math.max(...block.map(({ length }) => length)) + gap
    }
  }
  return Array.from(rows, (cells = []) => Array.from(cells, (cell = '') => `"${cell}"`).join()).join('\n')
}

test('a party laid out at random gives that party or a question, and never another', async () => {
  const [file, path] = [newFile('d100-investigators'), saved('')]
  const layouts = fc.record({
    names: fc.shuffledSubarray(NAMES, { minLength: 1 }),
    skills: fc.shuffledSubarray(SKILLS, { minLength: 2 }),
    levels: fc.array(fc.integer({ min: 10, max: 99 }), { minLength: 32, maxLength: 32 }),
    shape: fc.constantFrom(...SHAPES),
    helpers: fc.constantFrom(...HELPERS),
    clutter: fc.array(fc.tuple(fc.constantFrom(...CLUTTER), fc.nat(4)), { maxLength: 3 }),
    perShelf: fc.integer({ min: 1, max: 3 }),
    gap: fc.integer({ min: 1, max: 2 }),
  })
  const outcomes = []
  const property = fc.asyncProperty(
    layouts,
    async ({ names, skills, levels, shape, helpers, clutter, perShelf, gap }) => {
      const level = (name, skill) => levels[NAMES.indexOf(name) * SKILLS.length + SKILLS.indexOf(skill)]
      const blocks = shape(
        names,
        [skills.slice(0, 3), skills.slice(3)].filter(({ length }) => length),
        level,
        helpers,
      )
      for (const [block, position] of clutter) blocks.splice(position, 0, block)
      const csv = laidOut(blocks, perShelf, gap)
      writeFileSync(path, csv)
      const { preview } = await prepared(file, path)
      outcomes.push(preview.questions.length === 0)
      const party = names.map((name) => [name, Object.fromEntries(skills.map((skill) => [skill, level(name, skill)]))])
      if (outcomes.at(-1)) expect(levelsIn(preview), `\n${csv}\n`).toEqual(Object.fromEntries(party))
    },
  )
  await fc.assert(property, { seed: 16, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) })
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(outcomes.length * 0.9)
})

test('beside one character’s form, a table under Name is no party', async () => {
  const csv = 'Name,Ada\nSkill,Value\nListen,50\n\nName,Bought,XP\nCold,No,3\nPoison,Yes,1'
  expect(levelsIn(await importing(newFile('brp'), saved(csv)))).toEqual({ Ada: { Listen: 50 } })
})
