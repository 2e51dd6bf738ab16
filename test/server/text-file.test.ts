import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readTextStream } from '../../server/text-file.ts';
import { isRefusal } from '../../shared/engine/refusal.ts';

const ASCII = '{"picture":"BM'.padEnd(70_000, 'BM');
const UNICODE = ASCII + '→😀 Hélène '.repeat(20_000);

test.each([
  ['utf-8', false, UNICODE],
  ['utf-8', true, UNICODE],
  ['utf-16le', true, UNICODE],
  ['utf-16be', false, UNICODE],
  ['windows-1252', false, ASCII + 'Hélène – Zoë. '.repeat(20_000)],
])('%s (mark: %s) is read rightly wherever a stream is cut', async (encoding, addBOM, text) => {
  const bytes = iconv.encode(text, encoding, { addBOM });
  for (let size = 65_530; size < 65_542; size += 1) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    let read = '';
    for await (const piece of readTextStream(Readable.from(chunks)))
      read += isRefusal(piece) ? piece.message : piece.text;
    expect(read === text, `in pieces of ${size}`).toBe(true);
  }
});
