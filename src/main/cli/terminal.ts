import type { MessageKey } from '@shared/messages'
import { asPhrase, type Fact, type Facts, type Refusal } from '@shared/refusal'
import type { Ruleset } from '../rules/schema/ruleset'
import { languageOf, type Language } from '@shared/messages'
import { translatorFor, type Translator } from '../system/translator'

export const REFUSED = 1
export const WRONG_USAGE = 2

const RESTORABLE = ['file-empty', 'file-damaged', 'file-altered', 'file-missing', 'journal-broken']

/** Results go to standard output and messages to standard error, in the user's language and the game's words. */
export class Terminal {
  language: Language = languageOf(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG)
  words: Ruleset['words'] | undefined
  #translator: { translator: Translator; words: unknown } | undefined

  constructor() {
    // A reader such as `head` may close the pipe early.
    process.stdout.on('error', () => {})
  }

  get translator(): Translator {
    const { language, words } = this
    if (this.#translator?.translator.language !== language || this.#translator.words !== words) {
      this.#translator = { translator: translatorFor(language, words), words }
    }
    return this.#translator.translator
  }

  print(text: string): void {
    process.stdout.write(`${printable(text)}\n`)
  }

  printJson(value: unknown, indent = 2): void {
    process.stdout.write(`${JSON.stringify(value, null, indent)}\n`)
  }

  /** A result, in words. */
  say(phrase: MessageKey, facts?: Facts): void {
    this.print(this.translator.t(phrase, facts))
  }

  /** A message beside the result. */
  remark(message: Fact): void {
    process.stderr.write(`${printable(this.translator.say(message))}\n`)
  }

  /** Rewrites one line in place. A program that reads standard error is not sent it. */
  showProgress(phrase: MessageKey, done: number): void {
    if (!process.stderr.isTTY) return
    process.stderr.cursorTo(0)
    process.stderr.clearLine(0)
    if (done < 1) process.stderr.write(this.translator.t(phrase, { percent: Math.floor(done * 100) }))
  }

  async explain(refusal: Refusal): Promise<number> {
    this.remark(asPhrase(refusal))
    const { path } = refusal.facts
    if (RESTORABLE.includes(refusal.code) && typeof path === 'string') {
      const latest = (await import('../campaign/find-backups')).previousBackup(path)
      const facts = latest?.elsewhere === false && {
        path,
        name: latest.name,
        game: latest.game,
        date: this.date(latest.at),
      }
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
