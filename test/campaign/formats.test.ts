import { checkFile } from '@main/campaign/checks/check'
import { closing } from '@main/campaign/database'
import { schemaDigestOf } from '@main/campaign/format'
import { historyPage } from '@main/campaign/history/history'
import { migrate, MIGRATIONS, SCHEMA_DIGESTS, versionOf } from '@main/campaign/migrations'
import { printRecordsOf } from '@main/campaign/prints'
import { backupsFor } from '@main/campaign/backups/find-backups'
import { restore } from '@main/campaign/backups/restore'
import Sqlite from 'better-sqlite3'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fixture, open, play, playedFile, refusalOf, scratch } from '../support/files'
import { expectParty } from '../support/summary'

// Every released format has a frozen campaign for each mechanism that it knew. Format 3's are in test/releases.
const FROZEN = ['1-mark-and-roll', '1-pips-and-level-up', '2-mark-and-roll', '2-pass-and-fail', '2-pips-and-level-up']
const formatOf = (path) => closing(new Sqlite(path, { readonly: true }), versionOf)

test.each(FROZEN)('the frozen campaign %s opens whole', (name) => {
  const expected = JSON.parse(readFileSync(fixture('formats', `${name}.json`), 'utf8'))
  const path = scratch('frozen.campaign')
  copyFileSync(fixture('formats', `${name}.campaign`), path)
  const file = open(path)
  expectParty(file.campaign, expected.party)
  expect({
    game: file.campaign.party.game,
    entries: checkFile(path),
    struck: historyPage(file, {}, Infinity)
      .rows.filter(({ status }) => status !== 'done')
      .map(({ number, status }) => [number, status]),
    portraits: Object.keys(file.campaign.portraits).length,
    printed: [...printRecordsOf(file).values()].filter(({ latest }) => latest).length,
  }).toEqual(expected.file)

  play(file, { do: 'redo' }, { do: 'end-game' })
  file.write(() => play(file, ...Array(expected.file.entries + 2).fill({ do: 'undo', players: true })))
  expect(file.campaign.characters).toEqual({})
})

function digestOfFormat(format) {
  const db = new Sqlite(':memory:')
  migrate(db, { migrations: MIGRATIONS.slice(0, format) })
  return schemaDigestOf(db)
}

test('each format is known by the schema that its migration leaves', () => {
  expect(MIGRATIONS.map((_, place) => digestOfFormat(place + 1))).toEqual(SCHEMA_DIGESTS)
})

describe('when a later release adds a migration', () => {
  const format = MIGRATIONS.length
  const SOUND = "CREATE TABLE notes (text TEXT) STRICT; INSERT INTO notes VALUES ('migrated')"

  function release(sql) {
    MIGRATIONS.push((db) => db.exec(sql))
    onTestFinished(() => void (MIGRATIONS.length = SCHEMA_DIGESTS.length = format))
  }

  test('opening backs the file up as it was, and then migrates it once', () => {
    const path = playedFile()
    release(SOUND)
    SCHEMA_DIGESTS.push(digestOfFormat(format + 1))
    expect([checkFile(path), formatOf(path)]).toEqual([3, format])
    open(path).close()
    expect(open(path).db.prepare('SELECT * FROM notes').all()).toEqual([{ text: 'migrated' }])
    expect(backupsFor(path).map(({ reason, path }) => [reason, formatOf(path)])).toEqual([['migration', format]])
    restore(path, backupsFor(path)[0].path)
    expect([checkFile(path), formatOf(path)]).toEqual([3, format + 1])

    MIGRATIONS.pop()
    expect(refusalOf(() => open(path))).toBe('file-too-new')
  })

  test('one that fails half way leaves the file as it was', () => {
    const path = playedFile()
    const bytes = readFileSync(path)
    release(`${SOUND}; DELETE FROM journal; DROP TABLE nothing_of_the_kind`)
    expect(() => open(path)).toThrow('no such table')
    expect(readFileSync(path).equals(bytes)).toBe(true)
  })

  test('nothing is migrated without its backup', () => {
    const path = playedFile()
    const notAFolder = scratch('home')
    writeFileSync(notAFolder, '')
    vi.stubEnv('QUARTERMASTER_HOME', notAFolder)
    onTestFinished(() => void vi.unstubAllEnvs())
    release(SOUND)
    expect(refusalOf(() => open(path))).not.toBe('accepted')
    expect(formatOf(path)).toBe(format)
  })
})
