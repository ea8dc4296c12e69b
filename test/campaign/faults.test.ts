import { checkFile } from '@main/campaign/checks/check'
import { rebuildSheets } from '@main/campaign/checks/rebuild'
import { CampaignFile } from '@main/campaign/file'
import { gamesOf, historyPage } from '@main/campaign/history/history'
import { campaignAfter } from '@main/campaign/history/checkpoints'
import { writeWhole } from '@main/system/files'
import { translatorFor } from '@main/system/translator'
import { asPhrase, attempt } from '@shared/refusal'
import Sqlite from 'better-sqlite3'
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newFile, open, play, playedFile, refusalOf, scratch, tamper } from '../support/files'
import { anne, endGame } from '../support/game'
import { summaryOf } from '../support/summary'

const pay = anne('pay', { amount: 1 })
const sql = (text) => (path) => tamper(path, text)
const replaceWith = (write) => (path) => (rmSync(path), write(path))
const onSheet = (edit) => sql(`UPDATE sheets SET json = ${edit} WHERE key LIKE 'characters/%'`)

function expectUntouched(path, work, code) {
  const bytes = readFileSync(path)
  expect(refusalOf(work)).toBe(code)
  expect(readFileSync(path).equals(bytes)).toBe(true)
}

test.each([
  ['empty', 'file-empty', (path) => truncateSync(path)],
  ['cut in its header', 'file-foreign', (path) => truncateSync(path, 10)],
  ['cut at a page', 'file-damaged', (path) => truncateSync(path, 8192)],
  ['short of one byte', 'file-damaged', (path) => truncateSync(path, readFileSync(path).length - 1)],
  ['overwritten past its header', 'file-damaged', (path) => writeFileSync(path, readFileSync(path).fill(7, 100))],
  ['a spreadsheet', 'file-foreign', (path) => writeFileSync(path, 'Name,Brawl\nAnne,4\n'.repeat(20))],
  ['another program’s database', 'file-foreign', replaceWith(sql('PRAGMA journal_mode = WAL; CREATE TABLE t (x)'))],
  ['newer', 'file-too-new', sql('PRAGMA user_version = 99')],
  ['of no format', 'file-damaged', sql('PRAGMA user_version = 0')],
  ['given a trigger', 'file-altered', sql('CREATE TRIGGER t AFTER INSERT ON journal BEGIN DELETE FROM sheets; END')],
  [
    'given a trigger with a name of SQLite’s own',
    'file-altered',
    sql(
      'PRAGMA writable_schema = ON; CREATE TRIGGER sqlite_stat1 AFTER INSERT ON journal BEGIN DELETE FROM sheets; END',
    ),
  ],
  ['given a view for a table', 'file-altered', sql("DROP TABLE origin; CREATE VIEW origin AS SELECT '{}' AS json")],
  ['without its revision', 'file-damaged', sql("UPDATE campaign SET revision = ''")],
  ['without its rules', 'sheets-wrong', sql("DELETE FROM sheets WHERE key = 'ruleset'")],
  ['in game 10¹⁵', 'sheets-wrong', sql("UPDATE sheets SET json = json_set(json, '$.game', 1e15) WHERE key = 'party'")],
  ['holding bad JSON', 'sheets-wrong', onSheet("'{'")],
  ['holding negative XP', 'sheets-wrong', onSheet(`json_set(json, '$.values."@kept-xp"', -1)`)],
  ['holding an id that objects inherit', 'sheets-wrong', onSheet("json_set(json, '$.levels.constructor', 1)")],
  [
    'holding a mark on no skill',
    'sheets-wrong',
    onSheet(
      "json_set(json, '$.progress.marks[0]', json_object('trait', 'nothing', 'skipped', json('false'), 'flat', json('false')))",
    ),
  ],
  [
    'holding a link for a portrait',
    'sheets-wrong',
    sql(`INSERT INTO sheets VALUES ('portraits/e1-1', '"file:///a.png"')`),
  ],
])('a file that is %s is refused as %s, and left byte for byte', (_, code, spoil) => {
  const path = playedFile()
  spoil(path)
  expectUntouched(path, () => open(path), code)
  expectUntouched(path, () => checkFile(path), code)
})

test('a missing file and a folder are told apart, and nothing is created', () => {
  const path = scratch('missing.campaign')
  expect([path, dirname(path)].map((path) => refusalOf(() => open(path)))).toEqual(['file-missing', 'file-is-folder'])
  expect(readdirSync(dirname(path))).toEqual([])
})

test('a database tool’s statistics do no harm, and its WAL mode is taken off', () => {
  const path = playedFile()
  tamper(path, 'ANALYZE; PRAGMA journal_mode = WAL')
  expect(checkFile(path)).toBe(3)
  expect(open(path).db.pragma('journal_mode', { simple: true })).toBe('delete')
})

describe('a journal that lies', () => {
  const changes = (...list) => JSON.stringify(list)

  test.each([
    ['changes', 'not JSON', 'file-damaged'],
    ['changes', changes({ path: [] }), 'file-damaged'],
    ['changes', changes({ path: ['__proto__', 'spoilt'], before: 1 }), 'journal-broken'],
    ['changes', changes({ path: ['ruleset', 'skills', 'length'], before: 4e9, after: 20 }), 'journal-broken'],
    ['changes', changes({ path: ['characters', 'nobody', 'purse'], before: 1 }), 'journal-broken'],
    ['changes', changes({ path: ['party', 'day'], before: 7, after: 9 }), 'journal-broken'],
    ['changes', changes({ path: ['party', 'day'], before: 'soon', after: 0 }), 'journal-broken'],
    ['changes', changes({ path: ['characters', 'e1-1', 'xp'], after: { kept: 0, fresh: 3 } }), 'journal-broken'],
    ['changes', changes({ path: ['holdings'], after: {} }), 'journal-broken'],
    ['events', '[{"type":"raised","character":{"id":"../x","name":"Anne"}}]', 'file-damaged'],
    ['at', 'yesterday', 'file-damaged'],
  ])('with %s of %s is neither undone, taken back nor passed by the check', (column, value, code) => {
    const path = playedFile()
    tamper(path, `UPDATE journal SET ${column} = ? WHERE number = 3`, value)
    const file = open(path)
    expectUntouched(path, () => play(file, { do: 'undo' }), code)
    expectUntouched(path, () => play(file, { do: 'take-back', entry: 2 }), code)
    expectUntouched(path, () => checkFile(path), code)
    expect({}).not.toHaveProperty('spoilt')
  })

  test('about a step fails the check', () => {
    const path = playedFile()
    tamper(path, `UPDATE journal SET step = '{"do":"dance"}'`)
    expect(refusalOf(() => checkFile(path))).toBe('file-damaged')
  })

  test('about the number of a game cannot make history run for ever', () => {
    const file = newFile('zebra-island', endGame())
    tamper(file.path, 'UPDATE journal SET changes = ?', changes({ path: ['party', 'game'], before: -1e15, after: 2 }))
    expect(refusalOf(() => campaignAfter(file, 1))).toBe('journal-broken')
    expect([gamesOf(file).length, historyPage(file, {}).rows.length]).toEqual([2, 1])
  })

  test('is never used to rebuild the sheets', () => {
    const path = playedFile()
    tamper(path, 'DELETE FROM journal WHERE number = 2')
    expectUntouched(path, () => rebuildSheets(path), 'journal-broken')
  })
})

test.each([onSheet("json_set(json, '$.levels.brawl', 9)"), sql('DELETE FROM sheets')])(
  'sheets that differ from the journal are found, and rebuilt from it (%#)',
  (spoil) => {
    const path = playedFile()
    spoil(path)
    expect(refusalOf(() => checkFile(path))).toBe('sheets-wrong')
    rebuildSheets(path)
    expect(checkFile(path)).toBe(3)
    expect(summaryOf(open(path).campaign, 'Anne').levels).toEqual({ Brawl: 5 })
  },
)

test.each([
  [onSheet("json_set(json, '$.levels.brawl', 9)"), 'Anne › Brawl'],
  [onSheet(`json_set(json, '$.values."@purse"', 9)`), 'Anne › Purse'],
  [onSheet("json_set(json, '$.absent', json('true'))"), 'Anne'],
  [onSheet("json_set(json, '$.rank', 'first')"), 'Anne'],
  [onSheet("'{'"), 'a sheet whose name is lost'],
  [sql("UPDATE sheets SET json = json_set(json, '$.day', 9) WHERE key = 'party'"), 'the campaign'],
  [sql("DELETE FROM sheets WHERE key = 'ruleset'"), 'the rules'],
])('a wrong sheet is named as the GM knows it, and by no id (%#)', (spoil, place) => {
  const path = playedFile()
  spoil(path)
  const { refusal } = attempt(() => checkFile(path))
  expect(translatorFor('en').say(asPhrase(refusal))).toContain(`The first difference: ${place}. `)
})

describe('an open file', () => {
  test('that is read-only takes no step, and goes on as a copy', () => {
    const file = open(playedFile())
    chmodSync(file.path, 0o444)
    expectUntouched(file.path, () => play(file, pay), 'file-read-only')
    const copy = scratch('copy.campaign')
    file.copyTo(copy)
    expect(play(open(copy), pay).entry).toBe(4)
  })

  test('that another program has locked takes no step until it is free', () => {
    const file = open(playedFile(), 10)
    const other = new Sqlite(file.path).exec('BEGIN IMMEDIATE')
    expect(refusalOf(() => play(file, pay))).toBe('file-busy')
    other.close()
    expect(play(file, pay).entry).toBe(4)
  })

  test('forgets a transaction that fails half way', () => {
    const file = open(playedFile())
    const { campaign, revision } = file
    expectUntouched(file.path, () => file.write(() => play(file, pay, anne('reopen'))), 'not-stopped')
    expect([file.campaign, file.revision]).toEqual([campaign, revision])
  })

  test('is written with the settings that survive a power cut', () => {
    const { db } = open(playedFile())
    const settings = ['synchronous', 'fullfsync', 'trusted_schema'].map((name) => db.pragma(name, { simple: true }))
    expect(settings).toEqual([3, 1, 0])
  })
})

test('nothing new is written over a campaign, whatever it is called', () => {
  const file = open(playedFile())
  const path = scratch('crew.json')
  copyFileSync(file.path, path)
  expectUntouched(path, () => CampaignFile.create(path, file.campaign), 'file-exists')
  expectUntouched(path, () => file.copyTo(path), 'file-exists')
  expectUntouched(path, () => writeWhole(path, '{}'), 'would-overwrite-campaign')
  expect(readdirSync(dirname(path))).toEqual(['crew.json'])
})

test('a new campaign does not inherit the rollback journal of a deleted one', () => {
  const old = open(playedFile())
  const path = scratch('new.campaign')
  // With a small cache the write spills, which makes its journal one that SQLite would play back.
  old.db.pragma('cache_size = 1')
  old.write(() => {
    play(old, ...Array(5).fill({ ...pay, reason: 'x'.repeat(20_000) }))
    copyFileSync(`${old.path}-journal`, `${path}-journal`)
  })
  CampaignFile.create(path, newFile('brp').campaign)
  expect([open(path).campaign.ruleset.id, checkFile(path)]).toEqual(['brp', 0])
})

test('a step that the program built wrongly is not saved if its result could not be read back', () => {
  const path = playedFile()
  const file = open(path)
  const [character] = Object.keys(file.campaign.characters)
  const bytes = readFileSync(path)
  expect(() => file.apply({ do: 'rename-character', character, name: 'A\u0000' })).toThrow(/could not have been read/)
  expect(() => file.apply({ do: 'end-game', date: 'soon' })).toThrow(/"party" could not have been read/)
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(play(file, pay).entry).toBe(4)
})

test.each([
  ['events', { events: [{ type: 'no-such-event' }] }],
  ['step', { step: { do: 'take-back', entry: 0 } }],
  ['changes', { changes: [{ path: [] }] }],
])('the journal takes no entry whose %s could not be read back, whoever appends it', (column, fault) => {
  const file = open(playedFile())
  const { campaign } = file
  const entry = { step: { do: 'take-back', entry: 2 }, events: [], changes: [], campaign, ...fault }
  const append = () => file.journal.append({ id: 'new', number: 4, author: 'gm' }, campaign, entry)
  expect(() => file.write(append)).toThrow(`"${column}" could not have been read`)
  expect(checkFile(file.path)).toBe(3)
})
