import iconv from 'iconv-lite';

/** Drops a byte-order mark, and ends every line with `\n`. */
export const decodeAs = (bytes: Buffer, encoding: string): string =>
  iconv
    .decode(bytes, encoding)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, '\n');
