import { JSONParser, TokenType } from '@streamparser/json';
import type { Refusal } from '../../../shared/engine/refusal.ts';
import { damagedAt, FOREIGN, NOT_JSON } from './refusals.ts';

/** For one part. Far beyond anything that we write, and short of what holds up the show or overflows a stack. */
const MOST = { letters: 8 * 2 ** 20, tokens: 500_000, depth: 34 } as const;

/** A field of the file's object; with an `index`, an item of that field's list. A list comes empty, after its items. */
export interface Part {
  key: string;
  index?: number;
  value: unknown;
}

export interface PartReader {
  /** The parts that this text completes, and then what stopped the reading, if anything did. */
  read(text: string): { parts: Part[]; refusal?: Refusal };
  isWhole(): boolean;
}

/** Takes a JSON object apart as it arrives, holding one part at a time. */
export function createPartReader(): PartReader {
  const parser = new JSONParser();
  let parts: Part[] = [];
  let refusal: Refusal | undefined;
  let depth = 0;
  let sofar = { letters: 0, tokens: 0 };
  /** The field and the item that are being read. */
  let at = { key: '', index: 0 };

  function stop(why: Refusal): never {
    refusal ??= why;
    throw new Error(why.message);
  }

  parser.onToken = ({ token, value }) => {
    if (depth === 0 && token !== TokenType.LEFT_BRACE) stop(parser.isEnded ? NOT_JSON : FOREIGN);
    if (depth === 1 && token === TokenType.STRING) at = { key: String(value), index: 0 };
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (depth > MOST.depth || (sofar.tokens += 1) > MOST.tokens) stop(damagedAt(at.key, at.index));
  };

  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 1) parts.push({ key: String(key), value });
    else if (stack.length === 2 && Array.isArray(parent))
      parts.push({ key: at.key, index: at.index++, value: parent.pop() });
    else return;
    if (stack.length === 1) Reflect.deleteProperty(parent ?? {}, String(key));
    sofar = { letters: 0, tokens: 0 };
  };

  return {
    read(text) {
      parts = [];
      try {
        if ((sofar.letters += text.length) > MOST.letters) stop(damagedAt(at.key, at.index));
        parser.write(text);
      } catch {
        refusal ??= NOT_JSON;
      }
      return { parts, refusal };
    },
    isWhole: () => parser.isEnded,
  };
}
