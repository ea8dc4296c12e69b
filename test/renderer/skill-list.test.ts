import { readSkillList } from '@renderer/rules/skill-list'
import { expect, test } from 'vitest'

test.each([
  ['Stews, Knives; Lore (herbs, roots)', ['Stews', 'Knives', 'Lore (herbs, roots)']],
  ['1. Stews\r\n\r\n• Knives, Forks \r\n', ['Stews', 'Knives, Forks']],
  ['Stews\nGalley:\n- Knives\nRigging\tDeck', ['Stews', 'Galley › Knives', 'Deck › Rigging']],
])('a pasted list of skills is read: %j', (text, skills) => {
  expect(readSkillList(text).map(({ skill, section }) => [section, skill].filter(Boolean).join(' › '))).toEqual(skills)
})
