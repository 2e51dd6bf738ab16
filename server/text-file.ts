import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { shorten } from '../shared/engine/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../shared/engine/refusal.ts';

/** Given more to choose from, the detector takes Hélène for Polish. Any other encoding is the user's to name. */
const DETECTED = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251', 'cp932'];

/** How much of a stream the detector is shown. */
const SAMPLE_BYTES = 128 * 1024;

export interface TextFile {
  text: string;
  encoding: string;
}

/** The one that the user named, else the detector's. The detector is large, so it is loaded on first use. */
async function encodingOf(bytes: Buffer, named?: string): Promise<string | Refusal> {
  if (named) {
    const encoding = named.trim().toLowerCase();
    const unknown = `There is no encoding called "${shorten(named, 32)}": name one such as utf-8 or windows-1250.`;
    return iconv.encodingExists(encoding) ? encoding : refuse('bad-argument', unknown);
  }
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: Math.max(1, bytes.length) });
  return encoding?.toLowerCase() ?? refuse('bad-argument', 'This is not a text file: save it as plain text.');
}

/** Any other is a guess, or the user's word, and is named in the answer. */
export const isUnicode = (encoding: string): boolean => /^(?:ascii|utf|ucs)/.test(encoding);

/** For an answer. `remedy` is what to do if the encoding is the wrong one. */
export const encodingNotes = (encoding: string, remedy: string): string[] =>
  isUnicode(encoding) ? [] : [`The file was read as ${encoding}: if letters look wrong, ${remedy}.`];

/** Drops a byte-order mark, and ends every line with `\n`. */
export const decodeAs = (bytes: Buffer, encoding: string): string =>
  iconv
    .decode(bytes, encoding)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, '\n');

export async function readTextFile(bytes: Buffer, named?: string): Promise<TextFile | Refusal> {
  const encoding = await encodingOf(bytes, named);
  return isRefusal(encoding) ? encoding : { text: decodeAs(bytes, encoding), encoding };
}

/** For a file that is too long to hold. ASCII reads alike in every encoding, so the sample starts where that ends. */
export async function* readTextStream(
  chunks: AsyncIterable<Buffer>,
  named?: string,
): AsyncGenerator<TextFile | Refusal> {
  const source = chunks[Symbol.asyncIterator]();
  let next = await source.next();
  // The detector tells a file that is no text by its first bytes, so those go before the sample.
  let opening: Buffer | undefined;
  for (; !named && !next.done && isAscii(next.value) && !next.value.includes(0); next = await source.next()) {
    opening ??= next.value.subarray(0, 64);
    yield { text: next.value.toString(), encoding: 'ascii' };
  }
  if (next.done) return;

  let sample = next.value;
  while (sample.length < SAMPLE_BYTES && !(next = await source.next()).done)
    sample = Buffer.concat([sample, next.value]);
  const encoding = await encodingOf(opening ? Buffer.concat([opening, sample]) : sample, named);
  if (isRefusal(encoding)) {
    yield encoding;
    return;
  }
  const decoder = iconv.getDecoder(encoding);
  yield { text: decoder.write(sample), encoding };
  while (!(next = await source.next()).done) yield { text: decoder.write(next.value), encoding };
  yield { text: decoder.end() ?? '', encoding };
}
