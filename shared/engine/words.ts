import { refuse, type Refusal } from './refusal.ts';

/** One word of a command. `harm=2` has the key `harm` and the text `2`. */
export interface Word {
  text: string;
  key?: string;
  /** A quoted word is never a keyword, a number or a modifier. */
  quoted: boolean;
  /** As typed. */
  raw: string;
}

// Joiners and variation selectors stay: names in several scripts, and emoji, need them.
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}]|\u034F|\p{Cs}/gu;
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
const KEY = /^([^\s="“”„«»]+)=/u;
const CLOSERS: Readonly<Record<string, string>> = { '"': '"”', '“': '”“"', '”': '”"', '„': '“”"', '«': '»' };
/** These double as apostrophes, so they only count as a pair around whole words. */
const SINGLE_QUOTED = /^['‘](.*?)['’](?=\s|$)/u;

/** Text as a person sees it: on one line, without the invisible characters that chat clients add. */
export const cleanText = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text
        .replace(INVISIBLE, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .normalize('NFC')
        .trim();

function readValue(source: string): { text: string; length: number; quoted: boolean } | Refusal {
  const closers = CLOSERS[source.charAt(0)];
  if (closers === undefined) {
    const single = SINGLE_QUOTED.exec(source);
    if (single) return { text: (single[1] ?? '').trim(), length: single[0].length, quoted: true };
    const end = source.indexOf(' ');
    const text = end < 0 ? source : source.slice(0, end);
    return { text, length: text.length, quoted: false };
  }
  let text = '';
  for (let index = 1; index < source.length; index += 1) {
    const letter = source.charAt(index);
    if (closers.includes(letter)) return { text: text.trim(), length: index + 1, quoted: true };
    const escaped = letter === '\\' && /["”\\]/.test(source.charAt(index + 1));
    text += escaped ? source.charAt((index += 1)) : letter;
  }
  return refuse('bad-argument', 'A quote is never closed: end the text with a second ", as in "Void rot".');
}

export function splitWords(line: string): Word[] | Refusal {
  const words: Word[] = [];
  for (let rest = cleanText(line); rest !== '';) {
    const key = rest.includes('=') ? KEY.exec(rest)?.[1] : undefined;
    const start = key === undefined ? 0 : key.length + 1;
    const value = readValue(rest.slice(start));
    if ('refused' in value) return value;
    const end = start + value.length;
    words.push({ text: value.text, key: key?.toLowerCase(), quoted: value.quoted, raw: rest.slice(0, end) });
    rest = rest.slice(end).trimStart();
  }
  return words;
}

/** Makes any text one word of a command. */
export const quote = (text: string): string => `"${text.replace(/["”\\]/g, '\\$&')}"`;

export const joinWords = (words: readonly Word[]): string => words.map((word) => word.raw).join(' ');

/** The word in lower case, if it can be a keyword. */
export const keywordOf = (word: Word | undefined): string | undefined =>
  word && !word.quoted && word.key === undefined ? word.text.toLowerCase() : undefined;

/** Reads `3`, `+2` and `−1`, whichever dash it was typed with. */
export function readInteger(text: string): number | undefined {
  const plain = text.replace(/^[−–—]/, '-');
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) || 0 : undefined;
}

export const hasSign = (text: string): boolean => /^[+\-−–—]\d+$/.test(text);

export const isSigned = (word: Word): boolean => hasSign(keywordOf(word) ?? '');

export function readYesNo(text: string): boolean | undefined {
  if (/^(?:yes|y|true|on|1)$/i.test(text)) return true;
  return /^(?:no|n|false|off|0|)$/i.test(text) ? false : undefined;
}

/** Reads `#7`. */
export function hashNumberOf(word: Word): number | undefined {
  if (!word.text.startsWith('#')) return undefined;
  const digits = /^#(\d{1,15})$/.exec(keywordOf(word) ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A form quotes what was typed into it, so a command inside another may arrive as one quoted word. */
export function unquoted(words: readonly Word[]): readonly Word[] {
  const [first, ...rest] = words;
  if (!first?.quoted || first.key !== undefined) return words;
  const inner = splitWords(first.text);
  return 'refused' in inner ? words : [...inner, ...rest];
}
