import { expect, test } from 'vitest';
import { startTable } from './support.ts';
import { SWELLING, workbook } from './workbook.ts';

const party = (name: string) => [
  ['Name', 'Armor'],
  [name, 1],
];

test("a workbook's cells read as a spreadsheet shows them", async () => {
  const show = await startTable('fortuna');
  const rows = [
    ['Our crew'],
    [],
    [null, 'Name', 'STR', 'Benched', 'Born'],
    [null, 'Zoë', 0.1 * 3 * 10, true, new Date(0)],
    [null, 7, -1, false],
  ];
  expect(await show.import(workbook({ Sheet1: rows, Sheet2: [] }))).toMatchObject({
    notes: [],
    leftOut: ['Row 1 ("Our crew") is above the header.', 'Column E (Born) is not on the sheet.'],
  });
  expect(await show.party()).toMatchObject([
    { name: 'Zoë', benched: true, values: { strength: 3 } },
    { name: '7', benched: false, values: { strength: -1 } },
  ]);
});

test.each([
  [{ Rules: [['Roll 2d6']], Pilot: party('Mara'), Finale: party('Traitor') }, '', 'Pilot'],
  [{ NPCs: party('Traitor'), Pilot: party('Mara') }, '', 'Pilot'],
  [{ Cult: party('Traitor'), 'The party': party('Mara') }, '', 'The party'],
  [{ Log: Array.from({ length: 500 }, () => ['x']), Pilot: party('Mara') }, '', 'Pilot'],
  [{ Party: party('Traitor'), Guests: party('Mara') }, '?sheet=guests', 'Guests'],
])('one sheet is read, and the others are named: %#', async (sheets, query, sheet) => {
  const show = await startTable('fortuna');
  const names = Object.keys(sheets);
  expect(await show.import(workbook(sheets), query)).toMatchObject({
    sheet,
    sheets: names,
    leftOut: names.filter((name) => name !== sheet).map((name) => `Sheet "${name}" is not read.`),
  });
  expect(await show.party()).toMatchObject([{ name: 'Mara' }]);
});

test.each<[string, () => Buffer, RegExp, string?]>([
  [
    'a date made of 12/15',
    () =>
      workbook({
        A: [
          ['Name', 'Harm'],
          ['Mara', new Date('2026-12-15')],
        ],
      }),
    /"2026-12-15" is a date/,
  ],
  [
    'no party but the NPCs',
    () => workbook({ Party: [['Who'], ['Mara']], NPCs: party('Traitor') }),
    /^Sheet "Party"\. No column/,
  ],
  ['no such sheet', () => workbook({ A: party('Mara'), B: party('Jun') }), /no sheet "C": use A or B/, '?sheet=C'],
  ['nothing in it', () => workbook({ A: [] }), /workbook is empty/],
  ['its end cut off', () => workbook({ A: party('Mara') }).subarray(0, -30), /not a workbook that can be read/],
  ['too many rows', () => workbook({ A: Array.from({ length: 101 }, () => ['Name']) }), /at most 100 rows/],
  ...Object.entries(SWELLING).map(([name, make]): [string, () => Buffer, RegExp] => [name, make, /too large.*32 MB/]),
])('a workbook with %s is refused', async (_name, make, cause, query) => {
  const show = await startTable('fortuna');
  expect((await show.import(make(), query)).error.message).toMatch(cause);
  expect(await show.party()).toEqual([]);
});
