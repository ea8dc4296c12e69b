import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, fixture, test } from './support/app'

/** The work may be over before anyone could look, so the page notes what it showed. */
function progressShown(app) {
  return app.page.evaluateHandle(() => {
    const seen = []
    const note = () => seen.push(document.querySelector('progress')?.closest('label').textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true })
    return seen
  })
}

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
  const shown = await progressShown(app)
  await validation.takeBack('Anne', 'Brawl')
  await expect(validation.button(/^Take back/)).toHaveCount(0)
  expect(await shown.jsonValue()).toContain('Working out the change…')
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
})

test('a migration and the rescue after a swap each show their progress until they are done', async ({ app }) => {
  writeFileSync(app.campaign, readFileSync(fixture('releases', '1', 'zebra-island.campaign')))
  const window = await app.start()
  const shown = await progressShown(app)
  await app.choose(app.campaign)
  await app.menu('open')
  await expect(window.first.cell('Anne', 'Hunt')).toBeVisible()
  expect(await shown.jsonValue()).toContainEqual(expect.stringContaining('being backed up and upgraded'))
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)

  copyFileSync(app.campaign, app.path('older.campaign'))
  await (await window.characters()).correct('Hunt', 17, 'A long chase')
  expect(app.onDisk('Anne').levels.Hunt).toBe(17)
  writeFileSync(app.campaign, readFileSync(app.path('older.campaign')))
  await expect(window.alert).toContainText('with an older copy')
  expect(await shown.jsonValue()).toContainEqual(expect.stringContaining('Backing up your version'))
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
})
