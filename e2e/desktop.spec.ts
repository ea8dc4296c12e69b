import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'

/** Each screen's parts, and the dialogs that its buttons open. */
const ZEBRA_TOUR = {
  Party: {
    dialogs: ['Roll', 'Loot', 'Grant a speciality under Brawl', 'Add a holding', 'Add skills', 'New pirate'],
  },
  Validation: { dialogs: ['End game 4'] },
  Training: { dialogs: ['New lesson', 'Usual terms'] },
  Approvals: { dialogs: ['Grant a speciality'] },
  Pirates: { dialogs: ['Story of Brawl', 'Record a deed'] },
  History: { tabs: ['XP ledger', 'Growth', 'Forecast'] },
  Rules: { dialogs: ['Brawl', 'Add a section'], tabs: ['Sheet', 'House rules', 'Rulings'] },
  Print: {},
}
const PRAXIS_TOUR = { Party: { dialogs: ['Log a use'] }, Levels: { dialogs: ['Recover…'] }, Characters: {} }

test('axe finds nothing on any screen or dialog, light or dark', async ({ app }) => {
  test.setTimeout(240_000)
  const window = await app.start()
  const inspect = async () => {
    await expect(app.page.locator('progress')).toHaveCount(0)
    await app.page.emulateMedia({ colorScheme: 'light' })
    await app.expectAccessible()
    // Only colours differ between the themes.
    await app.page.emulateMedia({ colorScheme: 'dark' })
    await app.expectAccessible('color-contrast')
  }
  const inspectDialog = async (open) => {
    await open()
    await window.dialog.waitFor()
    await inspect()
    await app.page.keyboard.press('Escape')
    await window.dialog.waitFor({ state: 'detached' })
  }

  await window.button(/The Crooked Heron/).waitFor()
  await inspect()
  for (const action of ['new', 'settings', 'help', 'shortcuts', 'about']) await inspectDialog(() => app.menu(action))
  for (const [sample, tour] of [
    ['Five fictional', ZEBRA_TOUR],
    ['The Lantern', PRAXIS_TOUR],
  ]) {
    await window.welcome.openSample(sample)
    for (const [title, { dialogs = [], tabs = [] }] of Object.entries(tour)) {
      const screen = await window.goTo(title)
      if (title === 'Validation') await screen.button('Let the app roll: Zéphyrine, Shark Feeding').click()
      await inspect()
      for (const button of dialogs) await inspectDialog(() => screen.button(button).first().click())
      for (const tab of tabs) await screen.tab(tab).then(inspect)
    }
    await app.menu('close')
  }
})

test('thirty characters with long names and 150 skills fit every screen at 150% zoom', async ({ app }) => {
  const skills = Array.from({ length: 150 }, (_, number) => `The most ancient and honourable art number ${number}`)
  const names = Array.from(
    { length: 30 },
    (_, number) => `Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh ${number}`,
  )
  const window = await app.startWith(
    'zebra-island',
    ...skills.map((skill) => ({ do: 'add-skill', skill, section: 'Harbour' })),
    ...names.flatMap((character) => [
      { do: 'add-character', character, xp: 5, skills: Object.fromEntries(skills.map((skill) => [skill, 3])) },
      { do: 'mark', character, skill: skills[0] },
    ]),
    { do: 'request-speciality', character: names[0], skill: skills[0], speciality: skills[1] },
    { do: 'start-training', character: names[0], skill: skills[0] },
  )
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(1.5))
  await app.page.locator('tbody', { hasText: 'Harbour' }).locator('tr').last().scrollIntoViewIfNeeded()
  await app.page.locator('.scroller').evaluate((grid) => grid.scrollBy(grid.scrollWidth, 0))
  await app.page.locator(`[aria-label="${names[29]}, ${skills[149]} 3"]`).press('Space')
  await expect(app.page.locator('[role=status]')).toContainText(`circled Skull on ${skills[149]}`)
  // The headings stay in sight at the far corner of the grid.
  await expect(app.page.locator('th', { hasText: skills[149] })).toBeInViewport()
  await expect(app.page.locator('th').getByRole('button', { name: names[29], exact: true })).toBeInViewport()

  for (const [place, title] of [
    'Validation',
    'Training',
    'Approvals',
    'Pirates',
    'History',
    'History',
    'Rules',
  ].entries()) {
    await app.page.keyboard.press(`ControlOrMeta+${place + 2}`)
    await expect(window.main.getByRole('heading', { level: 1 })).toHaveText(title)
    const overflow = await app.page
      .locator('.screen, .screen > .body')
      .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth))
    expect(overflow, title).toEqual([0, 0])
  }
})

test('--lang sets the window’s language for one run, until the GM chooses another', async ({ app }) => {
  app.prepare('zebra-island')
  const window = await app.start('--lang', 'fr', app.campaign)
  await window.goTo('Apprentissage')
  expect(JSON.parse(readFileSync(app.path('settings.json'), 'utf8')).preferences.language).not.toBe('fr')
  await window.prefer('English')
  await window.training()
})

test('the language, the theme and the window are remembered, and the menus follow the language', async ({ app }) => {
  let window = await app.startWith('zebra-island', { do: 'add-character', character: 'Anne', xp: 12345 })
  await window.prefer('Dark')
  await window.prefer('Français')
  await app.resize(1100, 640)
  await expect.poll(() => JSON.parse(readFileSync(app.path('settings.json'), 'utf8')).window?.width).toBe(1100)

  app.size = null
  window = await app.restart()
  expect(await app.page.evaluate(() => [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches])).toEqual([
    1100,
    true,
  ])
  await expect(window.first.head('Anne')).toContainText(/XP 12\s345/)
  await window.first.cell('Anne', 'Bagarre').click()
  await expect(window.alert).toHaveText('Anne a Bagarre à 0. Seul un apprentissage peut la faire passer à 1.')
  const menus = await app.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))
  expect(menus).toEqual(expect.arrayContaining(['&Fichier', '&Affichage']))
  await app.menu('history')
  await expect(window.main.getByRole('heading', { level: 1 })).toHaveText('Historique')
})

test('a menu item that a dialog is in the way of says so', async ({ app }) => {
  const window = await app.startWith('zebra-island')
  await app.menu('settings')
  await window.dialog.waitFor()
  await app.menu('history')
  await expect(window.dialog.getByRole('alert')).toHaveText('Close this dialog first.')
})

test('skills stay in sight whenever Party scrolls sideways', async ({ app }) => {
  const window = await app.startWithCrew()
  const brawl = window.main.getByRole('rowheader', { name: 'Brawl', exact: true })
  await expect(brawl).toHaveCSS('position', 'static')
  await app.resize(800, 600)
  await expect(brawl).toHaveCSS('position', 'sticky')
  await brawl.evaluate((name) => name.closest('table').parentElement.scrollTo({ left: 10_000 }))
  await expect(brawl).toBeInViewport({ ratio: 0.99 })
})

test('a campaign dropped on the window opens', async ({ app }) => {
  app.prepare('praxis-arcanum')
  await app.start()
  await app.drop(app.campaign)
  await expect(app.page.getByRole('banner')).toContainText('Praxis Arcanum')
})
