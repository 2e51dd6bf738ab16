import type { CommandContext } from '../commands/context.ts';
import { LIMITS } from '../limits.ts';
import { countOf } from '../text/phrasing.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { playersRollRealDice } from '../commands/settings.ts';
import { bareWord, isSigned, keywordOf, readInteger, type Word } from '../text/words.ts';

/** Takes `rolled 4 5` out of a command's words. */
export function takeFaces(
  context: CommandContext,
  words: readonly Word[],
): { rest: Word[]; faces?: number[] } | Refusal {
  const start = words.findIndex((word) => keywordOf(word) === 'rolled');
  if (start < 0) return { rest: [...words] };
  if (!context.byGm && !playersRollRealDice(context.state)) {
    return refuse('forbidden', 'Only the GM may enter real dice at this table: leave out "rolled" and the faces.');
  }
  let end = start + 1;
  while (/^\d{1,9}(?:,\d{1,9})*,?$/.test(keywordOf(words[end]) ?? '')) end += 1;
  const faces = words.slice(start + 1, end).flatMap((word) => word.text.split(',').filter(Boolean).map(Number));
  if (faces.length === 0) return refuse('bad-argument', '"rolled" needs the faces after it, as in rolled 4 5.');
  return { rest: [...words.slice(0, start), ...words.slice(end)], faces };
}

/** `+ 1` as `+1`. */
function withSignsJoined(words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const sign = keywordOf(joined.at(-1)) ?? '';
    const pair = sign.length === 1 && keywordOf(word) && bareWord(sign + word.text);
    if (pair && isSigned(pair)) joined.splice(-1, 1, pair);
    else joined.push(word);
  }
  return joined;
}

/** Takes `+1` and `- 2` out of a command's words, and adds them up. */
export function takeModifier(typed: readonly Word[], byGm: boolean): { rest: Word[]; modifier: number } | Refusal {
  const words = withSignsJoined(typed);
  const modifier = words.filter(isSigned).reduce((sum, word) => sum + (readInteger(word.text) ?? Infinity), 0);
  if (!byGm && Math.abs(modifier) > LIMITS.playerModifier) {
    return refuse(
      'forbidden',
      `Only the GM may type a modifier beyond ±${LIMITS.playerModifier}: ask them, or use less.`,
    );
  }
  if (Math.abs(modifier) > LIMITS.modifier) return refuse('limit', `A modifier may be at most ±${LIMITS.modifier}.`);
  return { rest: words.filter((word) => !isSigned(word)), modifier };
}

/** The real faces once they are checked, or else a throw of the dice. */
export function facesFor(
  context: CommandContext,
  dice: readonly number[],
  real?: readonly number[],
): readonly number[] | Refusal {
  if (!real) return dice.map((sides) => context.dice(sides));
  if (real.length !== dice.length) {
    const example = dice.map((sides) => Math.ceil(sides / 2)).join(' ');
    const needed = countOf(dice.length, 'face');
    return refuse('bad-argument', `This roll needs ${needed}, not ${real.length}: type it like rolled ${example}.`);
  }
  for (const [index, sides] of dice.entries()) {
    const face = real[index] ?? 0;
    if (face < 1 || face > sides) return refuse('bad-argument', `A d${sides} has no face ${face}: use 1 to ${sides}.`);
  }
  return real;
}
