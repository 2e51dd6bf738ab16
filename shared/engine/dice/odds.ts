import type { Chance } from '../views/card.ts';
import type { Outcome, RollPlan } from '../commands/command.ts';

const throwsByDice = new Map<string, readonly number[][]>();

function everyThrow(dice: readonly number[]): readonly number[][] {
  const key = dice.join();
  const throws =
    throwsByDice.get(key) ??
    dice.reduce<number[][]>(
      (some, sides) => some.flatMap((faces) => Array.from({ length: sides }, (_, index) => [...faces, index + 1])),
      [[]],
    );
  throwsByDice.set(key, throws);
  return throws;
}

/** The exact chance of each outcome that can happen, by judging every throw. They come in the order of `outcomes`. */
export function oddsOf(plan: RollPlan, outcomes: readonly Outcome[]): Chance[] {
  const throws = everyThrow(plan.dice);
  const chances = new Map<string, Chance>();
  for (const faces of throws) {
    const { outcome, verdict, tone } = plan.judge(faces);
    const chance = chances.get(outcome);
    if (chance) chance.ways += 1;
    else chances.set(outcome, { outcome, verdict, tone, ways: 1, of: throws.length });
  }
  const rank = (chance: Chance): number => outcomes.findIndex(({ outcome }) => outcome === chance.outcome);
  return [...chances.values()].sort((one, other) => rank(one) - rank(other));
}

export function successChanceOf(plan: RollPlan): number {
  const throws = everyThrow(plan.dice);
  return throws.filter((faces) => plan.judge(faces).tone !== 'bad').length / throws.length;
}
