import { LIMITS } from '../limits.ts';
import { shorten } from '../text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { keywordOf, type Word } from '../text/words.ts';
import { notDice, readFormula, type Term } from './formula.ts';

const EDGES: ReadonlyMap<string | undefined, 'h' | 'l'> = new Map([
  ['adv', 'h'],
  ['advantage', 'h'],
  ['dis', 'l'],
  ['disadv', 'l'],
  ['disadvantage', 'l'],
]);

const STARTS_TERM = /^[+-]?(?:\d|d[\d%])/;
const SUFFIX = /^(?:!|k[hl]\d*|k\d+)$/;
const MODIFIER = /^[+-]\d+$/;
/** Taking these for a label would give a total that is not the one that was asked for. */
const MORE_DICE = /^\d*d(?:\d+|%)(?:$|[!k+-])/;
const OTHER_ARITHMETIC = /^[*×x/÷^]\d+$|^[*×/÷^]$|^[dr][hlo]\d+$/;

/** Empty for a word that can only be part of the label. Phones and word processors swap in other dashes. */
const plain = (word: Word | undefined): string => (keywordOf(word) ?? '').replace(/[−–—]/g, '-');

function continues(formula: string, word: string, next: string): boolean {
  if (/[+-]$/.test(formula)) return word !== '';
  if (word === '-') return STARTS_TERM.test(next);
  return word.startsWith('+') || (word.startsWith('-') && STARTS_TERM.test(word)) || SUFFIX.test(word);
}

/** Advantage and disadvantage cancel out. */
function edgeOf(words: readonly Word[]): 'h' | 'l' | undefined {
  const [edge, ...others] = new Set(words.flatMap((word) => EDGES.get(keywordOf(word)) ?? []));
  return others.length === 0 ? edge : undefined;
}

/** Tells the formula from the label. A modifier or `adv` counts wherever it stands, as on any other roll. */
export function readRequest(typed: readonly Word[]): { terms: Term[]; label: string } | Refusal {
  const words = typed.filter((word) => !EDGES.has(keywordOf(word)));
  const [first] = words;
  if (!first) return refuse('bad-argument', 'Say what to roll, as in !roll 2d6+1 or !roll d20 adv.');
  let formula = plain(first);
  if (formula === '') return notDice(first.raw);

  let used = 1;
  for (; continues(formula, plain(words[used]), plain(words[used + 1])); used += 1) formula += plain(words[used]);
  const rest = words.slice(plain(words[used]) === '-' ? used + 1 : used);

  const after = plain(rest[0]);
  if (MORE_DICE.test(after)) return refuse('bad-argument', 'Put a + between dice that add up, as in 2d6 + 1d4.');
  if (OTHER_ARITHMETIC.test(after)) {
    return refuse('bad-argument', 'A roll can only add, subtract, keep and explode, as in 4d6kh3 + d6! - 1.');
  }

  const modifiers = rest.map(plain).filter((word) => MODIFIER.test(word));
  const terms = readFormula(formula + modifiers.join(''), edgeOf(typed));
  if (isRefusal(terms)) return terms;
  const label = rest
    .filter((word) => !MODIFIER.test(plain(word)))
    .map((word) => (word.key === undefined ? word.text : word.raw))
    .join(' ');
  return { terms, label: shorten(label, LIMITS.labelLength) };
}
