import { characterJson } from '@main/exchange/export/character-json'
import { applyChanges, changesBetween, changesFit, isEqual } from '@shared/changes'
import * as fc from 'fast-check'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { anne, bob, Game } from '../support/game'
import { itemInWords } from '../support/summary'
import { decideAgain } from '@main/rules/engine/decide'
import { asPlayersMove } from '@main/rules/engine/players'
import { parseStep } from '@main/rules/engine/steps'

const weapon = (item, more = {}) => ({ list: 'Weapons', item, ...more })
const sword = (Damage, more = {}) => weapon('Sword', { details: { Damage }, ...more })
const party = (...steps) => new Game('d100-investigators', anne('add-character'), bob('add-character'), ...steps)
const held = (game, name = 'Anne') => game.character(name).values.weapons ?? []
const weapons = (game, name) => held(game, name).map(itemInWords)
const twoSwords = (...steps) =>
  party(anne('add-item', weapon('Club')), anne('add-item', sword('1d6')), anne('add-item', sword('1d8')), ...steps)

describe('a step on an item', () => {
  test('is told with the item and how many', () => {
    const game = party(anne('add-item', weapon('Dart', { quantity: 6 })))
    const steps = [
      ['give', { to: 'Bob', quantity: 2 }],
      ['remove-item', { quantity: 3 }],
      ['edit-item', { name: 'DART' }],
    ]
    expect(steps.flatMap(([kind, more]) => game.play(anne(kind, weapon('Dart', more))))).toEqual([
      'Anne gives Dart × 2 to Bob',
      'Anne parts with Dart × 3',
      'Anne: DART edited',
    ])
  })

  test.each([{ amount: 1, list: 'Weapons' }, { amount: 1, item: 'Club' }, { list: 'Weapons' }, { item: 'Club' }])(
    'that half names a gift moves nothing: %o',
    (gift) =>
      expect(twoSwords(anne('pay', { amount: 5 })).code(anne('give', { to: 'Bob', ...gift }))).toBe('give-what'),
  )

  test('stacks it whatever the order of its details, and with an empty one', () => {
    const add = (details) => anne('add-item', weapon('Bow', { details }))
    const game = party(add({ Damage: '1d6', Range: '30' }), add({ Range: '30', Damage: '1d6', Skill: '' }))
    expect(held(game)).toMatchObject([{ quantity: 2 }])
  })

  test('may give it the details of its namesake', () => {
    const game = twoSwords(anne('edit-item', sword('1d6', { position: 3 })))
    expect(weapons(game)).toEqual(['Club ×1', 'Sword ×1 1d6', 'Sword ×1 1d6'])
  })

  test('is refused for a column that the list does not have', () => {
    const game = party()
    const step = { do: 'add-item', character: game.character().id, list: 'weapons', item: 'Bow', details: { x: '1' } }
    expect(() => decideAgain(game.campaign, step, 9)).toThrow('unknown-column')
  })

  test('that writes the whole list keeps the ids, and gives each new line its own', () => {
    const game = twoSwords()
    const ids = held(game).map(({ id }) => id)
    const lines = ['Dart', 'Dart', 'Sword', 'Club'].map((name) => ({ name, quantity: 1, details: { Damage: '1d8' } }))
    game.play(anne('correct', { fields: { Weapons: lines } }))
    const now = held(game).map(({ id }) => id)
    expect([now.slice(2), new Set([...now, ...ids]).size]).toEqual([[ids[2], ids[0]], 5])
  })
})

describe('namesakes', () => {
  test('are told apart by their position in the list', () => {
    const game = twoSwords()
    for (const position of [undefined, 1, 4]) {
      expect(game.refusal(anne('remove-item', weapon('Sword', { position })))).toBe(
        'which-item: “Sword” is at 2, 3 in Weapons. Say which with "position".',
      )
    }
    game.play(anne('edit-item', weapon('Sword', { position: 3, quantity: 2 })))
    game.play(anne('give', weapon('Sword', { position: 2, to: 'Bob' })))
    expect([weapons(game), weapons(game, 'Bob')]).toEqual([['Club ×1', 'Sword ×2 1d8'], ['Sword ×1 1d6']])
  })

  test.each([
    ['add-item', 'Sword ×2 1d8'],
    ['edit-item', 'Sword ×1 1d8'],
    ['remove-item', undefined],
  ])('are told apart by their ids in a player’s %s', (kind, second) => {
    const game = twoSwords(anne('edit-item', weapon('Sword', { position: 2, quantity: 5 })))
    const [character, itemId] = [game.character(), held(game)[2].id]
    const step = parseStep({ do: kind, character: character.id, list: 'weapons', item: 'Sword', itemId, quantity: 1 })
    game.campaign = decideAgain(game.campaign, asPlayersMove(game.campaign.ruleset, character, step), 9).campaign
    expect([weapons(game)[1], weapons(game)[2]]).toEqual(['Sword ×5 1d6', second])
  })

  test('are not guessed between by an addition that gives no details', () => {
    const game = twoSwords(anne('add-item', weapon('Sword')), anne('add-item', weapon('sword')))
    expect(weapons(game)).toEqual(['Club ×1', 'Sword ×1 1d6', 'Sword ×1 1d8', 'Sword ×2'])
  })

  test('stay apart when they are left to an heir, and twins stack', () => {
    const game = twoSwords(bob('add-item', sword('1d8')), bob('add-item', weapon('Club', { details: { Damage: '1' } })))
    game.play(anne('die', { heir: 'Bob' }))
    expect(weapons(game, 'Bob')).toEqual(['Sword ×2 1d8', 'Club ×1 1', 'Club ×1', 'Sword ×1 1d6'])
  })

  test('stay the ones that a later step meant when an earlier item is taken back', () => {
    const game = twoSwords(anne('remove-item', weapon('Sword', { position: 2 })))
    game.play({ do: 'take-back', entry: 3 })
    expect(weapons(game)).toEqual(['Sword ×1 1d8'])
  })
})

describe('an item', () => {
  test('keeps its id through a new name, a gift and a list that is written again', () => {
    const game = twoSwords()
    const ids = held(game).map(({ id }) => id)
    const Weapons = [
      { name: 'Sword', details: { Damage: '2d4' } },
      { name: 'Sword', details: { Damage: '1d6' } },
    ]
    game.play(anne('edit-item', weapon('Club', { name: 'Mace' })), anne('give', weapon('Mace', { to: 'Bob' })))
    game.play(anne('correct', { fields: { Weapons } }))
    expect([...held(game, 'Bob'), ...held(game).toReversed()].map(({ id }) => id)).toEqual(ids)
  })

  test('is kept at 0, and can be added to again', () => {
    const game = party(anne('add-item', sword('1d6', { quantity: 0 })), anne('add-item', weapon('Darts')))
    game.play(anne('edit-item', weapon('Darts', { quantity: 0 })))
    expect(weapons(game)).toEqual(['Sword ×0 1d6', 'Darts ×0'])
    game.play(anne('add-item', weapon('Sword')))
    expect(weapons(game)).toEqual(['Sword ×1 1d6', 'Darts ×0'])
  })

  test('that started a stack can be taken back though a later step drew on the stack', () => {
    const darts = (kind, quantity) => anne(kind, weapon('Darts', { quantity }))
    const game = party(darts('add-item', 1), darts('add-item', 5), darts('remove-item', 2))
    game.play({ do: 'take-back', entry: 3 })
    expect(weapons(game)).toEqual(['Darts ×3'])
  })

  test('is all that is written when it leaves the head of a list of 300', () => {
    const Weapons = Array.from({ length: 300 }, (_, n) => ({ name: `Dart ${n}` }))
    const game = party(anne('correct', { fields: { Weapons } }), anne('remove-item', weapon('Dart 0')))
    expect(game.last.changes).toMatchObject([{ before: { name: 'Dart 0' }, at: 0 }])
    expect(JSON.stringify(game.last.changes).length).toBeLessThan(200)
  })
})

describe('a column', () => {
  const columns = (...names) => ({ do: 'edit-field', field: 'Weapons', columns: names })
  const details = (game, purpose) => characterJson(game.campaign, game.character(), purpose).fields.Weapons[0].details
  const armed = (...steps) => party(anne('add-item', sword('1d6')), columns('Skill', 'Damage'), ...steps)

  test('that a script renames keeps its text', () => {
    expect(details(armed(columns('Skill', 'Harm', 'Weight')), 'show')).toEqual({ Harm: '1d6' })
  })

  test('that is removed leaves the sheets, stays in the export, and comes back with its text', () => {
    const game = armed(columns('Skill', { name: 'Weight' }))
    expect([details(game, 'show'), details(game, 'export')]).toEqual([{}, { Damage: '1d6' }])
    expect(game.sheet().items.Weapons).toEqual(['Sword ×1'])
    game.play(anne('correct', { fields: { Weapons: [{ name: 'Sword', quantity: 2 }] } }), columns('damage'))
    expect(details(game, 'show')).toEqual({ Damage: '1d6' })
  })

  test('cannot take the name of a retired one', () => {
    const game = armed(columns('Skill'))
    expect(game.code(columns({ id: 'skill', name: 'Damage' }))).toBe('listed-twice')
  })
})

test('the changes between any two lists lead from each to the other', () => {
  const member = fc.record({ id: fc.constantFrom(...'abcdef'), count: fc.nat(1) })
  const list = fc.oneof(
    fc.array(member, { maxLength: 4 }),
    fc.uniqueArray(member, { selector: ({ id }) => id }).map((all) => all.sort((a, b) => a.id.localeCompare(b.id))),
  )
  const property = fc.property(list, list, (before, after) => {
    const changes = JSON.parse(JSON.stringify(changesBetween({ list: before }, { list: after })))
    expect(applyChanges({ list: before }, changes)).toEqual({ list: after })
    expect(applyChanges({ list: after }, changes, 'before')).toEqual({ list: before })
    expect(changesFit({ list: before }, changes, 'before') && changesFit({ list: after }, changes, 'after')).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('two trees are equal if their JSON says the same, whatever the order of their keys', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, '0', null),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'constructor'), fc.option(tie('tree'), { nil: undefined })),
    ),
  }))
  const stored = (value) => JSON.parse(JSON.stringify(value))
  const property = fc.property(tree, tree, (one, other) => {
    expect(isEqual(one, other)).toBe(isDeepStrictEqual(stored(one), stored(other)))
    expect(isEqual(one, stored(one)) && isEqual(stored(one), one)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
