/** Counts what the GM really does, as the page sees it. */
export async function countInput(page) {
  await page.evaluate(() => {
    window.input = { clicks: 0, keys: 0 }
    addEventListener('pointerdown', () => window.input.clicks++, true)
    addEventListener('keydown', () => window.input.keys++, true)
  })
  return () => page.evaluate(() => window.input)
}
