// Commit 30eabd3 made items.campaign from items.jsonl, and gave the answers to take-backs below. It is never made again.
import { checkFile } from '@main/campaign/checks/check'
import { itemsIn } from '@main/rules/model/field-values'
import { findOwner } from '@main/rules/model/names'
import { everySheet } from '@main/rules/model/party'
import { copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture, open, play, refusalOf, scratch } from '../support/files'
import { copyOf } from '../support/releases'
import { itemInWords } from '../support/summary'

function migrated() {
  const path = scratch('items.campaign')
  copyFileSync(fixture('migration', 'items.campaign'), path)
  return open(path)
}

const itemsOf = (sheet) => ['gear', 'weapons'].flatMap((id) => itemsIn(sheet, { id }))
const inWords = ({ campaign }) => everySheet(campaign).map((sheet) => itemsOf(sheet).map(itemInWords).join(', '))
const idOf = ({ campaign }, owner, item) => itemsOf(findOwner(campaign, owner)).find(({ name }) => name === item).id
const TODAY = ['Rope ×2, Lamp ×1', 'Chart ×1, Torch ×1, Sword ×2', 'Lantern ×1 Brass', '']

test('two laptops give the items and the holding of one campaign the same ids', () => {
  const [desk, laptop] = [migrated(), migrated()]
  expect(inWords(desk)).toEqual(TODAY)
  expect(Object.values(desk.campaign.holdings)).toMatchObject([{ name: 'Chest', kind: 'chest' }])
  expect(laptop.campaign).toEqual(desk.campaign)
  expect(checkFile(desk.path)).toBeGreaterThan(0)
})

test('an item has one id along the journal, through a new name, a gift and a take-back', () => {
  const file = migrated()
  const [today, lantern] = [file.campaign, idOf(file, 'Chest', 'Lantern')]
  for (let left = 19; left > 0; left--) play(file, { do: 'undo' })
  expect(inWords(file)).toEqual(['Lamp ×1'])
  expect(idOf(file, 'Anne', 'Lamp')).toBe(lantern)
  for (let left = 19; left > 0; left--) play(file, { do: 'redo' })
  expect(file.campaign).toEqual(today)
})

test.each([
  [4, { 0: 'Rope ×1, Lamp ×1' }],
  [6, { 0: 'Rope ×3, Lamp ×1' }],
  [8, { 0: 'Rope ×2' }],
  [9, { 0: 'Lantern ×1 Brass, Rope ×2, Lamp ×1', 2: '' }],
  [12, {}],
  [13, { 0: 'Rope ×2, Lamp ×1, Sword ×1 1d8+3', 1: 'Chart ×1, Torch ×1, Sword ×1' }],
  [14, { 1: 'Torch ×1, Sword ×2' }],
  [21, { 1: 'Chart ×1, Sword ×2', 3: 'Torch ×1' }],
])('taking back entry %i changes what it did, and nothing else', (entry, changed) => {
  const file = migrated()
  const sword = idOf(file, 'Bo', 'Sword')
  play(file, { do: 'edit-item', character: 'Bo', list: 'Weapons', item: 'Sword', details: { Skill: '' } })
  play(file, { do: 'take-back', entry })
  expect(inWords(file)).toEqual(Object.assign([...TODAY], changed))
  expect(idOf(file, 'Bo', 'Sword')).toBe(sword)
})

test('the sword that another was merged into can be taken back, and what later entries need cannot', () => {
  const file = migrated()
  const verdicts = [7, 10, 11].map((entry) => refusalOf(() => play(file, { do: 'take-back', entry })))
  expect(verdicts).toEqual(['later-entry-depends', 'later-entry-depends', 'accepted'])
  expect(itemsOf(findOwner(file.campaign, 'Bo')).at(-1)).toMatchObject({ name: 'Sword', quantity: 1 })
})

test('a take-back that changes what an heir holds leaves stacked what the old rule stacked', () => {
  const file = open(copyOf(fixture('releases', '30eabd3', 'zebra-island.campaign')))
  const heldBy = (name, id) => itemsIn(findOwner(file.campaign, name), { id }).map(itemInWords)
  const gear = heldBy('Anne', 'gear')
  expect(gear).toContain('Rope ×4 Tarred')
  play(file, { do: 'take-back', entry: 42 })
  expect([heldBy('Anne', 'gear'), heldBy('Anne', 'weapons')]).toEqual([gear, ['Sword ×1 1d8+3', 'Sword ×1 2d4']])
})
