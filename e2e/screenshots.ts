// Takes the pictures in the README and the guide: npm run screenshots
import { writeFileSync } from 'node:fs'
import { expect, test } from './support/app'

test('screenshots', async ({ app }) => {
  const window = await app.startWithSample()
  const take = async (name) => {
    await app.page.mouse.move(0, 0)
    await app.page.screenshot({ path: `docs/images/${name}.png` })
  }
  await window.first.marked.first().waitFor()
  await take('party')
  // A first print, so that the sheet in the picture has changes to mark.
  await (await window.print()).savePdf(app, 'before.pdf')

  const validation = await window.validation()
  await validation.award(6)
  for (const [name, subject, die] of [
    ['Maëlle Kerbrat', 'Sabres & Other Blades', 19],
    ['Maëlle Kerbrat', 'Piloting', 6],
    ['Maëlle Kerbrat', 'Look-Out', 17],
    ['Tobias Quill', 'Piloting', 11],
    ['Big Odile', 'Brawl: Hooks', 20],
  ]) {
    await validation.roll(name, subject, die)
  }
  await window.prefer('Dark')
  await expect(validation.card('Zéphyrine')).toContainText('Expects')
  await app.page.waitForTimeout(500)
  await take('validation')
  await window.prefer('Light')

  const canvas = (await window.print()).pages.first()
  await canvas.waitFor()
  await app.page.waitForTimeout(2000)
  writeFileSync('docs/images/sheet.png', (await canvas.evaluate((page) => page.toDataURL())).split(',')[1], 'base64')

  await app.menu('close')
  await window.welcome.openSample('Four fictional')
  const rest = await window.rest()
  await rest.button('Enter Rest').click()
  await expect(rest.card('Corwen Ash')).toContainText('2 → 3')
  await take('rest')
})
