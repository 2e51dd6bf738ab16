import { expect, test } from 'vitest';
import { fortuna } from '../../../../shared/games/fortuna/index.ts';
import { given } from '../../../support/given.ts';
import { party } from './party.ts';

const SCORES = 'setting stat-entry=scores';

test('scores become modifiers', () => {
  const table = party(SCORES);
  const modifiers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20].map(
    (score) => table.do(`set Mara str=${score}`).character('Mara').values.strength,
  );
  expect(modifiers).toEqual([-2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 8]);
});

test.each([
  [[], 'strength=5', /score.*stat-entry=scores/],
  [[], 'strength=-4', /-3 to 4/],
  [[], 'harm=7', /0 to 6/],
  [[], 'armour=-1', /0 to 9/],
  [[], 'supplies=-1', /0 to 99/],
  [[SCORES], 'strength=0', /score.*1 to 20/],
  [[SCORES], 'strength=21', /score.*1 to 20/],
])('with %j, %s is refused', (commands, pair, reason) => {
  expect(party(...commands).refusal(`set Mara ${pair}`)).toMatch(reason);
});

test.each([
  [[], 'str=4 agi=-3 armour=2 harm=3'],
  [[SCORES], 'str=9 agi=2 armour=2 harm=3'],
])('with %j, a sheet that is entered again gives the same character', (commands, pairs) => {
  const table = party(...commands, `set Mara ${pairs}`);
  const { values, entered } = table.character('Mara');
  table.do(
    `add Copy ${Object.entries(entered)
      .map((pair) => pair.join('='))
      .join(' ')}`,
  );
  expect(table.character('Copy').values).toEqual(values);
});

test('a modifier of +4 reads as a score that gives it, and one from a high score can be entered again', () => {
  expect(party('set Mara str=4', SCORES).character('Mara').entered['strength-score']).toBe(12);
  expect(party(SCORES, 'set Mara str=14', 'setting stat-entry=modifiers').run('set Mara str=5').ok).toBe(true);
});

test('a score is forgotten once its modifier is changed by hand', () => {
  const table = party(SCORES, 'set Mara str=8', 'setting stat-entry=modifiers', 'set Mara str=0', SCORES);
  expect(table.character('Mara').values).toMatchObject({ strength: 0, 'strength-score': 5 });
});

test.each([
  [['set Mara harm=6'], ['critical']],
  [['set Mara harm=6', 'set Mara harm=5'], []],
  [['set Mara harm=6', 'untag Mara critical', 'set Mara harm=6'], []],
  [['as Mara defend 6 rolled 4 4', 'set Mara harm=6 luck=1'], ['dead']],
  [['as Mara defend 6 rolled 4 4', 'set Mara harm=2'], []],
  [['as Mara defend 6 rolled 4 4', 'untag Mara dead'], ['critical']],
  [['set Mara harm=2', 'tag Mara stable', 'set Mara harm=4'], []],
])('the GM overrules with %j, leaving %j', (commands, conditions) => {
  expect(party(...commands).character('Mara').conditions).toEqual(conditions);
});

test('an affliction cannot take the name of a built-in condition', () => {
  expect(party().refusal('afflict Mara Dead')).toMatch(/another name/);
});

test('the sample is four characters whom nobody in chat controls', () => {
  const { characters } = given(fortuna, ...fortuna.sample).gmView();
  expect(characters.map(({ name }) => name)).toEqual(['Mara', 'Jun', 'Osric', 'Pilar']);
  expect(characters.filter(({ twitch, pronouns }) => twitch || !pronouns)).toEqual([]);
});
