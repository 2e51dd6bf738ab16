import { expect, test } from 'vitest';
import { fortuna } from '../../../../shared/games/fortuna/index.ts';
import { chatter } from '../../../support/given.ts';
import { JUN, party, totalling } from './party.ts';

test.each([
  [10, 'success'],
  [9, 'mixed'],
  [7, 'mixed'],
  [6, 'miss'],
])('a typed move has the usual bands: %i is a %s', (total, outcome) => {
  const table = party('move new Barrel Roll stat=agi', `as Mara barrel-roll ${totalling(total, -1)}`);
  expect(table.roll()).toMatchObject({ move: 'barrel-roll', title: 'Barrel Roll', total, outcome });
});

test.each([
  ['stat=luck requires=hotshot', 'Mara', 'Jun', /hotshot.*Jun lacks/],
  ['stat=luck requires="Priest, Medic"', 'Jun', 'Mara', /Priest or Medic/],
  ['stat=str minimum=2', 'Mara', 'Jun', /Strength \+2 or better, and Jun has \+0/],
  ['stat=armor minimum=1', 'Mara', 'Jun', /Armor \+1/],
])('with %s, %s may and %s may not', (rule, may, mayNot, reason) => {
  const table = party(`move new Stunt ${rule}`, `as ${may} stunt`);
  expect(table.refusal(`as ${mayNot} stunt`)).toMatch(reason);
});

test('a move may take any stat, or none', () => {
  const table = party('move new Push stat=any', 'move new Pray stat=none');
  expect(table.do('as Mara push str rolled 3 3').roll().total).toBe(8);
  expect(table.do('as Mara pray rolled 3 3').roll().total).toBe(6);
});

test.each([
  ['defend stat=luck', /reserved/],
  ['UNDO stat=luck', /reserved/],
  ['move stat=luck', /reserved/],
  ['"<b>" stat=luck', /cannot be a command/],
  ['Stunt stat=wisdom', /wisdom/],
  ['Stunt stat=none minimum=1', /needs a stat/],
])('!move new %s is refused', (words, reason) => {
  expect(party().refusal(`move new ${words}`)).toMatch(reason);
});

test('it has help, a button with odds, and a roll for viewers, until it is removed', () => {
  const table = party('move new Stunt stat=luck');
  const form = table.gmView(table.character('Jun').id).moves.find(({ name }) => name === 'stunt');
  expect(form?.buttons[0]?.odds?.map(({ ways }) => ways).filter(Boolean)).toEqual([6, 15, 15]);
  expect(table.run('help stunt', JUN).message).toMatch(/2d6 plus Luck/);
  expect(table.run('stunt', chatter('lurker')).ok).toBe(true);
  expect(table.do('move remove stunt').refusal('as Jun stunt')).toMatch(/stunt/);
  expect(table.do('undo').run('stunt', JUN).ok).toBe(true);
});

test('a campaign holds at most 40', () => {
  const table = party(...Array.from({ length: 40 }, (_, index) => `move new m${index} stat=luck`));
  expect(table.refusal('move new Another stat=luck')).toMatch(/at most 40/);
  expect(table.run('move new m3 stat=str').message).toMatch(/is changed/);
});

test('an imported log may hold its events, and nothing that only looks like them', () => {
  const entry = party('move new Stunt stat=luck').entries.at(-1);
  const { event } = JSON.parse(JSON.stringify(entry)).events[0];
  expect(fortuna.isEvent(event)).toBe(true);
  expect(fortuna.isEvent({ ...event, move: { ...event.move, requires: 'Hotshot' } })).toBe(false);
});
