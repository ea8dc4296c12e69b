// Sheets that are laid out for the eye. Only what the game knows, or the GM points at, may be taken from them.
import { pointedCells } from '@main/cli/import-options'
import { english } from '@shared/text'
import { expect, test } from 'vitest'
import { newFile } from '../support/files'
import { importing, prepared, refusalOfImport, saved, workbook } from './support'

const sheet = (label, name, level) =>
  [
    `${label},${name},,,,,,,Name,Att Bonus,,,,,,,Read the rules first.`,
    ',,,,,,,,,,,,,,Portrait',
    'STR,60,30,12,,,,,,,Ammunition',
    'DEX,50,25,10,,,,,,,,,Stat,Prof,Save',
    'Step one,Pick eight skills,,,,Scars,,,,,,,Str,1,2',
    `☑,Rowing,5,${level - 5},${level},,☐,Darts,pub,10,,10,,,,,,,Sold out`,
    '☐,Knots,20,,20,,☑,Chess,,1,30,31,,,,,,,,Page two',
    ',,,,,,,,,,,,,,,,,,,,Version 3',
  ].map((row) => row.split(','))

const book = (...rows) =>
  workbook({
    Front: sheet(...rows),
    Careers: [
      ['Skill', 'Sailor', 'Clerk'],
      ['Listen', 40, 10],
    ],
  })

const pointing = (...flags) => ({ readings: flags.reduce((all, flag) => pointedCells(`Front!${flag}`, all), []) })
const sheetsIn = ({ characters }) =>
  characters.map(({ name, values }) => [
    name,
    ...values.map(({ label, value, marks = 0 }) => `${english(label)} ${value}${'*'.repeat(marks)}`),
  ])

test('no heading on a printed sheet, or on its other tabs, becomes a character', async () => {
  const file = newFile('d100-investigators')
  expect(await refusalOfImport(file, await book('Who', 'Ada', 45))).toContain('Point at the cell that holds the name')
  const preview = await importing(file, await book('Character name:', 'Ada', 45))
  expect(sheetsIn(preview)).toEqual([['Ada', 'STR 60', 'DEX 50']])
})

test('skills that are pointed at find their totals, and take the boxes that are pointed at', async () => {
  const path = await book('Who', 'Ada', 45)
  const skills = ['B1=names', 'B6:B7=skills', 'H6:H7=skills']
  const read = async (...flags) => sheetsIn(await importing(newFile('d100-investigators'), path, pointing(...flags)))
  const front = ['Ada', 'STR 60', 'DEX 50']
  expect(await read(...skills)).toEqual([[...front, 'Rowing 45', 'Knots 20', 'Darts 10', 'Chess 31']])
  expect(await read(...skills, 'A6:A7=marks', 'G6:G7=marks')).toEqual([
    [...front, 'Rowing 45*', 'Knots 20', 'Darts 10', 'Chess 31*'],
  ])
})

test('a total that the other columns do not add up to is a question, and its cells are not yet left out', async () => {
  const { preview } = await prepared(newFile('brp'), saved('Name,Ada\nStat,Temp,Racial,Total\nSTR,68,1,3\nCON,41,0,2'))
  expect(preview.questions).toHaveLength(1)
  expect(preview.sources[0].tabs[0].cells.filter(({ role }) => role === 'ignored')).toEqual([])
})

test('a template with few known words is the same for every player, and differs from another', async () => {
  const file = newFile('brp')
  const templateOf = async (csv) => (await prepared(file, saved(csv))).preview.sources[0].tabs[0].template
  const form = (name, level, headings = 'Was,Now') => `Name,${name}\nSkill,${headings}\nDarts,3,${level}`
  const foreign = (name, level) => `Personaggio,${name}\nCittà,${name}ville\nFreccette,${level}`
  expect(await templateOf(form('Ada', 4))).toBe(await templateOf(form('Bo', 9)))
  expect(await templateOf(foreign('Ada', 4))).toBe(await templateOf(foreign('Bo', 9)))
  expect(await templateOf(form('Ada', 4))).not.toBe(await templateOf(form('Ada', 4, 'Now,Was')))
})
