import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, fixture, test } from './support/app'
import { readPdf } from './support/pdf'

const released = (name) => fixture('releases', '1', name)

test('a format 1 campaign opens in the window, and play goes on', async ({ app }) => {
  copyFileSync(released('zebra-island.campaign'), app.campaign)
  const window = await app.start(app.campaign)
  await expect(window.first.cell('Anne', 'Hunt')).toBeVisible()
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)

  const characters = await window.characters()
  await characters.correct('Hunt', 17, 'A long chase')
  expect(app.onDisk('Anne').levels.Hunt).toBe(17)

  app.script({ do: 'pay', character: 'Anne', amount: 3 })
  const history = await window.history()
  await expect(history.rows.nth(1)).toContainText('A long chase')
  await expect(history.rows.first()).toContainText('Script')
  await expect(history.rows.filter({ hasText: 'Script' })).toHaveCount(1)
})

test('a number field added to a released ruleset is shown, corrected and printed', async ({ app }) => {
  const ruleset = JSON.parse(readFileSync(released('zebra-island.ruleset.json'), 'utf8'))
  const fields = [{ id: 'scars', name: 'Scars', kind: 'number', min: 0, max: 9 }]
  writeFileSync(app.path('own.json'), JSON.stringify({ ...ruleset, fields }))
  const window = await app.startWith(app.path('own.json'))
  await window.first.addCharacter({ Name: 'Anne', Scars: 2 })

  const characters = await window.characters()
  await expect(characters.box('Scars')).toHaveValue('2')
  await characters.story('Scars')
  for (const [value, refusal] of [
    [12, 'Scars goes from 0 to 9, so it cannot be 12.'],
    [2.5, 'Scars must be a whole number, not 2.5.'],
  ]) {
    await characters.fill({ Value: value })
    await app.page.keyboard.press('Enter')
    await expect(window.alert).toHaveText(refusal)
  }
  await characters.fill({ Value: 7 })
  await characters.confirm('Correct')
  await expect(characters.box('Scars')).toHaveValue('7')

  for (const what of ['sheets', 'overview']) {
    app.run('print', app.campaign, '--what', what, '--out', app.path('out.pdf'))
    expect((await readPdf(app.path('out.pdf'))).text).toContain('Scars 7')
  }
})
