// Nothing here can write format 1 any more, so a long campaign is made by adding its rows to a frozen one.
import { applyChanges } from '@shared/changes'
import Sqlite from 'better-sqlite3'
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'

const MARKS_PER_GAME = 25

/** Zebra Island, redone to the end of its third game. In each later game, a mark is made and erased 25 times. */
export function longFormat1(path, games) {
  writeFileSync(path, readFileSync(resolve('test', 'fixtures', 'releases', '1', 'zebra-island.campaign')))
  const db = new Sqlite(path)
  db.transaction(() => {
    db.exec("UPDATE journal SET status = 'done' WHERE status = 'undone'")
    const origin = JSON.parse(db.prepare('SELECT json FROM origin').pluck().get())
    const changes = db.prepare("SELECT changes FROM journal WHERE status = 'done' ORDER BY number").pluck().all()
    const { party, characters } = changes.reduce((state, json) => applyChanges(state, JSON.parse(json)), origin)

    const anne = Object.values(characters).find(({ name }) => name === 'Anne')
    for (; party.game <= games; party.game++) appendGame(db, party.game, anne)

    const store = db.prepare('UPDATE sheets SET json = ? WHERE key = ?')
    store.run(JSON.stringify(party), 'party')
    for (const sheet of Object.values(characters)) store.run(JSON.stringify(sheet), `characters/${sheet.id}`)
  })()
  db.close()
}

function appendGame(db, game, { id, name }) {
  const insert = db.prepare("INSERT INTO journal VALUES (NULL, 'done', ?, ?, '2026-03-01T20:00:00.000Z', ?, ?, ?, ?)")
  const append = (step, event, change) => {
    const mentions = `${event.character ? `#${id};#brawl;` : ''}#.${event.type}; `
    insert.run(step.do, game, mentions, ...[[event], step, [change]].map((part) => JSON.stringify(part)))
  }
  const aim = { character: name, skill: 'Brawl' }
  const about = { character: { id, name }, subject: { id: 'brawl', name: 'Brawl' } }
  const path = ['characters', id, 'marked', 0]
  for (let count = 0; count < MARKS_PER_GAME; count++) {
    append({ do: 'mark', ...aim }, { type: 'marked', ...about }, { path, after: 'brawl' })
    append({ do: 'unmark', ...aim }, { type: 'unmarked', ...about }, { path, before: 'brawl' })
  }
  const nextGame = { path: ['party', 'game'], before: game, after: game + 1 }
  append({ do: 'end-game' }, { type: 'game-ended', facts: { game } }, nextGame)
}
