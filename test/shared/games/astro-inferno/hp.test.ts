import { expect, test } from 'vitest';
import { astroInferno } from '../../../../shared/games/index.ts';
import { party } from './party.ts';

test.each([
  ['hp=16', 16, 16, 'Moth: hp 16. Max HP follows, to 16.'],
  ['hp=16 max-hp=14', 16, 16, 'Moth: hp 16, max-hp 14. Max HP follows, to 16.'],
  ['hp=7', 7, 12, 'Moth: hp 7.'],
  ['max-hp=16', 12, 16, 'Moth: max-hp 16.'],
  ['max-hp=8', 8, 8, 'Moth: max-hp 8. HP follows, to 8.'],
])('from 12 HP, %s gives %i of %i, and healing reaches the maximum', (pairs, hp, max, message) => {
  const table = party('add Moth hp=12');
  expect(table.run(`set Moth ${pairs}`).message).toBe(message);
  expect(table.character('Moth')).toMatchObject({ meters: [{ value: hp, max }], entered: { hp, 'max-hp': max } });
  expect(table.do('damage Moth 5', 'apply', 'heal Moth 99').character('Moth').values.hp).toBe(max);
});

test('a log that holds more HP than its maximum reads as the bar showed it', () => {
  const { state } = party('add Moth hp=12');
  const moth = { ...state.characters.at(-1)!, values: { hp: 16, 'max-hp': 12 } };
  expect(astroInferno.standing(state, moth).values).toMatchObject({ hp: 16, 'max-hp': 16 });
  expect(astroInferno.entered!(state, moth)).toEqual({ hp: 16, 'max-hp': 16 });
});
