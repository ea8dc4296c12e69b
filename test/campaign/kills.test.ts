// Kills the real program in the middle of real writes. `npm run kills` does it 1,000 times.
import { checkFile } from '@main/campaign/check'
import { closing } from '@main/campaign/database'
import { CampaignFile } from '@main/campaign/file'
import { seededDice } from '@main/rules/dice'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { jsonLines, newFile, program } from '../support/files'

const KILLS = import.meta.env.MODE === 'thorough' ? 1000 : 6
const KILLS_PER_FILE = 20
const STEPS = 100
const PARTY = ['Anne', 'Bob', 'Cleo'].map((character) => ({ do: 'add-character', character }))
/** Each step rewrites three sheets, and its reason spreads its entry over several pages. */
const SCRIPT = jsonLines(...Array(STEPS).fill({ do: 'pay', amount: 1, reason: 'Wages. '.repeat(200) }))

function party() {
  const file = newFile('zebra-island', ...PARTY)
  file.close()
  return file.path
}

const purses = (path) =>
  closing(new CampaignFile(path), ({ campaign }) => Object.values(campaign.characters).map(({ purse }) => purse))

/** Kills a script some time after its first write begins. Returns how many steps it had acknowledged. */
async function killWhileWriting(command, path, flags, delay, script = SCRIPT) {
  const journal = () => statSync(`${path}-journal`, { throwIfNoEntry: false })?.mtimeMs
  const leftOver = journal()
  const child = spawn(process.execPath, [command, 'apply', path, '-', ...flags])
  const closed = once(child, 'close')
  let output = ''
  child.stdout.on('data', (chunk) => (output += chunk))
  child.stdin.on('error', () => {}).end(script)
  while (!output && child.exitCode === null && journal() === leftOver) await pause(1)
  await pause(delay)
  child.kill('SIGKILL')
  await closed
  return output.match(/"ok":true/g)?.length ?? 0
}

test('a killed script leaves every acknowledged step, and no half step', { timeout: KILLS * 10_000 }, async () => {
  const roll = seededDice(7)
  const seen = { kills: 0, insideTransaction: 0, acknowledged: 0 }
  let path, paid
  for (let round = 0; seen.kills < KILLS; round++) {
    if (round % KILLS_PER_FILE === 0) [path, paid] = [party(), 0]
    const allOrNothing = round % 4 === 3
    const flags = allOrNothing ? [] : ['--keep-going']
    const acknowledged = await killWhileWriting(resolve('out/main/index.cjs'), path, flags, roll(80) - 1)
    seen.kills += Number(acknowledged < STEPS)
    seen.insideTransaction += Number(existsSync(`${path}-journal`))
    seen.acknowledged += acknowledged

    const [purse, ...others] = purses(path)
    expect(others).toEqual([purse, purse])
    expect(purse - paid).toBeGreaterThanOrEqual(acknowledged)
    if (allOrNothing) expect([0, STEPS]).toContain(purse - paid)
    expect(checkFile(path)).toBe(PARTY.length + purse)
    paid = purse
  }
  if (import.meta.env.MODE === 'thorough') console.log(seen)
})

test('killing the launcher stops the script behind it', async () => {
  const path = party()
  const script = jsonLines(...Array(5000).fill({ do: 'pay', amount: 1 }))
  await killWhileWriting(program, path, ['--keep-going'], 0, script)
  expect(purses(path)[0]).toBeLessThan(5000)
})
