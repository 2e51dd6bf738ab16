// `npm run bench [NAME…]`: runs each benchmark in turn, and fails if a target is missed.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Figure } from './figure.ts';

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}": use ${known.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
let missed = 0;
for (const name of wanted) {
  const { run } = (await import(`./${name}.bench.ts`)) as { run(): Promise<Figure[]> };
  console.log(`\n## ${name}\n`);
  for (const { name: what, value, target, met } of await run()) {
    if (met === false) missed += 1;
    console.log(
      `${met === undefined ? '      ' : met ? 'met   ' : 'MISSED'} ${what}: ${value}${target ? ` (target: ${target})` : ''}`,
    );
  }
}
process.exit(missed > 0 ? 1 : 0);
