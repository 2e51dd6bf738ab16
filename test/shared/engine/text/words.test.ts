import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../../../shared/engine/refusal.ts';
import { readLogin } from '../../../../shared/engine/commands/settings.ts';
import { cleanText, quote, splitWords } from '../../../../shared/engine/text/words.ts';

function split(line: string) {
  const words = splitWords(line);
  return isRefusal(words) ? words.message : words.map(({ key, text }) => (key ? `${key}:${text}` : text));
}

test.each([
  ['harm  Mara\t3', ['harm', 'Mara', '3']],
  ['tag "Mara Vex" “Void rot”', ['tag', 'Mara Vex', 'Void rot']],
  ['tag Mara „kalt“ «très froid»', ['tag', 'Mara', 'kalt', 'très froid']],
  ["tag O'Neil 'on fire' ‘so cold’", ['tag', "O'Neil", 'on fire', 'so cold']],
  ['set Mara Traits="A, B" twitch=', ['set', 'Mara', 'traits:A, B', 'twitch:']],
  ['add "Jun \\"Ace\\" Park"', ['add', 'Jun "Ace" Park']],
  ['defend \u{E0000}', ['defend']],
  ['defend\u200B \u034F', ['defend']],
  ['tag Mara "a\r\nb"', ['tag', 'Mara', 'a b']],
])('%j splits into %j', (line, words) => expect(split(line)).toEqual(words));

test('an open quote is refused', () => expect(split('tag Mara "oops')).toMatch(/never closed/));

test('any text survives being quoted', () => {
  const anyText = fc.string({ unit: fc.constantFrom(...Array.from('ab "”“\\\'=#«»é漢🎲')) });
  fc.assert(
    fc.property(anyText, (text) => {
      expect(split(`x ${quote(text)} y`)).toEqual(['x', cleanText(text), 'y']);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.each(['show', '#Show', '@SHOW', 'twitch.tv/show', 'https://www.twitch.tv/Show/videos?x=1'])(
  '%s is the login show',
  (typed) => expect(readLogin(typed)).toBe('show'),
);
