import { expect, test } from 'vitest';
import { JUN, MARA, optionsOf, party, promptKinds, totalling } from './party.ts';

const restore = (total: number) => `as Jun restore Mara ${totalling(total, 2)}`;

test.each([
  [10, 'success', ['treat-harm', 'stabilize'], []],
  [9, 'mixed', ['treat-harm', 'stabilize'], ['first-aid-locked']],
  [7, 'mixed', ['treat-harm', 'stabilize'], ['first-aid-locked']],
  [6, 'miss', [], []],
])('a total of %i is a %s', (total, outcome, options, conditions) => {
  const table = party('set Mara harm=2', restore(total));
  expect(table.roll().outcome).toBe(outcome);
  expect(optionsOf(table)).toEqual(options);
  expect(table.character('Mara').conditions).toEqual(conditions);
});

test.each([
  [['set Mara harm=1'], ['treat-harm', 'stabilize']],
  [['set Mara harm=3', 'tag Mara stable'], ['treat-harm']],
  [['afflict Mara Fever'], ['treat-affliction=Fever']],
  [
    ['set Mara harm=4', 'afflict Mara Rot greater', 'afflict Mara Fever'],
    ['treat-affliction=Fever', 'hold-affliction=Rot'],
  ],
  [['set Mara harm=2', 'tag Mara first-aid-locked', 'afflict Mara Fever'], ['treat-affliction=Fever']],
])('after %j it offers only %j', (commands, options) => {
  expect(optionsOf(party(...commands, restore(10)))).toEqual(options);
});

test.each([
  [[], /no harm/],
  [['tag Mara Soaked'], /no harm/],
  [['set Mara harm=4'], /harm 4.*1 to 3/],
  [['set Mara harm=2', restore(7), 'dismiss'], /until it worsens/],
  [['afflict Mara Rot greater', restore(10), 'choose hold-affliction'], /no affliction/],
  [['set Mara harm=1', 'set Jun supplies=1', restore(6)], /no medical supplies/],
])('after %j it is refused before the roll', (commands, reason) => {
  expect(party(...commands).refusal('restore Mara', JUN)).toMatch(reason);
});

test.each([
  ['treat-harm', 2, ['lesser', 'greater']],
  ['stabilize', 3, ['lesser', 'greater', 'Stable']],
  ['treat-affliction=fever', 3, ['greater']],
  ['hold-affliction="Void rot"', 3, ['lesser', 'greater, held']],
])('the healer picks %s', (choice, harm, notes) => {
  const table = party('set Mara harm=3', 'afflict Mara Fever', 'afflict Mara "Void rot" greater', restore(10));
  expect(table.refusal(`choose ${choice}`, MARA)).toMatch(/not yours/);
  expect(table.run(`choose ${choice}`, JUN).ok).toBe(true);
  expect(table.character('Mara').values.harm).toBe(harm);
  expect(table.character('Mara').tags.map(({ label, note }) => note ?? label)).toEqual(notes);
});

test.each([
  ['treat-affliction=Rot', /greater.*hold-affliction/],
  ['hold-affliction=Fever', /lesser.*treat-affliction/],
  ['treat-harm', /harm 4/],
  ['treat-affliction hold-affliction', /exactly one/],
])('%s is refused with the reason', (choice, reason) => {
  const table = party('set Mara harm=4', 'afflict Mara Fever', 'afflict Mara Rot greater', restore(10));
  expect(table.refusal(`choose ${choice}`)).toMatch(reason);
});

test.each([
  ['as Mara defend 1 rolled 4 4', false],
  ['worsen Mara', false],
  ['set Mara harm=3', false],
  ['heal Mara 2', false],
  ['heal Mara', true],
  ['set Mara harm=2', true],
  ['as Mara defend 1 rolled 6 6', true],
])('after !%s, first aid is still locked: %s', (command, locked) => {
  const table = party('set Mara harm=3', restore(7), 'choose treat-harm', command);
  expect(table.character('Mara').conditions).toEqual(locked ? ['first-aid-locked'] : []);
});

test('stable harm worsens to 3 and no further, until the next injury', () => {
  const table = party('set Mara harm=2', restore(10), 'choose stabilize', 'worsen Mara');
  expect(table.refusal('worsen Mara')).toMatch(/stable/);
  table.do('heal Mara 2', 'as Mara defend 1 rolled 4 4');
  expect(table.character('Mara')).toMatchObject({ values: { harm: 2 }, conditions: [] });
});

test('supplies are only counted for a healer who has some', () => {
  const table = party('set Mara harm=1', restore(6));
  expect(table.character('Jun').values).not.toHaveProperty('supplies');
  expect(table.do('set Jun supplies=2', restore(6)).character('Jun').values.supplies).toBe(1);
});

test('with no patient named, the healer treats themselves', () => {
  const table = party('set Jun harm=1', 'as Jun restore rolled 6 6', 'choose treat-harm');
  expect(table.character('Jun').values.harm).toBe(0);
});

test('the question follows the patient, and leaves with them', () => {
  const table = party('set Mara harm=1', restore(10), 'heal Mara');
  expect(table.gmView().prompts).toMatchObject([{ options: [], detail: 'Nothing is left to treat' }]);
  expect(promptKinds(table.do('remove Mara'))).toEqual([]);
});
