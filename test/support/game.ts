import { decide, newCampaign } from '@main/rules/decide'
import { seededDice } from '@main/rules/dice'
import { findAnyone } from '@main/rules/names'
import { builtInRuleset } from '@main/rulesets'
import { voiceFor } from '@main/system/voice'
import { characterView } from '@main/views/character'
import { eventPhrase } from '@shared/events'
import { asPhrase, attempt } from '@shared/refusal'
import { parseStep } from '@shared/schema/steps'
import { summaryOf } from './summary'

/** A campaign in memory, for testing the rules with no file. */
export class Game {
  entries = 0
  roll = seededDice(1)

  constructor(rules, ...steps) {
    this.campaign = newCampaign(typeof rules === 'string' ? builtInRuleset(rules) : rules, 'Test')
    this.voice = voiceFor('en', this.campaign.ruleset.words)
    this.play(...steps)
  }

  /** Returns what the last step recorded, in words. */
  play(...steps) {
    for (const step of steps) {
      this.last = decide(this.campaign, parseStep(step), ++this.entries, this.roll)
      this.campaign = this.last.campaign
    }
    return this.last?.events.map((event) => this.voice.say(eventPhrase(event)))
  }

  get warnings() {
    return this.last.warnings.map(this.voice.say)
  }

  /** The code and the message with which a step is refused. */
  refusal(step) {
    const result = attempt(() => decide(this.campaign, parseStep(step), this.entries + 1, this.roll))
    return result.ok ? 'accepted' : `${result.refusal.code}: ${this.voice.say(asPhrase(result.refusal))}`
  }

  view(name = 'Anne') {
    return characterView(this.campaign, findAnyone(this.campaign, name))
  }

  sheet(name = 'Anne') {
    return summaryOf(this.campaign, name)
  }
}

/** Steps about Anne, the character of most tests. */
export const anne = (kind, fields = {}) => ({ do: kind, character: 'Anne', ...fields })
export const mark = (skill, speciality) => anne('mark', { skill, speciality })
export const validate = (skill, ...dice) => anne('validate', { skill, dice })
export const houseRule = (rule, value) => ({ do: 'house-rule', rule, value })
