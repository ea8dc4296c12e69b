import type { GameChoice, Payload } from '@shared/bridge'
import { refuse } from '@shared/refusal'
import { name } from '@shared/schema/fields'
import type { Ruleset } from '@shared/schema/ruleset'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { CampaignFile } from '../../campaign/file'
import { backupsFor } from '../../campaign/restore'
import { decide, newCampaign } from '../../rules/decide'
import { builtInRuleset, builtInRulesets, readRuleset, writeRuleset } from '../../rulesets'
import { createSample, sampleFor, samples } from '../../samples'
import { freePath } from '../../system/file-names'
import { onFile } from '../../system/files'
import { homeFolder } from '../../system/home'
import { realDice } from '../../system/real-dice'
import { houseRuleViews } from '../../views/party'
import { runJob } from '../../worker/run'
import type { Desk } from '../desk'
import { chooseFiles, chooseSavePath } from '../dialogs'
import { houseRules, nothing, type Handlers } from './handler'

export const fileRequests = {
  welcome: [
    nothing,
    ({ settings }) => ({
      recent: settings.stored.recent,
      games: builtInRulesets().map(gameChoice),
      samples: samples().map(({ rules, name, summary }) => ({ ruleset: builtInRuleset(rules), name, summary })),
    }),
  ],
  open: [
    nothing,
    async (desk) => desk.open((await chooseFiles(desk, { name: 'Quartermaster', extensions: ['campaign'] }))[0]),
  ],
  openRecent: [
    z.string(),
    (desk, path) =>
      desk.open(desk.settings.stored.recent.find((recent) => recent.path === path)?.path ?? refuse('not-chosen')),
  ],
  openSample: [name, openSample],
  chooseRuleset: [
    nothing,
    async (desk) => {
      const [path] = await chooseFiles(desk, { name: 'JSON', extensions: ['json'] })
      return gameChoice((desk.chosenRuleset = readRuleset(path)))
    },
  ],
  create: [z.object({ name, rules: name.nullable(), houseRules }), create],
  close: [
    nothing,
    (desk) => {
      desk.release()
      desk.settings.update({ reopen: null })
      desk.greet()
    },
  ],
  saveCopy: [
    nothing,
    async (desk) => {
      const path = await chooseSavePath(desk, desk.file.campaign.party.name, 'campaign')
      await desk.patiently((file) => file.copyTo(path))
      desk.open(path)
      return path
    },
  ],
  saveRuleset: [
    nothing,
    async (desk) => {
      const path = await chooseSavePath(desk, desk.file.campaign.party.name, 'json')
      writeRuleset(path, desk.file.campaign.ruleset)
      return path
    },
  ],
  backups: [nothing, (desk) => backupsFor(pathOf(desk)).map(({ path, revision, ...backup }) => backup)],
  backUp: [nothing, async (desk) => void (await runJob('backUp', { path: desk.file.path, reason: 'manual' }))],
  restore: [
    z.string(),
    async (desk, wanted) => {
      const path = pathOf(desk)
      const backup = backupsFor(path).find(({ name }) => name === wanted) ?? refuse('no-backup', { path })
      await repair(desk, () => runJob('restore', { path, backup: backup.path }))
    },
  ],
  rebuild: [nothing, (desk) => repair(desk, (path) => runJob('rebuild', path))],
} satisfies Partial<Handlers>

function gameChoice(ruleset: Ruleset): GameChoice {
  return { ruleset, houseRules: houseRuleViews(ruleset) }
}

function openSample(desk: Desk, rules: string): void {
  const sample = sampleFor(rules)
  const folder = join(homeFolder(), 'samples')
  onFile(folder, () => mkdirSync(folder, { recursive: true }))
  const path = freePath(folder, sample.name, 'campaign')
  createSample(sample, path)
  desk.open(path)
}

/** The rulings that the GM changed are part of how the campaign starts, and no step of its history. */
async function create(desk: Desk, { name, rules, houseRules }: Payload<'create'>): Promise<void> {
  const ruleset = rules === null ? (desk.chosenRuleset ?? refuse('not-chosen')) : builtInRuleset(rules)
  const steps = houseRules.map((houseRule) => ({ do: 'house-rule', ...houseRule }) as const)
  const { campaign } = decide(newCampaign(ruleset, name), { do: 'batch', steps }, 0, realDice)
  const path = await chooseSavePath(desk, name, 'campaign')
  CampaignFile.create(path, campaign)
  desk.open(path)
}

function pathOf(desk: Desk): string {
  return desk.path ?? refuse('no-campaign')
}

/** The file is let go meanwhile, because Windows cannot rename one that is open. */
async function repair(desk: Desk, work: (path: string) => Promise<unknown>): Promise<void> {
  const path = pathOf(desk)
  desk.release()
  await work(path).finally(() => desk.open(path))
}
