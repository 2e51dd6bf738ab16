import { writeFile } from 'node:fs/promises';
import { REFERENCE_PATH, referenceText } from './reference.ts';

await writeFile(REFERENCE_PATH, await referenceText());
