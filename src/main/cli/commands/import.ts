import type { ImportPreview, SkillChoice } from '@shared/exchange'
import { refuse, type Fact } from '@shared/refusal'
import { prepareImport } from '../../exchange/import'
import { withCampaign } from '../campaigns'
import type { Terminal } from '../terminal'

interface Options {
  dryRun?: boolean
  update?: boolean
  match?: SkillChoice[]
  leaveOut?: string[]
}

export function run(terminal: Terminal, path: string, parties: string[], options: Options): Promise<void> {
  const { match = [], leaveOut = [] } = options
  return withCampaign(terminal, path, async (session) => {
    const { preview, step, seen } = await prepareImport(
      session.file,
      {
        sources: parties.map((party) => ({ path: party })),
        choices: { update: 'everyone', skills: [...match, ...leaveOut.map((name) => ({ name, as: null }))] },
        language: terminal.language,
      },
      terminal.progressOf('terminal.reading'),
    )
    report(terminal, preview)

    const names = preview.characters.filter(({ isNew }) => !isNew).map(({ name }) => name)
    if (names.length > 0 && !options.update) refuse('import-already-there', { names, count: names.length })
    if (step && !options.dryRun)
      await session.submit(step, { author: 'script', seen, onProgress: terminal.progressOf('terminal.applying') })
    terminal.say(!step ? 'exchange.nothingToDo' : options.dryRun ? 'exchange.dryRun' : 'exchange.imported')
  })
}

function report(terminal: Terminal, { characters, skills, changes, notes }: ImportPreview): void {
  const { t, say } = terminal.translator
  const list = (heading: string, lines: Fact[]): void => {
    if (lines.length > 0) terminal.print([heading, ...lines.map(say)].join('\n  '))
  }
  const arrivals = characters.filter(({ isNew }) => isNew)
  list(
    t('exchange.toAdd'),
    arrivals.map(({ name, skills, marks }) => {
      const counts = [t('exchange.skillCount', { count: skills }), t('exchange.markCount', { count: marks })]
      return `${name} (${counts.join(', ')})`
    }),
  )
  list(
    t('exchange.alreadyHere'),
    characters
      .filter(({ isNew }) => !isNew)
      .flatMap(({ name, changes }): Fact[] => (changes.length > 0 ? changes : [t('exchange.unchanged', { name })])),
  )
  list(
    t('exchange.unknownSkills'),
    skills.map(({ name, fate, near, section }) => {
      const line = t(section ? 'exchange.skill-addedTo' : `exchange.skill-${fate}`, { name, near, section })
      return fate === 'added' && near ? t('exchange.mayMean', { line, name, near }) : line
    }),
  )
  list(t('exchange.listChanges'), changes)
  list(t('exchange.notes'), notes)
}
