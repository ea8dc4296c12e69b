import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'

test('the third-party notices name all that the build holds', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/notices.js', '--check'], { encoding: 'utf8' })
  expect(status, stderr).toBe(0)
})
