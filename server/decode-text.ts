import { refuse, type Refusal } from '../shared/engine/refusal.ts';

// Node's own decoder reads these bytes as Latin-1 in some versions.
const WINDOWS_1252_FROM_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, Latin text still has a zero in every other byte.
  const head = [...bytes.subarray(0, 64)];
  const zerosAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > head.length / 4 && zerosAt(0) === 0) return 'utf-16le';
  return zerosAt(0) > head.length / 4 && zerosAt(1) === 0 ? 'utf-16be' : undefined;
}

function decode(bytes: Buffer): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString('latin1')
      .replace(/[\u0080-\u009F]/g, (letter) => WINDOWS_1252_FROM_0X80.charAt(letter.charCodeAt(0) - 0x80));
  }
}

/** Reads a text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function decodeText(bytes: Buffer): string | Refusal {
  const text = decode(bytes);
  if (text.includes('\0')) {
    return refuse('bad-argument', 'This is not a text file: save it as plain text, or a spreadsheet as CSV.');
  }
  return text.replace(/^\uFEFF+/, '').replace(/\r+\n?/g, '\n');
}
