import { expect, test } from 'vitest';
import { fortuna } from '../../../../shared/games/index.ts';
import { chatter, given } from '../../../support/given.ts';

const mara = chatter('mara_plays');
const party = (...more: string[]) => given(fortuna, 'add "Mara Vex" twitch=mara_plays', 'add Jun', ...more);

test.each([
  [['group defend 2', 'harm Mara 5'], 5],
  [['harm Mara 5', 'group defend 2'], 5],
  [['harm Mara 2', 'group defend 4'], 4],
])('after %j, a player defends once, against harm %i', (commands, harm) => {
  const table = party('setting physical-dice=players', ...commands);
  table.run('defend rolled 4 4', mara);
  expect(table.character('Mara Vex').values.harm).toBe(harm);
  expect(table.streamView().prompts.filter((prompt) => prompt.for === 'Mara Vex')).toEqual([]);
});

test('a secret answer to a group roll applies when it is unveiled', () => {
  const table = party('group Jun defend 2', 'harm Jun 4', 'secret as Jun defend rolled 4 4', 'unveil');
  expect(table.character('Jun').values.harm).toBe(4);
  expect(table.streamView().prompts).toEqual([]);
});

test('a group roll cannot be tied to a prompt that may close', () =>
  expect(party('harm Jun 2').refusal('group Jun defend #1')).toMatch(/leave the # number out/));

test('clearing a full clock takes what follows from it along', () =>
  expect(party('set Jun harm=6', 'set Jun harm=').character('Jun')).toMatchObject({
    status: 'active',
    conditions: [],
  }));

test('harm that worsens while the healer chooses can be treated', () => {
  const table = party(
    'set Jun harm=1',
    'tag Jun first-aid-locked',
    'afflict Jun Fever',
    'as Mara restore Jun rolled 6 6',
  );
  expect(table.refusal('choose treat-harm')).toMatch(/until it worsens/);
  expect(table.do('worsen Jun', 'choose treat-harm').character('Jun').values.harm).toBe(1);
});

test.each([
  ['tag Mara Vex Dazed', 'Dazed'],
  ['tag Mara "Vex Dazed"', 'Vex Dazed'],
  ['tag Mara Vexed again', 'Vexed again'],
  ['tag Mara Vex', 'Vex'],
])('%s adds %s, and the same words take it off', (text, label) => {
  const table = party(text);
  expect(table.character('Mara Vex').conditions).toEqual([label]);
  expect(table.do(`un${text}`).character('Mara Vex').conditions).toEqual([]);
});
