import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { cryptoDice, diceFrom } from '../../../server/common/dice.ts';
import type { Dice } from '../../../shared/engine/commands/command.ts';

const THROWS = 120_000;

/** Stands in for `randomInt` with a keyed stream of bytes, so that every run sees the same throws. */
function seededRandomInt(seed: number) {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16));
  const bytes = stream.update(Buffer.alloc(THROWS * 2 * 6));
  let offset = -6;
  return (min: number, max: number) => min + Math.floor((bytes.readUIntBE((offset += 6), 6) / 2 ** 48) * (max - min));
}

/** Pearson's statistic. A face that the die does not have makes it infinite. */
function chiSquared(dice: Dice, sides: number) {
  const counts = Array.from({ length: sides }, () => 0);
  for (let thrown = 0; thrown < THROWS; thrown += 1) {
    const index = dice(sides) - 1;
    if (counts[index] === undefined) return Infinity;
    counts[index] += 1;
  }
  const expected = THROWS / sides;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** What a fair die with this many sides exceeds once in a thousand trials. */
const CRITICAL = { 6: 20.52, 20: 43.82, 36: 66.62, 100: 148.23 };

test.each([6, 20, 100] as const)('a d%i is fair', (sides) => {
  expect(chiSquared(diceFrom(seededRandomInt(1)), sides)).toBeLessThan(CRITICAL[sides]);
});

const pairsOf =
  (dice: Dice): Dice =>
  () =>
    (dice(6) - 1) * 6 + dice(6);

test('the two dice of a move are independent', () => {
  expect(chiSquared(pairsOf(diceFrom(seededRandomInt(2))), 36)).toBeLessThan(CRITICAL[36]);
});

test.each<[string, 6 | 20 | 36, (fair: Dice) => Dice]>([
  ['shows a six on one throw in fifty more', 6, (fair) => (sides) => (fair(50) === 1 ? 6 : fair(sides))],
  ['takes a byte modulo its sides', 20, (fair) => (sides) => (fair(256) % sides) + 1],
  ['never shows its top face', 20, (fair) => (sides) => fair(sides - 1)],
  ['throws doubles a little too often', 36, (fair) => (sides) => (fair(50) === 1 ? fair(6) * 7 - 6 : fair(sides))],
])('a die that %s fails the same test', (_flaw, sides, load) => {
  expect(chiSquared(load(diceFrom(seededRandomInt(3))), sides)).toBeGreaterThan(CRITICAL[sides]);
});

test("the server's own dice show every face and no other", () => {
  const faces = new Set(Array.from({ length: 2000 }, () => cryptoDice(6)));
  expect(faces).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
