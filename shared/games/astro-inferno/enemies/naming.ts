// A name that fits no enemy makes a new one, and announces it. No slip of the GM's may get that far.
import { LIMITS } from '../../../engine/limits.ts';
import { coreOfName, foldName, matchName, nearest, wordsOfName } from '../../../engine/names.ts';
import { textParam, type Param } from '../../../engine/params.ts';
import { isRefusal, refuse, type Refusal } from '../../../engine/refusal.ts';
import { SCENE } from '../../../engine/state.ts';
import { quote } from '../../../engine/words.ts';
import type { AstroState } from '../define.ts';
import { namesOf } from '../renaming.ts';
import { FACTS, type Astro, type Enemy } from '../state.ts';

const ANY_NAME = textParam('Name', LIMITS.nameLength);
/** A typo is only looked for in the start of a word from this length on. */
const TELLING_START = 5;
const NUMBERED = /^(.+?)(?: ?(\d+)| (\p{L}))$/u;
const STRAY_FACT = new RegExp(`\\b(?:${FACTS.join('|')})(?: ?:| ?\\d)`, 'i');

const isNear = (typed: string, name: string): boolean => nearest(typed, [name]) !== undefined;

/** A true start, in quotes, is how a Hound joins a Houndmaster. */
const isLike = (word: string, other: string): boolean =>
  isNear(word, other) ||
  (word.length >= TELLING_START && !other.startsWith(word) && isNear(word, other.slice(0, word.length)));

const isPartOf = (words: readonly string[], others: readonly string[]): boolean =>
  words.length > 0 && words.every((word) => others.some((other) => isLike(word, other)));

/** Whether one could be a slip for the other: a typo, a part of it, or it with more. Guard 2 is no slip for Guard 1. */
function resembles(typed: string, name: string): boolean {
  const [one, other] = [NUMBERED.exec(coreOfName(typed)), NUMBERED.exec(coreOfName(name))];
  if (one && other && one[1] === other[1] && one[0] !== other[0]) return false;
  const [words, others] = [wordsOfName(typed), wordsOfName(name)];
  const areNear = isNear(foldName(typed), name) || isNear(words.join(''), others.join(''));
  return areNear || isPartOf(words, others) || isPartOf(others, words);
}

const hasStrayArgument = (text: string): boolean =>
  text.includes(' ') &&
  (STRAY_FACT.test(text) ||
    wordsOfName(text).some((word) => word === 'hide' || (word[0] === 'h' && isNear(word, 'hidden'))));

/** A bare name may be shortened like any other. One in quotes is meant as it stands, and so may be a new enemy's. */
export const NAME: Param<string, Astro> = {
  ...ANY_NAME,
  read(words, scope) {
    const [{ text, quoted, raw }] = words;
    const found = quoted ? undefined : matchName(text, scope.state.own.enemies, 'enemy');
    if (found && !isRefusal(found)) return found.name;
    if (found?.code === 'ambiguous') return { ...found, message: `${found.message} Put a new name in quotes.` };
    const isWhollyQuoted = quoted && raw !== text;
    return !isWhollyQuoted && hasStrayArgument(text)
      ? refuse('bad-argument', `${quote(text)} would all be its name: type hidden and damage=9 so, or quote the name.`)
      : ANY_NAME.read(words, scope);
  },
};

export const enemyCalled = (enemies: readonly Enemy[], name: string): Enemy | undefined =>
  enemies.find((each) => foldName(each.name) === foldName(name)) ??
  enemies.find((each) => coreOfName(each.name) === coreOfName(name));

/** `except` is the enemy that is being renamed. */
export function whyNameIsTaken({ characters, own }: AstroState, name: string, except?: Enemy): Refusal | undefined {
  const isTaken = (other: { name: string }): boolean => other !== except && foldName(other.name) === foldName(name);
  if ([{ name: SCENE }, ...characters].some(isTaken)) {
    return refuse('bad-argument', `"${name}" already means a character or the scene: give the enemy another name.`);
  }
  const twin = own.enemies.find(isTaken);
  return twin && refuse('against-rules', `There is already an enemy called ${twin.name}: pick another name.`);
}

export function whyNotAnnounced(enemies: readonly Enemy[], name: string): Refusal | undefined {
  const meant = enemies.find((enemy) => enemy.hidden && namesOf(enemy).some((each) => resembles(name, each)));
  return (
    meant &&
    refuse(
      'ambiguous',
      `Did you mean ${meant.name}, hidden from the stream? Use that name. If "${name}" is new, add it as hidden and reveal it, or type hidden=no.`,
    )
  );
}
