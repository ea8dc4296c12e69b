import type { Path } from '@shared/schema/check'
import type { ReportFault } from '../mechanism'
import type { Ruleset } from './types'

export function checkRules({ attributes, specialities, validation }: Ruleset, report: ReportFault): void {
  const expectAttribute = (id: string | undefined, path: Path): void => {
    if (id !== undefined && !attributes.some((attribute) => attribute.id === id)) report(path, 'dangling')
  }
  const bonus = validation.test?.bonus?.attribute
  expectAttribute(bonus, ['validation', 'test', 'bonus', 'attribute'])
  validation.rewards.forEach((reward, index) => {
    if (!('attribute' in reward)) return
    const path = ['validation', 'rewards', index, 'attribute']
    expectAttribute(reward.attribute, path)
    if (reward.attribute === bonus) report(path, 'reward-moves-test')
  })
  if (specialities && validation.gain !== '1') report(['validation', 'gain'], 'gain-with-specialities')
}
