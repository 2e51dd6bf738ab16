import { expect, test } from 'vitest';
import { MARA, optionsOf, party, promptKinds, totalling } from './party.ts';

const EDGES = [
  [13, 'success'],
  [10, 'success'],
  [9, 'mixed'],
  [7, 'mixed'],
  [6, 'miss'],
] as const;

const MOVES = [
  ['strife melee', 2, ['harm', 'collateral', 'shift', 'other']],
  ['strife ranged', -1, ['harm', 'collateral', 'shift', 'other']],
  ['act str', 2, ['cost']],
  ['act luck', 0, ['cost']],
] as const;

test.each(MOVES.flatMap((move) => EDGES.map((edge) => [move[0], ...edge, move[1], move[2]] as const)))(
  '%s at %i is a %s',
  (move, total, outcome, bonus, options) => {
    const table = party(`as Mara ${move} ${totalling(total, bonus)}`);
    expect(table.roll()).toMatchObject({ total, outcome });
    expect(optionsOf(table)).toEqual(outcome === 'mixed' ? options : []);
  },
);

test('the GM picks several prices for a Strife, and the harm among them is defended', () => {
  const table = party('as Mara strife melee rolled 2 3', 'choose harm=2 collateral other="The lights fail"');
  expect(table.roll().effects).toEqual(['Wins, at a price', 'Faces harm 2', 'Collateral damage', 'The lights fail']);
  expect(promptKinds(table)).toEqual(['defend']);
  expect(table.character('Mara').values.harm).toBe(0);
});

test("the GM names an Act's cost, and the player cannot", () => {
  const table = party('as Mara act luck rolled 3 4');
  expect(table.refusal('choose cost=Nothing', MARA)).toMatch(/not yours/);
  expect(table.do('choose cost="The alarm trips"').roll().effects).toContain('The cost: The alarm trips');
});

test.each([
  [10, [], 'Evens the odds: win once more', []],
  [7, [], 'Evens the odds: win once more', ['consequence']],
  [6, ['uphill'], 'The GM says what goes wrong', []],
])('an uphill Strife at %i leaves %j', (total, conditions, effect, prompts) => {
  const table = party('uphill Mara', `as Mara strife melee ${totalling(total, 2)}`);
  expect(table.character('Mara').conditions).toEqual(conditions);
  expect(table.roll().effects).toEqual([effect]);
  expect(promptKinds(table)).toEqual(prompts);
});

test.each(['strife melee', 'act luck', 'defend', 'restore', 'sneak'])('a gift adds 1 to !%s, once', (move) => {
  const table = party('move new Sneak stat=any', 'move new Sneak stat=luck', 'set Mara harm=1', 'gift Mara');
  expect(table.refusal('gift Mara')).toMatch(/already has a gift/);
  const helped = table.do(`as Mara ${move} rolled 1 1`).roll();
  expect(helped.steps).toContainEqual({ sign: '+', value: 1, label: 'Gift' });
  expect(table.character('Mara').conditions).toEqual([]);
  expect(table.do(`as Mara ${move} rolled 1 1`).roll().total).toBe(helped.total - 1);
});

test('a gift outlasts a secret roll that was made before it', () => {
  const table = party('secret as Mara act luck', 'gift Mara', 'unveil');
  expect(table.character('Mara').conditions).toEqual(['gift']);
});
