import type { ZodType } from 'zod';
import { createAlarm } from '../../../common/alarm.ts';
import type { ChatContext } from '../context.ts';
import { ifDiskAllows } from '../../../store/types.ts';
import { createTally, MARKS, type Tally } from './tally.ts';

const SAVE_EVERY_MS = 500;
const KEY = 'current';

export interface Saved {
  /** Takes up what the campaign has stored. A switch does so by itself. */
  load(): void;
  /** False when the disk refused. */
  save(): boolean;
  /** For what a raid changes. */
  saveSoon(): void;
}

interface Owner<Value> {
  /** The kind of its record. */
  kind: string;
  schema: ZodType<Value>;
  /** Also asked just after a switch, so it may not look at the table. */
  current(): { value: Value; tally?: Tally } | undefined;
  restore(value: Value | undefined, tally: (columns: number) => Tally): void;
}

/**
 * Keeps one thing of the audience's, and its tally, among the campaign's records. Only the pages of marks that have
 * changed are written, and never with a wait for the disk. A rehearsal starts empty and stores nothing.
 */
export function createSaved<Value>({ table, storage, clock }: ChatContext, owner: Owner<Value>): Saved {
  const values = storage.records(owner.kind, owner.schema);
  const pages = storage.records(`${owner.kind}-marks`, MARKS);
  const alarm = createAlarm(clock);
  let campaign: number | undefined;
  let stored: { tally?: Tally } | undefined;

  function write(to: number): void {
    const now = owner.current();
    if (!now && !stored) return;
    const tally = now?.tally;
    storage.unsynced(() => {
      if (tally !== stored?.tally || !now) for (const key of pages.keys(to)) pages.remove(to, key);
      tally?.changedPages.forEach((number) => pages.put(to, String(number), tally.page(number)));
      if (now) values.put(to, KEY, now.value);
      else values.remove(to, KEY);
    });
    tally?.changedPages.clear();
    stored = now && { tally };
  }

  function save(): boolean {
    alarm.cancel();
    return ifDiskAllows(() => campaign === undefined || write(campaign));
  }

  function readTally(from: number, columns: number): Tally {
    const read = pages.keys(from).flatMap((key) => pages.get(from, key) ?? []);
    const tally = createTally(columns, read);
    stored = { tally };
    return tally;
  }

  function load(): void {
    const {
      campaign: { id },
      rehearsing,
    } = table.snapshot();
    const value = rehearsing ? undefined : values.get(id, KEY);
    campaign = rehearsing ? undefined : id;
    stored = value === undefined ? undefined : {};
    owner.restore(value, (columns) => readTally(id, columns));
  }

  table.on('switched', () => {
    save();
    load();
  });

  return {
    load,
    save,
    saveSoon() {
      if (!alarm.isSet()) alarm.set(SAVE_EVERY_MS, save);
    },
  };
}
