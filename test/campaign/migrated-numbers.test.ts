import { campaignUpgrade } from '@main/campaign/migrations/003-one-model/campaign'
import { describe, expect, test } from 'vitest'
import { fixture, open, play, refusalOf } from '../support/files'
import { copyOf } from '../support/releases'
import { expectParty } from '../support/summary'

const ruleset = { attributes: [{ id: 'sanity', max: 50 }] }
const campaignWith = (sheet) => ({
  ruleset,
  party: { game: 1 },
  characters: { anne: { purse: 0, xp: { kept: 0, fresh: 0 }, details: {}, values: {}, requests: [], ...sheet } },
})
const upgraded = (sheet) => campaignUpgrade()(campaignWith(sheet)).upgraded

test('the purse and XP join the values, beside a field that the GM called purse', () => {
  expect(upgraded({ purse: -3, xp: { kept: 2, fresh: 0 }, values: { purse: 9 } }).characters.anne).toEqual({
    details: {},
    values: { purse: 9, '@purse': -3, '@kept-xp': 2 },
    proposals: [],
  })
})

test.each([
  ['62', 62],
  ['0', 0],
  ['about thirty', 'about thirty'],
  ['007', '007'],
  ['1e3', '1e3'],
])('an age of “%s” is kept as %j', (age, kept) => {
  const { details, values } = upgraded({ details: { age, player: 'Sam' } }).characters.anne
  expect([details, values]).toEqual([{ player: 'Sam' }, { '@age': kept }])
})

test('an attribute that a reward once took past its maximum is in range from then on', () => {
  const upgrade = campaignUpgrade()
  const past = upgrade(campaignWith({ values: { sanity: 58 } }))
  const later = upgrade(campaignWith({ values: { sanity: 40 } }), past)
  expect([past, later].map(({ upgraded }) => upgraded.ruleset.attributes[0].max)).toEqual([58, 58])
  expect(upgraded({ values: { sanity: 50 } }).ruleset).toBe(ruleset)
})

describe('a released campaign that takes the update', () => {
  const zed = (kind, fields) => ({ do: kind, character: 'Zed', ...fields })
  const adjust = (field, by) => zed('adjust', { field, by })
  const sister = { list: 'Bonds', item: 'Sister' }

  test.each([
    ['zebra-island', {}, [adjust('Just Fine!', -6)], { fields: { Ouch: '2/4' } }],
    ['d100-investigators', { age: 62 }, [adjust('Purse', 2.5)], { purse: 2.5, fields: { Move: 5 } }],
    [
      'd100-failure',
      {},
      [zed('add-item', { ...sister, details: { Score: 10 } }), zed('adjust', { ...sister, column: 'Score', by: -2 })],
      { items: { Bonds: ['Sister ×1 8'] } },
    ],
    [
      'd20-winter',
      { attributes: { DEX: 11 } },
      [{ do: 'add-field', field: 'Half', kind: 'derived', formula: 'DEX / 2' }],
      { fields: { Half: 6 } },
    ],
  ])('plays by the corrected rules of %s', (game, sheet, steps, expected) => {
    const file = open(copyOf(fixture('releases', '30eabd3', `${game}.campaign`)))
    play(file, { do: 'update-rules' }, zed('add-character', sheet), ...steps)
    expectParty(file.campaign, { Zed: expected })
  })

  test('refuses more Essence than there is', () => {
    const file = open(copyOf(fixture('releases', '30eabd3', 'praxis-arcanum.campaign')))
    play(file, { do: 'update-rules' }, zed('add-character', { pools: { Essence: 4 } }))
    expect(refusalOf(() => play(file, adjust('Essence', -5)))).toBe('too-little')
  })
})
