import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/client.ts';

const docs = readdirSync(join(PROJECT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');

const anchorsOf = (path: string) =>
  [...read(path).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', ...docs])('every link and source path in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(PROJECT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  const paths = [...read(page).matchAll(/`((?:shared|server|overlay|test|docs)\/[\w./-]*)`/g)].filter(
    ([, path]) => !existsSync(join(PROJECT, path!)),
  );
  expect([...links, ...paths].map(([written]) => written)).toEqual([]);
});

test('the README lists every page of the manual', () =>
  expect(docs.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]));
