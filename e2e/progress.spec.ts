import { expect, test } from './support/app'

test('a long take-back shows its progress until it is done', async ({ app }) => {
  const anne = (kind, fields) => ({ do: kind, character: 'Anne', ...fields })
  const window = await app.startWith(
    'zebra-island',
    anne('add-character', { xp: 5, skills: { Brawl: 4 } }),
    anne('mark', { skill: 'Brawl' }),
    anne('validate', { skill: 'Brawl', dice: [15] }),
    ...Array(150).fill(anne('pay', { amount: 1 })),
  )
  const validation = await window.validation()
  // The work may be over before anyone could look, so the page notes what it showed.
  const shown = await app.page.evaluateHandle(() => {
    const seen = []
    const note = () => seen.push(document.querySelector('progress')?.closest('label').textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true })
    return seen
  })
  await validation.takeBack('Anne', 'Brawl')
  await expect(validation.button(/^Take back/)).toHaveCount(0)
  expect(await shown.jsonValue()).toContain('Working out the change…')
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
})
