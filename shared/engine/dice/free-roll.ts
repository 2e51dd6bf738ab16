import type { Die, Step } from '../views/card.ts';
import type { Dice } from '../commands/command.ts';
import { countOf } from '../text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Word } from '../text/words.ts';
import { DICE_LIMITS, formulaText, isPool, poolText, type Pool, type Term } from './formula.ts';
import { readRequest } from './request.ts';

export interface FreeRoll {
  /** The formula as it was understood. */
  formula: string;
  /** The words after the formula. */
  label: string;
  dice: Die[];
  steps: Step[];
  total: number;
}

/** With more dice than this, the sum on the card shows each group's subtotal instead of every face. */
const MOST_FACES_IN_A_SUM = 6;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** One die, and the further ones that it explodes into. For keeping and dropping, they count as one. */
function throwChain({ sides, explodes }: Pool, dice: Dice): number[] {
  const faces = [dice(sides)];
  while (explodes && faces.at(-1) === sides && faces.length <= DICE_LIMITS.explosionsPerDie) faces.push(dice(sides));
  return faces;
}

function throwPool(pool: Pool, dice: Dice): Die[] {
  const chains = Array.from({ length: pool.count }, () => throwChain(pool, dice));
  const direction = pool.keep?.end === 'l' ? 1 : -1;
  const ranked = [...chains].sort((one, other) => direction * (sum(one) - sum(other)));
  const kept = new Set(ranked.slice(0, pool.keep?.count));
  return chains.flatMap((chain) =>
    chain.map((face) => ({ sides: pool.sides, face, ...(kept.has(chain) ? {} : { dropped: true }) })),
  );
}

const keptFaces = (dice: readonly Die[]): number[] => dice.filter(({ dropped }) => !dropped).map(({ face }) => face);

function stepsOf(term: Term, dice: readonly Die[], brief: boolean): Step[] {
  const sign = term.sign < 0 ? '−' : '+';
  if (!isPool(term)) return [{ sign, value: term.value }];
  const faces = keptFaces(dice);
  return brief ? [{ sign, value: sum(faces), label: `(${poolText(term)})` }] : faces.map((value) => ({ sign, value }));
}

function throwTerms(terms: readonly Term[], dice: Dice): Pick<FreeRoll, 'dice' | 'steps' | 'total'> {
  const thrown = terms.map((term) => ({ term, dice: isPool(term) ? throwPool(term, dice) : [] }));
  const all = thrown.flatMap((each) => each.dice);
  const brief = keptFaces(all).length > MOST_FACES_IN_A_SUM;
  const steps = thrown.flatMap((each) => stepsOf(each.term, each.dice, brief));
  return {
    dice: all,
    steps: steps.map((step, index) => (index === 0 && step.sign === '+' ? { ...step, sign: '' } : step)),
    total: sum(steps.map(({ sign, value }) => (sign === '−' ? -value : value))),
  };
}

/** Once they run out it gives ones, which never explode, so that the roll ends and shows how many were needed. */
function realDice(faces: readonly number[]): Dice {
  const queue = [...faces];
  return () => queue.shift() ?? 1;
}

function refuseWrongFaces({ formula, dice }: FreeRoll, faces: readonly number[]): Refusal | undefined {
  const wrong = dice.find(({ sides, face }) => !Number.isInteger(face) || face < 1 || face > sides);
  if (wrong)
    return refuse('bad-argument', `A d${wrong.sides} has no ${wrong.face}: give a face from 1 to ${wrong.sides}.`);
  if (dice.length === faces.length) return undefined;
  const explosions = formula.includes('!') ? ', with each explosion straight after its die' : '';
  return refuse(
    'bad-argument',
    `${formula} needs ${countOf(dice.length, 'face')} after "rolled"${explosions}, not ${faces.length}.`,
  );
}

/** Rolls what follows `!roll`. With `faces`, those real dice are used, and must be exactly the ones needed. */
export function rollFreely(words: readonly Word[], dice: Dice, faces?: readonly number[]): FreeRoll | Refusal {
  const request = readRequest(words);
  if (isRefusal(request)) return request;
  const { terms, label } = request;
  const roll = { formula: formulaText(terms), label, ...throwTerms(terms, faces ? realDice(faces) : dice) };
  return (faces && refuseWrongFaces(roll, faces)) ?? roll;
}
