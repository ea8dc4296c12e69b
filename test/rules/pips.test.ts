import { describe, expect, test } from 'vitest'
import { addSkill, anne, endGame, Game, houseRule, mark, RULESETS } from '../support/game'

const phase = (phase) => ({ do: 'phase', phase })
const use = (skill, fields) => anne('use', { skill, success: true, ...fields })
const THREE = ['Climb', 'Lore', 'Sword']
const levelUp = (fields) => anne('level-up', { skills: THREE, ...fields })

function hero(sheet, ...steps) {
  const skills = [addSkill('Climb'), addSkill('Lore', 'adventure'), addSkill('Sword', 'Combat')]
  return new Game('praxis-arcanum', ...skills, anne('add-character', sheet), ...steps)
}
const ready = (sheet, ...steps) => hero(sheet, ...THREE.map((skill) => mark(skill)), ...steps)

test('a Rest skill teaches in Rest, until its section is given another phase', () => {
  const game = hero({}, { do: 'add-section', section: 'Camp', phase: 'rest' }, addSkill('Alchemy', 'Camp'))
  game.play(anne('correct', { skills: { Alchemy: 4 } }))
  expect(game.play(use('Alchemy'))).toEqual(['Anne: no pip in Alchemy, which only teaches in the Rest phase'])
  game.play(phase('rest'), use('Alchemy'))
  expect(game.last.events).toMatchObject([{ type: 'pip' }])
  game.play({ do: 'edit-section', section: 'Camp', phase: 'Combat' }, use('Alchemy'))
  expect(game.last.events).toMatchObject([{ type: 'no-pip-outside-combat' }])
  expect(new Game('zebra-island').code({ do: 'edit-section', section: 'Tavern', phase: 'rest' })).toBe('bad-step')
})

describe('a use', () => {
  test.each([
    ['adventure', use('Climb'), 'pip-ready'],
    ['adventure', use('Climb', { attack: false, fleeing: true, defended: false }), 'pip-ready'],
    ['adventure', use('Climb', { success: false }), 'no-pip-failed'],
    ['adventure', use('Sword'), 'no-pip-outside-combat'],
    ['adventure', use('Defense', { prepared: true }), 'no-pip-outside-combat'],
    ['rest', use('Climb'), 'no-pip-outside-adventure'],
    ['rest', use('Sword'), 'no-pip-outside-combat'],
    ['combat', use('Climb'), 'no-pip-outside-adventure'],
    ['combat', use('Sword'), 'pip-ready'],
    ['combat', use('Sword', { success: false }), 'no-pip-failed'],
    ['combat', use('Sword', { attack: false }), 'no-pip-no-attack'],
    ['combat', use('Sword', { fleeing: true }), 'no-pip-fleeing'],
    ['combat', use('Sword', { defended: false }), 'no-pip-undefended'],
    ['combat', use('Defense'), 'no-pip-unprepared'],
    ['combat', use('Defense', { prepared: true, attack: false }), 'pip-ready'],
    ['combat', use('Defense', { prepared: true, success: false }), 'no-pip-failed'],
  ])('in %s, %j: %s', (now, step, type) => {
    const game = hero({}, ...(now === 'adventure' ? [] : [phase(now)]), step)
    expect(game.last.events).toMatchObject([{ type }])
    expect(game.sheet().pips).toEqual(type === 'pip-ready' ? { [step.skill]: 1 } : {})
  })

  test('earns pips up to the next level, and then none', () => {
    const game = hero({ skills: { Climb: 1 } })
    expect([1, 2, 3].flatMap(() => game.play(use('Climb')))).toEqual([
      'Anne earns a pip in Climb',
      'Anne earns a pip in Climb, which is now ready',
      'Anne: no pip in Climb, which is already ready',
    ])
    expect(game.refusal(mark('Climb'))).toMatch(/^already-ready: Climb is ready/)
  })

  test.each([
    [{ retired: true }, 'skill-retired'],
    [{ neverMarked: true }, 'never-marked'],
  ])('of a skill that is %j earns nothing, as by hand', (edit, code) => {
    const game = hero({}, { do: 'edit-skill', skill: 'Climb', ...edit })
    expect(game.play(use('Climb'))).toEqual(['Anne: no pip in Climb, which takes none'])
    expect(game.code(mark('Climb'))).toBe(code)
  })
})

test('the GM adds and removes single pips, in any phase', () => {
  const unmark = anne('unmark', { skill: 'Sword' })
  const game = hero({ skills: { Sword: 2 } }, mark('Sword'), mark('Sword'))
  expect(game.play(unmark)).toEqual(['Anne: pip taken off Sword'])
  expect(game.sheet().pips).toEqual({ Sword: 1 })
  game.play(unmark)
  expect(game.character().progress.pips).toEqual({})
  expect(game.refusal(unmark)).toBe('not-marked: Anne has no pip on Sword.')
})

test('the phase is the party’s, and ending a game only moves its number on', () => {
  const game = ready({})
  expect(game.refusal(phase('Adventure'))).toBe('already-in-phase: The party is already in the Adventure phase.')
  expect(game.play(phase('rest'))).toEqual(['The Rest phase begins'])
  const before = game.campaign
  game.play(endGame())
  expect(game.campaign).toEqual({ ...before, party: { ...before.party, game: 2 } })
})

describe('a level-up', () => {
  test('raises the level, three skills, and an attribute with its pool, and gives a perk', () => {
    const game = ready({ attributes: { Mind: 2 }, pools: { Cunning: 5 }, skills: { Defense: 2 } }, mark('Defense'))
    expect(game.play(phase('rest'), levelUp({ attribute: 'mind', perk: 'Keen' }))).toEqual([
      'Anne reaches level 2',
      ...THREE.map((skill) => `Anne raises ${skill}, 0 → 1`),
      'Anne raises Mind, 2 → 3',
      'Anne raises Cunning, 5 → 6',
      'Anne takes “Keen”',
    ])
    const { level, attributes, pools, perks, levels, pips } = game.sheet()
    expect([level, attributes, pools, perks, pips]).toEqual([2, { Mind: 3 }, { Cunning: 6 }, ['Keen'], { Defense: 1 }])
    expect(levels).toEqual({ Climb: 1, Lore: 1, Sword: 1, Defense: 2 })
  })

  test.each([
    ['Body', 'Health'],
    ['Spirit', 'Essence'],
  ])('of %s raises %s by the house’s amount', (attribute, pool) => {
    const game = ready({}, houseRule('pool-per-point', 4), phase('rest'), levelUp({ attribute }))
    expect([game.sheet().attributes, game.sheet().pools]).toEqual([{ [attribute]: 1 }, { [pool]: 4 }])
  })

  test('waits for three ready skills, and for the Rest after them', () => {
    const game = hero({ skills: { Sword: 1 } }, mark('Climb'), mark('Lore'), mark('Sword'), phase('rest'))
    expect(game.refusal(levelUp())).toBe('too-few-ready: Anne has 2 of the 3 ready skills that a level takes.')
    game.play(mark('Sword'))
    expect(game.code(levelUp())).toBe('ready-during-rest')
    game.play(phase('combat'))
    expect(game.code(levelUp())).toBe('not-resting')
    game.play(phase('rest'))
    expect(game.code(levelUp())).toBe('accepted')
  })

  test('is not for one who joins during a Rest', () => {
    const game = new Game('praxis-arcanum', houseRule('ready-skills', 1), phase('rest'), anne('add-character'))
    game.play(mark('Defense'))
    expect(game.code(levelUp({ skills: ['Defense'] }))).toBe('ready-during-rest')
  })

  test('comes once a Rest, and the skills not chosen stay ready', () => {
    const game = ready({}, houseRule('ready-skills', 1), phase('rest'), levelUp({ skills: ['Lore'] }))
    expect(game.sheet().ready).toEqual(['Climb', 'Sword'])
    expect(game.code(levelUp({ skills: ['Climb'] }))).toBe('already-levelled')
    game.play(phase('adventure'), phase('rest'), levelUp({ skills: ['Climb'] }))
    expect(game.sheet().level).toBe(3)
  })

  test.each([
    [{ skills: ['Climb', 'Lore'] }, 'wrong-skill-count: Choose exactly 3 different ready skills.'],
    [{ skills: [...THREE, 'climb'] }, 'wrong-skill-count: Choose exactly 3 different ready skills.'],
    [{ skills: ['Climb', 'Lore', 'Defense'] }, 'not-ready: Defense is not ready for Anne.'],
    [{ perk: 'Keen' }, 'perks-off: Perks are off in this campaign.'],
    [{ attribute: 'Body' }, 'at-cap: Body cannot rise past 999 this way.'],
    [{}, 'accepted'],
  ])('with %j is %s', (fields, refusal) => {
    const game = ready({ attributes: { Body: 999 } }, houseRule('perks', false), phase('rest'))
    expect(game.refusal(levelUp(fields))).toBe(refusal)
  })

  test('shows the shortest way to it, preferring the higher of two skills that are as close', () => {
    const game = hero({ skills: { Defense: 4, Climb: 1, Sword: 2 } }, mark('Lore'), mark('Sword'))
    const way = () => game.view().progress.shortestWay.map(({ subject, pips }) => [subject.name, pips])
    expect(way()).toEqual([
      ['Sword', 2],
      ['Climb', 2],
    ])
    expect(ready({}, houseRule('ready-skills', 2), addSkill('Swim')).view().progress.shortestWay).toEqual([])
  })
})

test('a game of pips has no tries to order, roll or stop', () => {
  const steps = ['order', 'validate-all', 'stop'].map((kind) => anne(kind))
  expect([...steps, anne('validate', { skill: 'Climb' })].map((step) => ready({}).code(step))).toEqual(
    Array(4).fill('not-in-this-game'),
  )
})

test('a level-up needs no perk, and an attribute needs no pool', () => {
  const ruleset = { ...RULESETS['praxis-arcanum'], attributes: [{ id: 'luck', name: 'Luck', min: 0, max: 9 }] }
  const game = new Game(ruleset, houseRule('ready-skills', 1), anne('add-character'), mark('Defense'), phase('rest'))
  expect(game.play(levelUp({ skills: ['Defense'], attribute: 'Luck' }))).toHaveLength(3)
  expect([game.character().values, game.character().overrides, game.view().perks]).toEqual([{ luck: 1 }, {}, []])
})
