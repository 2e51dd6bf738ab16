import { expect, test } from 'vitest';
import { canonicalKey, keyLabel, keyOfPress } from '../../../shared/protocol/key-names.ts';

const NONE = { ctrlKey: false, altKey: false, metaKey: false, shiftKey: false };

test.each([
  ['a letter', { key: 'q', code: 'KeyQ' }, 'q'],
  ['Caps Lock', { key: 'Q', code: 'KeyQ' }, 'q'],
  ['a shifted letter', { key: 'Z', code: 'KeyZ', shiftKey: true }, 'Shift+z'],
  ['a shifted digit', { key: '!', code: 'Digit1', shiftKey: true }, 'Shift+1'],
  ['the number pad', { key: '3', code: 'Numpad3' }, '3'],
  ['a French digit row', { key: '&', code: 'Digit1' }, '1'],
  ['a French letter', { key: 'a', code: 'KeyQ' }, 'a'],
  ['a Russian letter', { key: 'й', code: 'KeyQ' }, 'q'],
  ['a German slash', { key: '/', code: 'Digit7', shiftKey: true }, '/'],
  ['a shifted symbol', { key: '?', code: 'Slash', shiftKey: true }, '?'],
  ['plus without Shift', { key: '=', code: 'Equal' }, '+'],
  ["the browser's reload", { key: 'r', code: 'KeyR', ctrlKey: true }, 'Control+r'],
  ['a function key', { key: 'F13', code: 'F13' }, 'F13'],
  ['Shift alone', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, undefined],
  ['Tab', { key: 'Tab', code: 'Tab' }, undefined],
  ['Space', { key: ' ', code: 'Space' }, undefined],
])('names %s', (_what, press, name) => {
  expect(keyOfPress({ ...NONE, ...press })).toBe(name);
});

test.each([
  ['Shift+Digit1', 'Shift+1', '⇧1'],
  ['Shift+Control+KeyK', 'Control+Shift+k', 'Ctrl+⇧K'],
  ['Control++', 'Control++', 'Ctrl++'],
  ['+', '+', '+'],
])('%s is spelled %s and printed %s', (written, canonical, label) => {
  expect([canonicalKey(written), keyLabel(written)]).toEqual([canonical, label]);
});
