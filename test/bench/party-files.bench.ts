// The slowest party files that we could think of, each as large as the limits allow. Timed from outside, so each
// figure is an upper bound on how long the show stands still.
import { PARTY_FILE_BYTES } from '../../shared/views/party.ts';
import { spawnShow } from '../support/program.ts';
import { percentile, type Figure } from './figure.ts';

const TARGET_MS = 50;
const RUNS = 9;

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const filled = (head: string, unit: string, size = 100_000) =>
  head + unit.repeat(Math.floor((size - head.length) / unit.length));
const skills = times(90, (index) => `a-long-skill-name-${index}`);
const fullParty = (last: string) =>
  [
    ['Name', ...skills],
    ...times(24, (row) => [`Hero ${row}`, ...skills.map((_, column) => (row === 23 && column === 89 ? last : '12'))]),
  ].join('\n');

const FILES = {
  'the largest party': fullParty('12'),
  'the largest party, wrong in its last cell': fullParty('-5'),
  'one row of separators': filled('Name\nMara', ','),
  'quotes only': filled('Name\n"Mad" ', '"'),
  'empty lines': filled('Name\nMara', '\n'),
  'rows of every length': `Name\n${times(490, (row) => `#${',x'.repeat(row % 99)}`).join('\n')}`,
  'headers above the header': times(21, () =>
    times(150, (column) => ['name', 'mod (x)', `a b c ${column}`][column % 3]).join(',;|\t'),
  ).join('\n'),
  'one long cell': filled('Name,STR\nMara,', ' 1'),
  'deep JSON': filled('[{"name":', '[', PARTY_FILE_BYTES),
  'JSON of many keys': JSON.stringify([Object.fromEntries(times(20_000, (index) => [`k${index}`, 1]))]),
  'JSON of many conditions': JSON.stringify(
    times(24, (row) => ({
      name: `Hero ${row}`,
      conditions: times(150, String),
      items: times(150, () => ({ form: 'weapon', values: { dam: 1 } })),
    })),
  ),
};

export async function run(): Promise<Figure[]> {
  const show = await spawnShow();
  try {
    await show.gm('campaign new Bench astro');
    const figures: Figure[] = [];
    for (const [name, file] of Object.entries(FILES)) {
      const taken: number[] = [];
      for (let count = 0; count < RUNS; count += 1) {
        const start = performance.now();
        await (await show.call('POST', '/api/v1/party?preview', file)).text();
        taken.push(performance.now() - start);
      }
      const median = percentile(taken, 0.5);
      const value = `${median.toFixed(0)} ms (slowest ${Math.max(...taken).toFixed(0)})`;
      figures.push({ name: `Party file: ${name}`, value, target: `under ${TARGET_MS} ms`, met: median < TARGET_MS });
    }
    return figures;
  } finally {
    await show.stop();
  }
}
