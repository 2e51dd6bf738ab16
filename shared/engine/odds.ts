import type { Chance } from '../views/card.ts';
import type { Outcome, RollPlan } from './command.ts';

const everyThrow = (dice: readonly number[]): number[][] =>
  dice.reduce<number[][]>(
    (throws, sides) => throws.flatMap((faces) => Array.from({ length: sides }, (_, index) => [...faces, index + 1])),
    [[]],
  );

/** The exact chance of each outcome that can happen, by judging every throw. They come in the order of `outcomes`. */
export function oddsOf(plan: RollPlan, outcomes: readonly Outcome[] = []): Chance[] {
  const throws = everyThrow(plan.dice);
  const chances = new Map<string, Chance>();
  for (const faces of throws) {
    const { outcome, verdict, tone } = plan.judge(faces);
    const chance = chances.get(outcome) ?? { outcome, verdict, tone, ways: 0, of: throws.length };
    chance.ways += 1;
    chances.set(outcome, chance);
  }
  const rank = (chance: Chance): number => outcomes.findIndex(({ outcome }) => outcome === chance.outcome);
  return [...chances.values()].sort((one, other) => rank(one) - rank(other));
}

export function successChanceOf(plan: RollPlan): number {
  const odds = oddsOf(plan);
  const ways = odds.reduce((sum, chance) => sum + (chance.tone === 'bad' ? 0 : chance.ways), 0);
  return ways / (odds[0]?.of ?? 1);
}
