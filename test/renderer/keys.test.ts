import { actionFor, keyName } from '@renderer/shell/keys'
import { expect, test } from 'vitest'

const press = (held, key, code) => ({
  key,
  code,
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Meta'),
  shiftKey: held.includes('Shift'),
  altKey: held.split('+').includes('Alt'),
  getModifierState: (name) => held.includes(name),
})

test.each([
  ['English', 'Ctrl', 'e', 'KeyE', 'export'],
  ['English', 'Ctrl+Shift', 'Z', 'KeyZ', 'redo'],
  ['English', 'Ctrl', 'y', 'KeyY', 'redo'],
  ['English', 'Ctrl', 'w', 'KeyW', 'close'],
  ['English', 'Ctrl', '=', 'Equal', 'zoomIn'],
  ['English', 'Ctrl', '+', 'NumpadAdd', 'zoomIn'],
  ['English', '', 'F1', 'F1', 'help'],
  ['English', '', 'e', 'KeyE', undefined],
  ['English', 'Meta', 'e', 'KeyE', undefined],
  ['Dvorak', 'Ctrl', '.', 'KeyE', undefined],
  ['Dvorak', 'Ctrl', 'z', 'Slash', 'undo'],
  ['French', 'Ctrl', '-', 'Digit6', 'zoomOut'],
  ['French', 'Ctrl+Shift', '6', 'Digit6', 'history'],
  ['French', 'Ctrl', '&', 'Digit1', 'party'],
  ['French', 'Ctrl', 'à', 'Digit0', 'resetZoom'],
  ['French', 'Ctrl', 'z', 'KeyW', 'undo'],
  ['French', 'Ctrl', ',', 'KeyM', 'settings'],
  ['French', 'Ctrl+Shift', '/', 'Period', 'shortcuts'],
  ['French', 'Ctrl+Alt', '#', 'Digit3', undefined],
  ['French', 'Ctrl+AltGraph', '#', 'Digit3', undefined],
  ['German', 'Ctrl+Shift', '/', 'Digit7', 'shortcuts'],
  ['German', 'Ctrl', '7', 'Digit7', 'forecast'],
  ['German', 'Ctrl', 'z', 'KeyY', 'undo'],
  ['German', 'Ctrl', '+', 'BracketRight', 'zoomIn'],
  ['German', 'Ctrl', '-', 'Slash', 'zoomOut'],
  ['German', 'Ctrl+Alt', '€', 'KeyE', undefined],
  ['Russian', 'Ctrl', 'у', 'KeyE', 'export'],
  ['Russian', 'Ctrl+Shift', 'Я', 'KeyZ', 'redo'],
  ['Russian', 'Ctrl', 'б', 'Comma', 'settings'],
  ['Russian', 'Ctrl', '.', 'Slash', 'shortcuts'],
])('%s keyboard: %s and %s, at %s, is %s', (_, held, key, code, action) => {
  expect(actionFor(press(held, key, code), false)).toBe(action)
})

test.each([
  ['Meta', 'e', 'export'],
  ['Meta+Shift', 'w', 'close'],
  // The menu closes the window.
  ['Meta', 'w', undefined],
  ...[...'eknp'].map((key) => ['Ctrl', key, undefined]),
])('on a Mac, %s and %s is %s', (held, key, action) => {
  expect(actionFor(press(held, key, `Key${key.toUpperCase()}`), true)).toBe(action)
})

test('the key that lets the app roll is found on a Russian keyboard', () => {
  expect(keyName({ key: 'к', code: 'KeyR' })).toBe('R')
})
