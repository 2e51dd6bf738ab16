// The slowest party files that we could think of, each as large as the limits allow. While one is read, /healthz is
// asked without a pause: its longest wait is an upper bound on how long the show stands still.
import { SWELLING, workbook } from '../server/show/party/workbook.ts';
import { spawnShow } from '../support/program.ts';
import { percentile, type Figure } from './figure.ts';

const TARGET_MS = 50;
const RUNS = 9;

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const filled = (head: string, unit: string, size = 100_000) =>
  head + unit.repeat(Math.floor((size - head.length) / unit.length));
const skills = times(50, (index) => `a-long-skill-name-${index}`);
const fullParty = (last: string) =>
  [
    ['Name', ...skills],
    ...times(24, (row) => [`Hero ${row}`, ...skills.map((_, column) => (row === 23 && column === 49 ? last : '12'))]),
  ].join('\n');
const weapon = (index: number) => ({ form: 'weapon', values: { name: `Blade ${index}`, skill: 'slashing' } });

const FILES = {
  'the largest party': fullParty('12'),
  'the largest party, wrong in its last cell': fullParty('-5'),
  'the most conditions and weapons': JSON.stringify(
    times(22, (row) => ({ name: `Hero ${row}`, conditions: times(4, String), items: times(4, weapon) })),
  ),
  'one row of separators': filled('Name\nMara', ','),
  'quotes only': filled('Name\n"Mad" ', '"'),
  'empty lines': filled('Name\nMara', '\n'),
  'rows of every length': `Name\n${times(98, (row) => `#${',x'.repeat(row)}`).join('\n')}`,
  'headers above the header': times(11, (row) =>
    times(130, (column) => (column ? `a mod (${row} ${column})` : 'name')).join(',;|\t'),
  ).join('\n'),
  'one long cell': filled('Name,HP\nMara,', ' 1'),
  'deep JSON': filled('[{"name":', '[', 256 * 1024),
  'JSON of many keys': JSON.stringify([Object.fromEntries(times(2900, (index) => [`k${index}`, 'text']))]),
  'the largest party, with a column each': [
    ['Name', ...times(24, (column) => `Hero ${column}`)],
    ['HP', ...times(24, () => 9)],
    ['Armor', ...times(24, () => 1)],
    ...skills.slice(2).map((skill) => [skill, ...times(24, () => 12)]),
  ].join('\n'),
  'a workbook of 50 full sheets': workbook(
    Object.fromEntries(
      times(50, (sheet) => [
        `S${sheet}`,
        times(100, (row) => times(26, (column) => `${sheet} ${row} ${column} (mod)`)),
      ]),
    ),
  ),
  ...Object.fromEntries(Object.entries(SWELLING).map(([name, make]) => [`a workbook with ${name}`, make()])),
};

async function longestWait(url: string, work: Promise<unknown>) {
  const job = { done: false };
  const finished = work.finally(() => (job.done = true));
  let longest = 0;
  while (!job.done) {
    const start = performance.now();
    await (await fetch(`${url}/healthz`)).text();
    longest = Math.max(longest, performance.now() - start);
  }
  await finished;
  return longest;
}

export async function run(): Promise<Figure[]> {
  const show = await spawnShow();
  try {
    await show.gm('campaign new Bench astro');
    const first = await longestWait(
      show.url,
      show.call('POST', '/api/v1/party?preview', Buffer.from('Name\nZo\xEB', 'latin1')),
    );
    const figures: Figure[] = [{ name: 'The first text file after a start', value: `${first.toFixed(0)} ms` }];
    for (const [name, file] of Object.entries(FILES)) {
      const taken: number[] = [];
      for (let count = 0; count < RUNS; count += 1) {
        const preview = show.call('POST', '/api/v1/party?preview', file).then((response) => response.text());
        taken.push(await longestWait(show.url, preview));
      }
      const median = percentile(taken, 0.5);
      const value = `${median.toFixed(0)} ms (slowest ${Math.max(...taken).toFixed(0)})`;
      figures.push({
        name: `Longest stall from a party file: ${name}`,
        value,
        target: `under ${TARGET_MS} ms`,
        met: median < TARGET_MS,
      });
    }
    return figures;
  } finally {
    await show.stop();
  }
}
