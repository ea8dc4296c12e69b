import { readFileSync, writeFileSync } from 'node:fs'
import { expect, fixture, test } from './support/app'

const anne = { do: 'add-character', character: 'Anne', skills: { Brawl: 2 } }

function saved(app, name, content) {
  writeFileSync(app.path(name), content)
  return app.path(name)
}

const part = ({ dialog }, name) => dialog.getByRole('region', { name })
const charactersOnDisk = (app) => JSON.parse(app.run('show', app.campaign, '--json')).characters

test('a chosen file is previewed, imported, and undone in one step', async ({ app }) => {
  const window = await app.startWith('zebra-island')
  await app.menu('import')
  await app.choose(fixture('parties', 'crew-french-excel.csv'))
  await window.dialog.waitFor()
  await app.expectAccessible()
  await window.button('Choose files…', window.dialog).click()
  await expect(part(window, 'New pirates').getByRole('listitem')).toHaveCount(5)
  await expect(part(window, 'Not placed')).toContainText('Équipage du Zèbre Boiteux')
  expect(charactersOnDisk(app)).toEqual([])

  await window.confirm('Import')
  await expect(window.main).toContainText('Diego Muñoz')
  expect(app.onDisk('Bastien').marked).toHaveLength(4)
  await window.undoButton.click()
  await expect(window.main).not.toContainText('Diego Muñoz')
})

test('pasted cells follow the GM’s choices for skills and updates', async ({ app }) => {
  const window = await app.startWith('zebra-island', anne, { ...anne, character: 'Bo' })
  const cells = 'Skill\tAnne\tBo\tCy\nBrawll\t4*\t5\t1\nKnots\t1\t\t\nDarts\t2\t\t\nHunt\t0*\t\t\n'
  await app.inMain(({ clipboard }, text) => clipboard.writeText(text), cells)
  await app.menu('import')
  await expect(window.dialog.getByRole('textbox')).toBeFocused()
  await app.page.keyboard.press('ControlOrMeta+V')

  await window.button('Is it Brawl?', window.dialog).click()
  await window.select('Darts', 'Leave out')
  await window.fill({ 'Update Anne': true })
  await expect(part(window, 'Not placed')).toContainText('Anne has Hunt at 0')
  await expect(window.button('Import', window.dialog)).toBeEnabled()
  await app.expectAccessible()
  await window.confirm('Import')

  expect(app.onDisk('Anne')).toMatchObject({ marked: ['Brawl'] })
  expect(['Anne', 'Bo', 'Cy'].map((name) => app.onDisk(name).levels)).toEqual([
    { Brawl: 4, Knots: 1 },
    { Brawl: 2 },
    { Brawl: 1 },
  ])
})

test('a drop is previewed, or refused with its cause', async ({ app }) => {
  app.prepare('d100-investigators')
  const window = await app.start()
  const actors = ['coc7-actor.json', 'dholes-house.json'].map((name) => fixture('characters', name))
  await app.drop(...actors)
  await expect(window.alert).toContainText('open or create a campaign first')

  await app.drop(app.campaign)
  await window.undoButton.waitFor()
  await app.drop(saved(app, 'twice.csv', 'Skill;Ada\nRowing;3\nrowing ;4'))
  await expect(window.dialog.getByRole('alert')).toContainText('Ada has Rowing twice')
  await expect(window.button('Import', window.dialog)).toBeDisabled()

  await app.drop(...actors)
  await expect(part(window, 'New investigators').getByRole('listitem')).toHaveCount(2)
  await window.confirm('Import')
  expect(app.onDisk('Odile Varnier').marked).toEqual(['Map Reading'])
})

test('a file that changes after its preview is previewed again', async ({ app }) => {
  const window = await app.startWith('zebra-island')
  await app.drop(saved(app, 'party.csv', 'Skill,Anne\nBrawl,3'))
  await expect(part(window, 'New pirates')).toContainText('Anne')
  saved(app, 'party.csv', 'Skill,Bo\nBrawl,3')
  await window.button('Import', window.dialog).click()
  await expect(window.dialog.getByRole('alert')).toContainText('The file has changed since the preview')
  await expect(part(window, 'New pirates')).toContainText('Bo')
})

test('a big import shows progress, and can be cancelled', async ({ app }) => {
  const window = await app.startWith('zebra-island')
  const row = (label, cell) => [label, ...Array.from({ length: 1000 }, (_, seat) => cell(seat))].join()
  const skills = Array.from({ length: 150 }, (_, skill) => row(`Skill ${skill}`, () => '3*'))
  await app.drop(saved(app, 'fleet.csv', [row('Skill', (seat) => `Pirate ${seat}`), ...skills].join('\n')))
  await expect(window.dialog.getByRole('progressbar')).toHaveAttribute('value', /\d/)
  await window.button('Cancel', window.dialog).first().click()
  await expect(window.button('Choose files…', window.dialog)).toBeVisible()
  expect(charactersOnDisk(app)).toEqual([])
})

test('the ledger is exported from the menu', async ({ app }) => {
  const window = await app.startWith('zebra-island', anne, { do: 'award', xp: 4 })
  await app.menu('export')
  await window.dialog.getByRole('radio', { name: /^XP ledger/ }).check()
  await window.dialog.getByRole('radio', { name: 'CSV' }).check()
  await app.expectAccessible()
  await app.choose(app.path('ledger.csv'))
  await window.confirm('Save as…')
  await expect(window.status).toContainText('ledger.csv')
  expect(readFileSync(app.path('ledger.csv'), 'utf8')).toMatch(/,Anne,.*,4,4\r\n$/)
})
