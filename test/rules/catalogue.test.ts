import { houseRulesOf } from '@main/rules/rulesets/house-rules'
import { rulesetSchema } from '@main/rules/rulesets/schema'
import { describe, expect, test } from 'vitest'
import { addSkill, anne, Game, houseRule, mark, pirate, RULESETS, validate } from '../support/game'

const editSkill = (fields) => ({ do: 'edit-skill', skill: 'Brawl', ...fields })
const addSection = (section, phase) => ({ do: 'add-section', section, phase })
const editSection = (fields) => ({ do: 'edit-section', section: 'Tavern', ...fields })
const brawler = (...steps) => pirate({ xp: 5, skills: { Brawl: 4 } }, ...steps)
const hero = (rules, sheet, ...steps) =>
  new Game(
    rules,
    ...Object.keys(sheet.skills ?? {}).map((skill) => addSkill(skill)),
    anne('add-character', sheet),
    ...steps,
  )

describe('a skill', () => {
  test('is added once, in whatever language or letter case', () => {
    const game = brawler()
    expect(game.play(addSkill('Knots', 'le port'))).toEqual(['Knots is added to the campaign'])
    expect(game.campaign.ruleset.skills.at(-1)).toEqual({ id: 'e2-1', name: 'Knots', section: 'harbour' })
    expect(game.refusal(addSkill('BAGARRE'))).toBe('duplicate-skill: There is already a skill called “BAGARRE”.')
    expect(game.refusal(editSkill({ name: 'knots' }))).toMatch(/^duplicate-skill: .*“knots”/)
  })

  test('is renamed and moved with its levels and its Fame', () => {
    const game = brawler()
    expect(game.play(editSkill({ name: 'Bagarre', section: 'Harbour' }))).toEqual([
      '“Brawl” is renamed “Bagarre”',
      'Bagarre moves to Harbour',
    ])
    expect(game.sheet().levels).toEqual({ Bagarre: 4 })
    expect(game.view().fame.sections.harbour.points).toBe(4)
    expect(game.play(editSkill({ skill: 'Piloting', section: null }))).toEqual(['Piloting moves to —'])
    expect(game.campaign.ruleset.skills.find(({ id }) => id === 'piloting')).toEqual({
      id: 'piloting',
      name: { en: 'Piloting', fr: 'Pilotage' },
      ourTranslation: true,
    })
  })

  test.each([
    [editSkill, 'Brawl'],
    [editSection, 'Tavern'],
  ])('that is retired, or whose section is, keeps what it earned and takes nothing new (%#)', (edit, name) => {
    const game = brawler(mark('Brawl'))
    expect(game.play(edit({ retired: true }))).toEqual([`${name} is retired from the campaign`])
    game.play(validate('Brawl', 15), { do: 'end-game' })
    for (const step of [mark('Brawl'), anne('start-training', { skill: 'Brawl' })]) {
      expect(game.refusal(step)).toBe('skill-retired: Brawl has been retired from this campaign.')
    }
    expect(game.play(edit({ retired: false }))).toEqual([`${name} is back in the campaign`])
    expect(game.code(mark('Brawl'))).toBe('accepted')
  })

  test('stops taking marks, and takes them again', () => {
    const game = brawler()
    expect(game.play(editSkill({ neverMarked: true }))).toEqual(['Brawl no longer takes circled Skulls'])
    expect(game.view().traits.brawl.locked).toBe('never-marked')
    expect(game.play(editSkill({ neverMarked: false }))).toEqual(['Brawl takes circled Skulls again'])
    expect(game.view().traits.brawl.locked).toBeNull()
  })

  test.each(['skills', 'sections', 'attributes'])('takes no id that one of a saved ruleset’s %s has', (list) => {
    const things = [
      { id: 'other', name: 'Other' },
      { id: 'e1-1', name: 'Old' },
    ]
    const game = new Game({ ...RULESETS.brp, [list]: things }, addSkill('New'))
    expect(game.campaign.ruleset.skills.at(-1).id).toBe('e1-1x')
  })
})

describe('a section', () => {
  const order = (game) => game.campaign.ruleset.sections.map(({ name }) => game.translator.say(name))

  test('is added, renamed in place, and moved', () => {
    const game = new Game('brp', addSection('Mind'), addSection('Body'))
    expect(game.play(addSection('Tavern'))).toEqual(['Tavern is added to the campaign'])
    expect(game.campaign.ruleset.sections[0]).not.toHaveProperty('phase')
    game.play(editSection({ section: 'Body', name: 'BODY' }))
    expect(order(game)).toEqual(['Mind', 'BODY', 'Tavern'])
    expect(game.play(editSection({ position: 1 }))).toEqual(['Tavern moves to 1'])
    expect(order(game)).toEqual(['Tavern', 'Mind', 'BODY'])
    for (const step of [addSection('mind'), editSection({ name: 'mind' })]) {
      expect(game.refusal(step)).toBe('duplicate-section: There is already a section called “mind”.')
    }
  })

  test('that is moved past the end says where it went', () => {
    const game = new Game('brp', addSection('Tavern'), addSection('Body'))
    expect(game.play(editSection({ position: 9 }))).toEqual(['Tavern moves to 2'])
    expect(order(game)).toEqual(['Body', 'Tavern'])
  })

  test('loses its short name with its old one', () => {
    const game = pirate(
      { specialities: [{ name: 'Oars', level: 1 }] },
      editSection({ section: 'Ridicule', position: 1 }),
    )
    expect(game.play(editSection({ section: 'Ridicule', name: 'Shame' }))).toHaveLength(1)
    expect(game.sheet().levels).toEqual({ 'Shame: Oars': 1 })
  })

  test('has a phase where pips depend on it, and the first in use takes skills that name none', () => {
    const game = new Game('praxis-arcanum', addSection('Duels', 'Combat'), addSection('Travel'))
    game.play(editSection({ section: 'Adventure', retired: true }), addSkill('Axe'))
    const { sections, skills } = game.campaign.ruleset
    expect(sections.map(({ phase }) => phase)).toEqual(['adventure', 'combat', 'combat', 'adventure'])
    expect(skills.at(-1).section).toBe('combat')
  })
})

describe('a house rule', () => {
  test('is offered only where the game has a use for it', () => {
    const offered = (id) => houseRulesOf(RULESETS[id]).join(' ')
    expect(offered('praxis-arcanum')).toBe('pool-per-point perks ready-skills perk-list')
    expect(offered('brp')).toBe('gain power-level skill-training-fee training-hours-per-day teacher-skill')
    expect(offered('d20-marks')).toBe('gain skill-training-days skill-training-fee')
    expect(houseRulesOf({ ...RULESETS['zebra-island'], specialities: undefined })).not.toContain('ridicule-fame-scale')
    expect(brawler().code(houseRule('gain', '1'))).toBe('unknown-house-rule')
    expect(new Game('d20-winter').refusal(houseRule('perks', true))).toBe(
      'unknown-house-rule: This game has no house rule “perks”. It has: gain.',
    )
  })

  test('is recorded with its old and new values', () => {
    expect(brawler().play(houseRule('Failure-Cost', 2))[0]).toMatch(/: 1 → 2$/)
    expect(brawler().play(houseRule('section-fame-scale', [5, 9]))[0]).toMatch(/: — → 5, 9$/)
    expect(new Game('praxis-arcanum').play(houseRule('perks', false))[0]).toMatch(/: ✓ → ✗$/)
  })

  test.each([
    ['failure-cost', -1, 'must be at least 0, not -1'],
    ['failure-cost', '2', 'must be a whole number, not "2"'],
    ['failure-cost', null, 'must be a whole number, not null'],
    ['skill-costs', [], 'cannot be empty'],
    ['fame-scale', [5, 5], 'must rise from each number to the next'],
    ['xp-carry-over', 'never', 'must be one of next-game, forever, not "never"'],
  ])('%s cannot be %j', (rule, value, problem) => {
    expect(brawler().refusal(houseRule(rule, value))).toBe(
      `bad-house-rule: The house rule “${rule}” cannot take that value: it ${problem}.`,
    )
  })
})

describe('a rule that goes by a skill’s name', () => {
  test.each([
    ['brp', 'status'],
    ['d100-investigators', 'Mythe de Cthulhu'],
    ['d100-investigators', 'Credit Rating'],
    ['d100-failure', 'Unnatural'],
  ])('%s: %s takes no mark, until the GM says that it does', (rules, skill) => {
    const game = hero(rules, { skills: { [skill]: 10 } })
    expect(game.code(mark(skill))).toBe('never-marked')
    game.play({ do: 'edit-skill', skill, neverMarked: false }, addSkill('Other'))
    expect(game.code(mark(skill))).toBe('accepted')
  })

  test('holds after a rename, and takes away the mark', () => {
    const game = hero('d100-investigators', { skills: { Mythos: 10 } }, mark('Mythos'))
    game.play({ do: 'edit-skill', skill: 'Mythos', name: 'Cthulhu Mythos' })
    expect([game.sheet().marked, game.code(mark('Cthulhu Mythos'))]).toEqual([[], 'never-marked'])
  })

  test('reaches an old campaign with the update, as do the other corrections', () => {
    const { fields, knownSkills, revision, attributes, validation, thresholds, ...rest } = RULESETS['d100-failure']
    const plain = attributes.map(({ id, name }) => ({ id, name }))
    const old = rulesetSchema.parse({ ...rest, attributes: plain, validation: { gain: '1d4' } })
    const game = hero(old, { skills: { Unnatural: 5, Search: 98 } }, mark('Unnatural'), mark('Search'), {
      do: 'update-rules',
    })
    game.play(validate('Search', 4))
    expect(game.sheet()).toMatchObject({ marked: [], levels: { Unnatural: 5, Search: 99 } })
    const idsOf = (things) => things.map(({ id }) => id)
    const { ruleset } = game.campaign
    expect([ruleset.fields, ruleset.thresholds].map(idsOf)).toEqual([fields, thresholds].map(idsOf))
  })
})

test('a house rule’s choice is told in the words of its screen', () => {
  expect(new Game('zebra-island').play(houseRule('xp-carry-over', 'forever'))).toEqual([
    'Unspent XP: They can be spent after the next game, first, and then lapse → They are kept for ever',
  ])
})
