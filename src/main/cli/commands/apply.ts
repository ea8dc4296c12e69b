import { eventPhrase } from '@shared/events'
import { asPhrase, attempt, refuse, Refused, type Refusal, type Result } from '@shared/refusal'
import { parseStep, type Step } from '@shared/schema/steps'
import type { Applied, CampaignFile } from '../../campaign/file'
import { withCampaign } from '../campaigns'
import { linesOf, type Line } from '../script'
import { REFUSED, type Terminal } from '../terminal'

/** Steps whose result a script cannot know beforehand. */
const CHANCY: Step['do'][] = ['action', 'use', 'validate', 'validate-all', 'finish-training']

export function run(
  terminal: Terminal,
  path: string,
  source: string,
  options: { keepGoing?: boolean },
): Promise<number> {
  const apply = options.keepGoing ? applyEach : applyAll
  return withCampaign(terminal, path, (file) => apply(terminal, file, linesOf(source)))
}

/** Each step is on disk before its line is printed, so a program can feed them through a pipe one at a time. */
async function applyEach(terminal: Terminal, file: CampaignFile, lines: AsyncIterable<Line>): Promise<number> {
  let status = 0
  for await (const { line, text } of lines) {
    const result = attempt(() => applyLine(terminal, file, text))
    report(terminal, line, result)
    if (!result.ok) status = REFUSED
  }
  return status
}

/** Nothing is printed until the transaction has ended, so a failing disk never follows an "ok". */
async function applyAll(terminal: Terminal, file: CampaignFile, source: AsyncIterable<Line>): Promise<number> {
  const lines = await Array.fromAsync(source)
  const results: [number, Result<object>][] = []
  let refused: Refusal | undefined
  const outcome = attempt(() =>
    file.write(() => {
      for (const { line, text } of lines) {
        const result = attempt(() => applyLine(terminal, file, text))
        results.push([line, result])
        if (!result.ok) throw new Refused((refused = result.refusal))
      }
    }),
  )
  if (!outcome.ok && !refused) throw new Refused(outcome.refusal)
  for (const [line, result] of results) report(terminal, line, result)
  if (outcome.ok) return 0
  terminal.remark({ phrase: 'terminal.nothingWritten' })
  return REFUSED
}

function applyLine({ voice }: Terminal, file: CampaignFile, text: string): { results?: string[]; warnings?: string[] } {
  exitIfLauncherDied()
  const step = parseStep(parseJson(text))
  const { events, warnings }: Applied = file.apply(step)
  const isChancy = (step.do === 'batch' ? step.steps : [step]).some((each) => CHANCY.includes(each.do))
  return {
    results: isChancy ? events.map((event) => voice.say(eventPhrase(event))) : undefined,
    warnings: warnings.length > 0 ? warnings.map(voice.say) : undefined,
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    return refuse('bad-json', { cause: (error as SyntaxError).message })
  }
}

function report(terminal: Terminal, line: number, result: Result<object>): void {
  if (result.ok) return terminal.printJson({ line, ok: true, ...result.value }, 0)
  const message = terminal.voice.say(asPhrase(result.refusal))
  terminal.printJson({ line, ok: false, code: result.refusal.code, message }, 0)
  terminal.remark({ phrase: 'terminal.atLine', facts: { line: String(line), message } })
}

/** SIGKILL reaches the launcher in bin/ alone. A script that was killed must not go on writing. */
function exitIfLauncherDied(): void {
  const launcher = process.env.QUARTERMASTER_LAUNCHER
  if (launcher && Number(launcher) !== process.ppid) process.exit(REFUSED)
}
