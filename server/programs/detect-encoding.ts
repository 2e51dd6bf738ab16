// Prints the encoding of standard input, if it has one. The detector takes 0.1 s to load and keeps 60 MB.
import { buffer } from 'node:stream/consumers';
import { chardet } from 'jschardet';

/** Given more to choose from, the detector takes Hélène for Polish. Any other encoding is the user's to name. */
const DETECTED = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251', 'cp932'];

const bytes = await buffer(process.stdin);
const { encoding } = chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: Math.max(1, bytes.length) });
process.stdout.write(encoding?.toLowerCase() ?? '');
