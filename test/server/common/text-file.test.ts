import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readTextFile, readTextStream } from '../../../server/common/text-file.ts';
import { isRefusal } from '../../../shared/engine/refusal.ts';

const ASCII = '{"picture":"BM'.padEnd(70_000, 'BM');
const UNICODE = ASCII + '→😀 Hélène '.repeat(20_000);

test.each([
  ['utf-8', false, UNICODE],
  ['utf-8', true, UNICODE],
  ['utf-16le', true, UNICODE],
  ['utf-16be', false, UNICODE],
  ['windows-1252', false, ASCII + 'Hélène – Zoë. '.repeat(20_000)],
])('%s (mark: %s) is read rightly from a stream that is cut inside its letters', async (encoding, addBOM, text) => {
  const bytes = iconv.encode(text, encoding, { addBOM });
  for (const size of [65_535, 65_537]) {
    const chunks = async function* () {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    };
    const file = await readTextStream(chunks());
    let read = '';
    if (!isRefusal(file)) for await (const piece of file.texts) read += piece;
    expect(read === text, `in pieces of ${size}`).toBe(true);
  }
});

test.each(['BMX Bandits', 'MZ', 'ID3', "OTTO'S CREW"])('text may begin as a binary format does: %s', async (title) => {
  const text = `${title}\nName\nZoë`;
  expect(await readTextFile(Buffer.from(text))).toEqual({ text, encoding: 'utf-8', hasUnreadable: false });
  expect(await readTextFile(Buffer.from(text, 'latin1'))).toMatchObject({ hasUnreadable: true });
});
