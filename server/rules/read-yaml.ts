import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type ErrorCode,
} from 'yaml';
import type { RulesFile } from '../../shared/engine/game.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { cleanText } from '../../shared/engine/words.ts';
import { decodeText } from '../decode-text.ts';

/** Parsing holds up the show, and its cost goes by tokens and nesting rather than by bytes. */
const MOST_TOKENS = 12_000;
const MOST_NESTED = 16;
const MOST_ALIASES = 100;

const QUOTE_IT = 'if the text has a colon in it or starts with a symbol, put it in "quotes".';
const INDENT = `This does not line up with the lines around it: check its indentation, or ${QUOTE_IT}`;

const ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab: use spaces.',
  DUPLICATE_KEY: 'This field is given twice: keep one, or start a new item with "- ".',
  MULTIPLE_DOCS: 'A second document starts here: remove the "---", and keep everything in one list.',
  BAD_INDENT: INDENT,
  BLOCK_AS_IMPLICIT_KEY: INDENT,
  MULTILINE_IMPLICIT_KEY: 'A field needs a colon and a space after its name, as in "name: Text".',
  MISSING_CHAR: 'Something is missing here: a closing quote or bracket, a colon, or the right indentation.',
};

const atLine = (line: number, message: string): Refusal => refuse('bad-argument', `Line ${line}: ${message}`);

/** Text that is copied from a web page or a chat comes with odd spaces and a code fence. Lines keep their numbers. */
const asTyped = (text: string): string =>
  text
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/^```\w*$/gm, '');

function refuseIfTooIntricate(text: string): Refusal | undefined {
  let [tokens, brackets, dashes, line] = [0, 0, 0, 1];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets += 1;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (token === '-' || token === '?' || token === ':') dashes += 1;
    else if (token.includes('\n')) [dashes, line] = [0, line + token.split('\n').length - 1];
    if (brackets > 0) dashes = 0;
    if (brackets + dashes > MOST_NESTED) return atLine(line, `Lists are nested more than ${MOST_NESTED} deep here.`);
    if ((tokens += 1) > MOST_TOKENS)
      return atLine(line, 'The file has too many parts by here: keep fewer moves in it.');
  }
  return undefined;
}

const sameKey = (key: unknown, wanted: PropertyKey): boolean =>
  isScalar(key) && cleanText(String(key.value)).toLowerCase() === cleanText(String(wanted)).toLowerCase();

/** Where the deepest part of `path` that the file has begins. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let found = node;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => sameKey(key, step)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    found = pair?.key ?? node ?? found;
  }
  return (isNode(found) ? found.range?.[0] : undefined) ?? 0;
}

/** The offset of the first `*name` that YAML takes for a reference, though nothing before it has that name. */
function firstBrokenAlias(document: Document): number | undefined {
  const anchors = new Set<string | undefined>();
  let offset: number | undefined;
  visit(document, {
    Value: (_key, { anchor }) => void anchors.add(anchor),
    Alias: (_key, { source, range }) => void (offset ??= anchors.has(source) ? undefined : range?.[0]),
  });
  return offset;
}

/** Every value is read as text, so that `no` and `7-9` mean what they say. What they are is for the game to judge. */
export function readYaml(bytes: Buffer): RulesFile | Refusal {
  const decoded = decodeText(bytes);
  if (isRefusal(decoded)) return decoded;
  const text = asTyped(decoded);
  const tooIntricate = refuseIfTooIntricate(text);
  if (tooIntricate) return tooIntricate;

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false, stringKeys: true });
  // An unknown `!tag` is only a warning to YAML, which then drops the word: "!defend at once" would lose its start.
  const [error] = [...document.errors, ...document.warnings];
  if (error) return atLine(lineAt(error.pos[0]), ADVICE[error.code] ?? `This cannot be read as YAML: ${QUOTE_IT}`);
  const broken = firstBrokenAlias(document);
  if (broken !== undefined) return atLine(lineAt(broken), 'Text that starts with * must be in "quotes".');

  try {
    const data: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    if (!data) return refuse('bad-argument', 'The file is empty: start from the example, and save it as plain text.');
    return { data, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch {
    return refuse('limit', `The file repeats itself through * references more than ${MOST_ALIASES} times: use fewer.`);
  }
}
