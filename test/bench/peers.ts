import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs a package that we are measured against, once and outside the project, and returns that folder. */
export function installPeer(spec: string, { scripts = false } = {}) {
  const folder = join(tmpdir(), 'tablecue-peers', spec.replace(/\W+/g, '-').replace(/^-/, ''));
  const done = join(folder, '.installed');
  if (existsSync(done)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "name": "peer", "version": "1.0.0", "private": true }');
  console.error(`Installing ${spec} for comparison.`);
  const command = `npm install --no-audit --no-fund --ignore-scripts=${!scripts} ${spec}`;
  if (spawnSync(command, { cwd: folder, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    throw new Error(`${spec} could not be installed.`);
  }
  writeFileSync(done, '');
  return folder;
}
