import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..', '..');
const EXAMPLE = join(ROOT, 'docs', 'examples', 'library.ts');
const page = readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8');

const node = async (...args: string[]) => (await promisify(execFile)(process.execPath, args, { cwd: ROOT })).stdout;

const blockOf = (language: string) => new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's').exec(page)?.[1];

test('the page shows the example, and what it prints when run on the built package', async () => {
  expect(blockOf('ts')).toBe(readFileSync(EXAMPLE, 'utf8'));
  expect(await node('--import', 'tsx', EXAMPLE)).toBe(blockOf('text'));
});

test("the example passes a strict check against the package's types", async () => {
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--types', ''];
  expect(await node(tsc, ...options, EXAMPLE)).toBe('');
});
