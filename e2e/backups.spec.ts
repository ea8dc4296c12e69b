import { renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/app'

const anne = { do: 'add-character', character: 'Anne', skills: { Brawl: 3 } }

test('a backup that fails after a game says that the game is saved', async ({ app }) => {
  const window = await app.startWith('zebra-island', anne)
  rmSync(app.path('backups'), { recursive: true })
  writeFileSync(app.path('backups'), '')
  await window.first.mark('Anne', 'Brawl')
  await (await window.validation()).endGame()
  await expect(window.alert).toContainText('Your changes are saved, but the backup failed')
  await expect(app.page.getByRole('banner')).toContainText('Game 2')
})

test('an emptied file with no backup at its path is offered them all, and the restore names its game', async ({
  app,
}) => {
  app.prepare('zebra-island', anne)
  const moved = app.path('moved.campaign')
  renameSync(app.campaign, moved)
  truncateSync(moved)
  const window = await app.start(moved)
  await window.button('Backups…').click()
  await expect(window.dialog).toContainText('the backups of every campaign')
  await window.dialog.locator('tbody tr').first().getByRole('button').click()
  await expect(app.page.getByText(/back at game 1, as it was on/).first()).toBeVisible()
})
