import { refuse, type Refusal } from '../../../shared/engine/refusal.ts';

export const TABLE_LIMITS = { letters: 100_000, cells: 6000, rows: 100, columns: 150, rowsAboveHeader: 10 } as const;

/** The cells of a spreadsheet as text, a row at a time. */
export type Cells = readonly (readonly string[])[];

export const tooMany = (what: 'letters' | 'cells' | 'rows' | 'columns'): Refusal =>
  refuse(
    'limit',
    `A party's table may have at most ${TABLE_LIMITS[what]} ${what}: save the party on a sheet of its own.`,
  );

export const WORKBOOK_LIMITS = { unpackedMb: 32, memoryMb: 256, seconds: 20, sheets: 50, sheetName: 100 } as const;
