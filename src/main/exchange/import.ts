import type { ImportChoices, ImportPreview } from '@shared/exchange'
import type { Language } from '@shared/messages'
import { english } from '@shared/text'
import type { CampaignFile } from '../campaign/file'
import { skillNamed } from '../rules/names'
import { withoutOurTranslations } from '../rules/our-translations'
import type { Batch } from '../rules/steps'
import { translatorFor } from '../system/translator'
import { excerpt } from './draft'
import { nameOf, readSources, type Source } from './files/sources'
import { planImport } from './plan'

export interface ImportOrder {
  sources: Source[]
  choices: ImportChoices
  /** Of the entry's title in the history. */
  language: Language
}

export interface PreparedImport {
  preview: ImportPreview
  /** Null if the campaign already has all that the files say. */
  step: Batch | null
  /** The revision of the campaign that it was planned on. */
  seen: string
  /** Of the files as they were read. */
  digest: string
}

/** Reads the files, and works out the one step that would import them. It is done with `file` before it first waits. */
export async function prepareImport(
  file: CampaignFile,
  { sources, choices, language }: ImportOrder,
  progress: (done: number) => void = () => {},
): Promise<PreparedImport> {
  const { campaign, seen, entry } = file.read(() => ({
    campaign: file.campaign,
    seen: file.revision,
    entry: file.journal.nextNumber(),
  }))
  const files = sources.map(nameOf)
  const title = translatorFor(language).t('exchange.entryTitle', { files: excerpt(files.join(', ')) })
  const ruleset = withoutOurTranslations(campaign.ruleset)
  const { draft, digest } = await readSources(ruleset, sources, (done) => progress(done * 0.3))
  const terms = { ...choices, entry, reason: title }
  const { steps, preview } = planImport({ ...campaign, ruleset }, draft, terms, (done) => progress(0.3 + done * 0.7))
  const step: Batch | null = steps.length > 0 ? { do: 'batch', title, steps } : null
  // A name that is one of our translations stays the user's own, and the game's skill is offered in its place.
  for (const skill of preview.skills) {
    const translated = skillNamed(campaign.ruleset, skill.name)
    if (translated) skill.near = english(translated.name)
  }
  return { preview: { ...preview, files, sources: [], questions: [] }, step, seen, digest }
}
