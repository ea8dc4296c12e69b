import { checkFile } from '@main/campaign/checks/check'
import { expect, test } from 'vitest'
import { fixture, newFile, play } from '../support/files'
import { anne, mark } from '../support/game'
import { summaryOf } from '../support/summary'
import { expectCrew, importing, refusalOfImport, saved } from './support'

const sheet = (file, name = 'Anne') => summaryOf(file.campaign, name)

test('an import is one step of undo, with the skills that it added', async () => {
  const file = newFile()
  const before = file.campaign
  await importing(file, [fixture('parties', 'crew.csv'), saved('Skill,Section\nKnots,Rigging')])
  expect(file.campaign.ruleset.skills.at(-1).name).toBe('Knots')
  play(file, { do: 'undo' })
  expect(file.campaign).toEqual(before)
  play(file, { do: 'redo' })
  expectCrew(file.campaign)
  expect(checkFile(file.path)).toBe(1)
})

test('a skill at 0 is not circled, and the preview says so', async () => {
  const file = newFile()
  const { notes } = await importing(file, saved('Skill,Anne\nBrawl,0*\nHunt,x\nKGB,1*'))
  expect(sheet(file).marked).toEqual(['KGB'])
  expect(notes).toEqual([
    'party.csv, cell B2: Not marked as written. Anne has Brawl at 0. Only training takes it to 1.',
    'party.csv, cell B3: Not marked as written. Anne has Hunt at 0. Only training takes it to 1.',
  ])
})

test.each([0, 1, 2])('%i specialities are all read', async (count) => {
  const names = ['Hooks', 'Stools'].slice(0, count)
  const specialities = names.map((name) => ({ name, skill: 'Brawl', level: 1 }))
  const csv = ['Skill,Anne', ...names.map((name) => `Brawl: ${name},1`), 'XP,1'].join('\n')
  const json = (specialities) => JSON.stringify({ characters: [{ name: 'Anne', specialities }] })
  for (const content of [csv, json(specialities), json(count < 2 ? specialities[0] : specialities)]) {
    const file = newFile()
    await importing(file, saved(content))
    expect(Object.keys(sheet(file).levels)).toEqual(names.map((name) => `Brawl: ${name}`))
  }
})

test('the preview names whatever could not be placed', async () => {
  const csv = 'Skill,Anne,\nBrawl,4,7\nFavourite drink,rum,\nAsk before raising these.,,\n,3,\nLevel,2,'
  const { notes } = await importing(newFile(), saved(csv))
  expect(notes).toEqual([
    'party.csv, column C: “7” could not be placed.',
    'party.csv, cell B3: “Favourite drink” was left out: this game has nothing of that name, and “rum” is not a level.',
    'party.csv, row 4: “Ask before raising these.” could not be placed.',
    'party.csv, row 5: “3” could not be placed.',
    'party.csv, cell B6: Level has no place in this game.',
  ])
})

test.each(['brawl ', 'Bagarre'])(
  'a skill that comes again as “%s” is a conflict, and nothing is written',
  async (twin) => {
    const file = newFile()
    expect(await refusalOfImport(file, saved(`Skill;Anne\nKnots;1\nBrawl;3\n${twin};4`))).toBe(
      'Anne has Brawl twice: 3 (party.csv, cell B3) and 4 (party.csv, cell B4). Keep one of them.',
    )
    expect(file.journal.nextNumber()).toBe(1)
  },
)

test('an unknown skill is added, matched or left out', async () => {
  const file = newFile()
  const path = saved('Skill,Anne\nBrawll,3*\nBrawll: Hooks,1\nPilotng,2\nKnots,5\nLookout,1')
  const choices = [
    { name: 'Brawll', as: 'Brawl' },
    { name: 'Knots', as: null },
  ]
  const { skills } = await importing(file, path, { skills: choices })
  expect(skills).toMatchObject([
    { name: 'Brawll', fate: 'matched' },
    { name: 'Pilotng', fate: 'added', near: { en: 'Piloting', fr: 'Pilotage [Piloting]' } },
    { name: 'Knots', fate: 'left-out' },
    { name: 'Lookout', fate: 'matched', near: { en: 'Look-Out', fr: 'Vigie [Look-Out]' } },
  ])
  expect(sheet(file).levels).toEqual({ Brawl: 3, 'Brawl: Hooks': 1, Pilotng: 2, 'Look-Out': 1 })
  expect(sheet(file).marked).toEqual(['Brawl'])
})

test('a character who is already there changes only when chosen, and only in what the file says', async () => {
  const file = newFile('zebra-island', anne('add-character', { xp: 5, skills: { Brawl: 2, Hunt: 3 } }), mark('Brawl'))
  const path = saved('Skill,anne,Bo\nBrawl,4,1\nHunt,,2')
  await importing(file, path)
  expect(sheet(file).levels).toEqual({ Brawl: 2, Hunt: 3 })

  const { changes } = await importing(file, path, { update: ['Anne'] })
  expect(changes).toHaveLength(2)
  expect(sheet(file)).toMatchObject({ xp: 5, levels: { Brawl: 4, Hunt: 3 }, marked: [] })

  const entries = file.journal.nextNumber()
  await importing(file, path, { update: 'everyone' })
  expect(file.journal.nextNumber()).toBe(entries)
})
