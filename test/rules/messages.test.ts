import { compile } from '@intlify/core-base'
import { translatorFor } from '@main/system/translator'
import { HOUSE_RULES } from '@shared/house-rules'
import { LANGUAGES, messagesIn } from '@shared/messages'
import { onPhones } from '@shared/messages/en/phone'
import { pluralRule } from '@shared/messages/wording'
import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sources } from '../support/files'
import { RULESETS } from '../support/game'

/** Any message may use the game's own words, and a translation may do without them. */
const GAME_WORDS = /^(characters?|marks?|money|validation|levelUnits?|experience)$/i

const flat = (language) =>
  Object.entries(messagesIn(language)).flatMap(([area, messages]) =>
    Object.entries(messages).map(([key, text]) => [`${area}.${key}`, text]),
  )

function placeholdersOf(text) {
  const names = [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name)
  return [...new Set(names.filter((name) => !GAME_WORDS.test(name)))].sort()
}

test.each(LANGUAGES)('every message is there in %s, compiles, and has the facts of the English', (language) => {
  const faults = []
  for (const [key, text] of flat(language)) {
    if (!text.trim()) faults.push(`${key} is empty`)
    if (text.split(' | ').length > 2) faults.push(`${key} has more than a singular and a plural`)
    compile(text, { key, warnHtmlMessage: false, onError: ({ message }) => faults.push(`${key}: ${message}`) })
  }
  expect(faults).toEqual([])
  const facts = (language) => Object.fromEntries(flat(language).map(([key, text]) => [key, placeholdersOf(text)]))
  expect(facts(language)).toEqual(facts('en'))
})

/** The messages that these files name and that a phone lacks. A key with a `${gap}` names every message that fits it. */
function missingOnPhones(paths, windowAreas) {
  const code = paths.map((path) => readFileSync(path, 'utf8')).join('\n')
  const named = new Set(code.match(/(?<=['"`])\w+\.(?:[\w-]|\$\{[^}]*\})+(?=['"`])/g))
  const patterns = [...named].map((key) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, '.+')}$`))
  const used = flat('en').flatMap(([key]) => (patterns.some((pattern) => pattern.test(key)) ? [key.split('.')] : []))
  expect(used.length).toBeGreaterThan(100)
  return used.filter(([area, key]) => !windowAreas.includes(area) && !onPhones[area]?.[key]).map((key) => key.join('.'))
}

test('a phone has every message that its page asks for', () => {
  // The table sends only those refusals that a phone can word, and none of them is about a house rule.
  expect(missingOnPhones(globSync('out/player/assets/*.js'), ['refusals', 'houseRules'])).toEqual([])
})

test('a phone has every message that the rules, its view or its story can send it', () => {
  const forTheGm = globSync('src/main/views/{party,unsettled}.ts')
  const senders = globSync('src/main/{rules/**/*,views/*,table/*,documents/{player-story,report-lines,summing-up}}.ts')
  // These explain the rules in the game editor, or answer a command.
  const windowAreas = ['costTerms', 'meaning', 'playMeaning', 'spendMeaning', 'rulesUpdate', 'terminal']
  const paths = senders.filter((path) => !forTheGm.includes(path))
  expect(missingOnPhones(paths, windowAreas)).toEqual([])
})

test('every problem that a schema can report has a message', () => {
  // The key is the last argument of a refinement, a format or a report.
  const lines = ['src/shared/schema', 'src/main/rules']
    .flatMap((folder) => sources(folder))
    .flatMap(({ text }) => text.split('\n'))
  const keys = lines.flatMap((line) => /\b(?:refine|regex|date|report)\(.*'([a-z-]+)'\)/.exec(line)?.[1] ?? [])
  expect(keys).toEqual(expect.arrayContaining(['id', 'date', 'dice', 'language', 'not-rising', 'other-mechanism']))
  expect(Object.keys(messagesIn('en').problems)).toEqual(expect.arrayContaining(keys))
})

test('every house rule has a name and an effect', () => {
  const { houseRules, houseRuleEffects } = messagesIn('en')
  for (const messages of [houseRules, houseRuleEffects]) {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(HOUSE_RULES).sort())
  }
})

test('every built-in game explains itself in every language', () => {
  for (const { summary, credits, catalogueNote, rulings } of Object.values(RULESETS)) {
    // A game that comes whole has no note of what it lacks.
    for (const text of [summary, credits, catalogueNote ?? summary, ...rulings])
      expect(Object.keys(text)).toEqual(LANGUAGES)
  }
})

test('a name that looks like a message stays text', () => {
  const name = '{count} | @:events.retired <b>'
  expect(translatorFor('en').t('refusals.training-not-due', { name, count: 2 })).toBe(
    `${name}’s training has 2 days to go.`,
  )
})

test('plurals and numbers follow the language', () => {
  const days = (language) => [0, 1, 12345].map((count) => translatorFor(language).t('events.days-passed', { count }))
  expect(days('en')).toEqual(['0 days pass', '1 day passes', '12,345 days pass'])
  expect(days('fr')).toEqual(['0 jour passe', '1 jour passe', '12\u202f345 jours passent'])
  expect([9999, 10_000, -3, 0.255].map(translatorFor('fr').say)).toEqual(['9999', '10\u202f000', '-3', '0,26'])
})

test.each([
  ['en', 2, [1, 0, 1, 1, 1, 1]],
  ['fr', 2, [0, 0, 0, 1, 1, 1]],
  ['pl', 3, [2, 0, 2, 1, 2, 2]],
])('a count takes the plural form that %s gives it, of %i', (language, choices, forms) => {
  expect([0, 1, 1.5, 2, 5, 1_000_000].map((count) => pluralRule(language)(count, choices))).toEqual(forms)
})
