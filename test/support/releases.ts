// Uses a frozen release's files through the command line.
import { chmodSync, copyFileSync } from 'node:fs'
import { expect } from 'vitest'
import { quartermaster, scratch } from './files'

export function copyOf(path) {
  const copy = scratch('copy.campaign')
  copyFileSync(path, copy)
  chmodSync(copy, 0o644)
  return copy
}

export function run(args, options?) {
  const { status, stdout, stderr } = quartermaster(args, options)
  expect(status, stderr).toBe(0)
  return stdout
}

export const ask = (...args) => JSON.parse(run([...args, '--json']))

export function start(rules) {
  const path = scratch('new.campaign')
  run(['new', path, '--rules', rules, '--name', 'Frozen'])
  return path
}

export function apply(path, input) {
  const { stdout, stderr } = quartermaster(['apply', path, '-', '--keep-going'], { input })
  expect(stdout, stderr).not.toBe('')
  const lines = stdout.trim().split('\n')
  return lines.map((line) => JSON.parse(line))
}
