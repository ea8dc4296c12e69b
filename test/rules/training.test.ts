import { describe, expect, test } from 'vitest'
import { anne, bob, endGame, hooks, houseRule, mark, pirate, validate } from '../support/game'

const start = (fields) => anne('start-training', { skill: 'Brawl', days: 0, ...fields })
const finish = (...dice) => anne('finish-training', { dice })
const pass = (days) => ({ do: 'pass-days', days })

describe('Learning', () => {
  test('takes the fee first, waits for its days, and brings its XP with its roll', () => {
    const game = pirate({ purse: 30 }, pass(2))
    expect(game.play(start({ days: 5, fee: 10, xp: 3, teacher: 'Old Tom' }))).toEqual([
      'Anne starts to learn Brawl (days: 5, fee: 10) — Old Tom',
    ])
    expect(game.play(pass(4))).toEqual(['4 days pass'])
    expect(game.view()).toMatchObject({ xp: 0, training: { daysLeft: 1, teacherSkill: null } })
    expect(game.sheet().purse).toBe(20)
    expect(game.refusal(finish(11))).toBe('training-not-due: Anne’s training has 1 day to go.')
    game.play(pass(3))
    expect(game.view().training.daysLeft).toBe(0)
    expect(game.play(finish(11))).toEqual([
      'Anne finishes learning Brawl',
      'Anne raises Brawl, 0 → 1 (rolled 11, needed 11+, cost 2 XP)',
    ])
    expect(game.view()).toMatchObject({ xp: 1, training: null })
  })

  test('may put a purse in debt, with a warning', () => {
    expect(pirate({ xp: 2, purse: 4 }, start({ fee: 4 })).warnings).toEqual([])
    expect(pirate({ xp: 2, purse: 4 }, start({ fee: 10 })).warnings).toEqual(['Anne is now 6 ducasses in debt.'])
    expect(pirate({ xp: 2, purse: -4 }, start({ fee: 0 })).warnings).toEqual([])
  })

  test('is one at a time, and of something that can rise', () => {
    expect(pirate({}, start()).refusal(start({ skill: 'KGB' }))).toBe('already-training: Anne is already in training.')
    expect(pirate({ skills: { Brawl: 20 } }).code(start())).toBe('no-chance')
    expect(pirate({}).refusal(finish(20))).toBe('not-training: Anne is not in training.')
  })

  test('waits, with its XP, until success could be paid for', () => {
    const game = pirate({}, start({ xp: 1 }))
    expect(game.refusal(finish(20))).toBe('too-few-xp: Brawl costs 2 XP, and Anne has 1.')
    game.play({ do: 'award', xp: 1 }, finish(10))
    expect(game.sheet()).toMatchObject({ xp: 1, levels: {} })
  })

  test('spends kept XP first, and its own count as new', () => {
    const game = pirate({ xp: 3 }, endGame(), start({ xp: 4 }), finish(20))
    expect(game.view()).toMatchObject({ xp: 5, keptXp: 1 })
  })

  test('touches no circle, stops no validation and uses up no roll', () => {
    const game = pirate({ xp: 2, skills: { Brawl: 4 } }, mark('Brawl'), start(), finish(15))
    expect(game.sheet()).toMatchObject({ xp: 0, marked: ['Brawl'] })
    game.play({ do: 'award', xp: 2 }, validate('Brawl', 16), start({ xp: 2 }), finish(17))
    expect(game.sheet().levels).toEqual({ Brawl: 7 })
  })

  test('abandoned, refunds nothing and gives no XP', () => {
    const game = pirate({ purse: 9 }, start({ fee: 5, xp: 3 }))
    expect(game.play(anne('abandon-training'))).toEqual(['Anne abandons learning Brawl'])
    expect(game.view()).toMatchObject({ xp: 0, training: null })
    expect(game.sheet().purse).toBe(4)
  })

  test('falls back on the GM’s defaults, which differ for a speciality', () => {
    const defaults = (kind, values) => Object.entries(values).map(([key, n]) => houseRule(`${kind}-training-${key}`, n))
    const [skill, special] = [
      { days: 3, fee: 4, xp: 5 },
      { days: 6, fee: 7, xp: 8 },
    ]
    const game = pirate({ specialities: [hooks()] }, ...defaults('skill', skill), ...defaults('speciality', special))
    expect(game.play(start({ days: undefined }))).toEqual(['Anne starts to learn Brawl (days: 3, fee: 4)'])
    expect(game.view().training).toMatchObject(skill)
    game.play(anne('abandon-training'), start({ speciality: 'Hooks', days: undefined }))
    expect(game.view().training).toMatchObject(special)
  })
})

describe('a purse', () => {
  test('is paid or charged, alone or with everyone’s', () => {
    const game = pirate({ purse: -9 }, bob('add-character'))
    expect(game.play({ do: 'pay', amount: 5, reason: 'Wages' })).toEqual([
      'Anne receives 5 ducasses — Wages',
      'Bob receives 5 ducasses — Wages',
    ])
    expect(game.warnings).toEqual([])
    expect(game.play(bob('pay', { amount: -2 }))).toEqual(['Bob pays 2 ducasses'])
    expect([game.sheet().purse, game.sheet('Bob').purse]).toEqual([-4, 3])
  })

  test('takes an equal share of loot', () => {
    const game = pirate({}, bob('add-character'))
    expect(game.play({ do: 'share-loot', amount: 11 })[0]).toBe('Loot of 11 ducasses is shared: 5 each, 1 left over')
    expect([game.sheet().purse, game.sheet('Bob').purse]).toEqual([5, 5])
  })
})
