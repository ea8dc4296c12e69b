// The model is a list of whole campaigns and a place in it. The file must agree with it after every action.
import { backUp } from '@main/campaign/backups'
import { checkFile } from '@main/campaign/check'
import { restore } from '@main/campaign/restore'
import { decide } from '@main/rules/decide'
import { seededDice } from '@main/rules/dice'
import { attempt } from '@shared/refusal'
import { parseScriptStep } from '@main/rules/steps'
import * as fc from 'fast-check'
import { copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openingFor, stepFor } from '../support/arbitrary'
import { newFile, open, play, refusalOf, scratch } from '../support/files'
import { RULESETS } from '../support/game'

/** Backups are thinned out, so the test keeps copies of its own. */
function keep(model, path, present = model.present) {
  const copy = scratch('kept.campaign')
  copyFileSync(path, copy)
  model.backups.push({ path: copy, present })
}

function travel(way, by) {
  return (model, real) => {
    const { states, at } = model.present
    const possible = at + by in states
    expect(refusalOf(() => play(real.file, { do: way }))).toBe(possible ? 'accepted' : `nothing-to-${way}`)
    if (possible) model.present = { ...model.present, at: at + by }
  }
}

const ACTIONS = {
  step(model, { file }, { step, seed }) {
    const { states, at, entries } = model.present
    const expected = attempt(() => decide(states[at], parseScriptStep(step), entries + 1, seededDice(seed)))
    const code = refusalOf(() => file.apply(parseScriptStep(step), { roll: seededDice(seed) }))
    expect(code).toBe(expected.refusal?.code ?? 'accepted')
    if (!expected.ok) return
    model.present = { states: [...states.slice(0, at + 1), expected.value.campaign], at: at + 1, entries: entries + 1 }
  },
  undo: travel('undo', -1),
  redo: travel('redo', 1),
  reopen(_, real) {
    real.file.close()
    real.file = open(real.file.path)
  },
  backUp: (model, { file }) => keep(model, backUp(file.db, file.path, 'manual').path),
  restore(model, { file }, { seed }) {
    const backup = model.backups[seed % model.backups.length]
    if (!backup) return
    keep(model, restore(file.path, backup.path))
    model.present = backup.present
    file.refresh()
  },
}

test.each(['zebra-island', 'praxis-arcanum', 'brp'])('%s: steps, undo, reopening and restoring mix', (rules) => {
  const kinds = [...Array(10).fill('step'), 'undo', 'undo', ...Object.keys(ACTIONS)]
  const action = fc.record({ kind: fc.constantFrom(...kinds), step: stepFor(RULESETS[rules]), seed: fc.nat() })
  const property = fc.property(fc.array(action, { minLength: 30, maxLength: 50 }), (actions) => {
    const real = { file: newFile(rules) }
    const model = { present: { states: [real.file.campaign], at: 0, entries: 0 }, backups: [] }
    const opening = openingFor(RULESETS[rules]).map((step) => ({ kind: 'step', step, seed: 0 }))
    for (const { kind, ...given } of [...opening, ...actions]) {
      ACTIONS[kind](model, real, given)
      expect(real.file.read(() => real.file.campaign)).toEqual(model.present.states[model.present.at])
    }
    expect(checkFile(real.file.path)).toBe(model.present.at)
  })
  return fc.assert(property, { seed: 7, numRuns: 4, endOnFailure: true })
})
