import type { MessageKey } from '@shared/messages'
import { asPhrase, type Fact, type Facts, type Refusal } from '@shared/refusal'
import type { Ruleset } from '@shared/schema/ruleset'
import { languageOf, type Language } from '@shared/text'
import { voiceFor, type Voice } from '../system/voice'

export const REFUSED = 1
export const WRONG_USAGE = 2

const RESTORABLE = ['file-empty', 'file-damaged', 'file-altered', 'file-missing', 'journal-broken']

/** Results go to standard output and messages to standard error, in the user's language and the game's words. */
export class Terminal {
  language: Language = languageOf(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG)
  words: Ruleset['words'] | undefined
  #voice: { voice: Voice; words: unknown } | undefined

  constructor() {
    // A reader such as `head` may close the pipe early.
    process.stdout.on('error', () => {})
  }

  get voice(): Voice {
    const { language, words } = this
    if (this.#voice?.voice.language !== language || this.#voice.words !== words) {
      this.#voice = { voice: voiceFor(language, words), words }
    }
    return this.#voice.voice
  }

  print(text: string): void {
    process.stdout.write(`${printable(text)}\n`)
  }

  printJson(value: unknown, indent = 2): void {
    process.stdout.write(`${JSON.stringify(value, null, indent)}\n`)
  }

  /** A result, in words. */
  say(phrase: MessageKey, facts?: Facts): void {
    this.print(this.voice.t(phrase, facts))
  }

  /** A message beside the result. */
  remark(message: Fact): void {
    process.stderr.write(`${printable(this.voice.say(message))}\n`)
  }

  async explain(refusal: Refusal): Promise<number> {
    this.remark(asPhrase(refusal))
    const { path } = refusal.facts
    if (RESTORABLE.includes(refusal.code) && typeof path === 'string') {
      const latest = (await import('../campaign/backups')).backupsAt(path).find(({ elsewhere }) => !elsewhere)
      const facts = latest && { path, name: latest.name, game: latest.game, date: this.date(latest.at) }
      if (facts) this.remark({ phrase: 'terminal.backupOffered', facts })
    }
    return REFUSED
  }

  date(time: string): string {
    return new Date(time).toLocaleString(this.language, { dateStyle: 'medium', timeStyle: 'short' })
  }

  async drained(): Promise<void> {
    for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve))
  }
}

/** A note from someone else's campaign must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '�')
}
