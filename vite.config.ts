import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

const at = (...path: string[]): string => join(import.meta.dirname, ...path);

function rulesHash(): string {
  const files = readdirSync(at('shared'), { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(readFileSync(at('shared', file)));
  return hash.digest('hex').slice(0, 16);
}

const define = {
  TABLECUE_VERSION: JSON.stringify(manifest.version),
  TABLECUE_RULES_HASH: JSON.stringify(rulesHash()),
};

const pages: ViteUserConfig = {
  root: at('overlay'),
  build: {
    // The browser inside OBS 29 and 30.
    target: 'chrome103',
    outDir: at('dist', 'pages'),
    emptyOutDir: true,
    manifest: 'manifest.json',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: readdirSync(at('overlay'))
        .map((folder) => at('overlay', folder, 'index.html'))
        .filter((page) => existsSync(page)),
    },
  },
};

const server: ViteUserConfig = {
  define,
  build: {
    target: 'node20',
    outDir: at('dist', 'server'),
    rolldownOptions: {
      input: { main: at('server', 'main.ts'), library: at('shared', 'index.ts') },
      // Flat, so that every chunk finds the pages at the same relative path.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const tests: ViteUserConfig = {
  define,
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  logLevel: 'warn',
  ...(mode === 'test' ? tests : isSsrBuild ? server : pages),
}));
