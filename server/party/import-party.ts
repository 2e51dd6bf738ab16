import { setImmediate as nextTurn } from 'node:timers/promises';
import { GM } from '../../shared/engine/actor.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { countOf } from '../../shared/engine/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { Failure, Reply } from '../../shared/protocol.ts';
import type { Form } from '../../shared/views/form.ts';
import type { PartyPreview } from '../../shared/views/party.ts';
import type { Table } from '../table/types.ts';
import type { Cell, Reading } from './draft.ts';
import type { Portraits } from './portraits.ts';
import { doneMessage, previewOf } from './preview.ts';
import { readParty } from './read-party.ts';
import { stepsOf, type Step } from './steps.ts';

const MOST_VALUES = 1200;

const isPortrait = ({ column, value }: Cell): boolean => column.key === 'portrait' && value !== '';

/** The forms that make something of a character's: they begin by asking whose. */
export const itemFormsOf = (table: Table): Form[] => {
  const { commands, itemForms } = table.desk();
  return commands.filter(({ name, fields }) => itemForms.includes(name) && fields[0]?.input.type === 'choice');
};

/** A file names a portrait by its id, which means nothing on another computer. */
function withKnownPortraits({ drafts, leftOut }: Reading, held: ReadonlySet<string>): Reading {
  const isLost = (cell: Cell): boolean => isPortrait(cell) && !held.has(cell.value);
  const lost = drafts.filter(({ cells }) => cells.some(isLost));
  return {
    drafts: drafts.map((draft) => ({ ...draft, cells: draft.cells.filter((cell) => !isLost(cell)) })),
    leftOut: [
      ...leftOut,
      ...lost.map(({ name }) => `The portrait of ${name} is not stored here: add it in the panel.`),
    ],
  };
}

/** Adds the row to a refusal, and the column where going cell by cell brings the same refusal. */
async function placed(table: Table, steps: readonly Step[], failedAt: number, { error }: Failure): Promise<Failure> {
  const step = steps[failedAt];
  if (!step) return { ok: false, error };
  const blame = async (before: readonly Step[]): Promise<Step | undefined> => {
    await nextTurn();
    const slowly = [...before, ...(step.parts ?? [])];
    const again = table.check({ sender: GM, text: slowly.map(({ text }) => text) });
    return !again.reply.ok && again.reply.error.message === error.message ? slowly[again.failedAt ?? -1] : undefined;
  };
  // Most faults lie within their row, and that is quicker to try than the whole file.
  const earlier = steps.slice(0, failedAt);
  const guilty =
    step.parts && ((await blame(earlier.filter(({ place }) => place === step.place))) ?? (await blame(earlier)));
  return { ok: false, error: { ...error, message: `${(guilty ?? step).place}: ${error.message}` } };
}

/**
 * Adds or updates characters by name, as one action of the GM. A preview goes the same way, and stops short of it.
 * The show gets a turn between the stages of the work.
 */
export async function importParty(
  { table, portraits }: { table: Table; portraits: Portraits },
  bytes: Buffer,
  mode: 'preview' | 'import',
): Promise<Reply<PartyPreview & { seq: number }> | Refusal> {
  const before = table.snapshot();
  const read = await readParty(bytes, before.game, before.state);
  if (isRefusal(read)) return read;
  await nextTurn();
  const snapshot = table.snapshot();
  if (snapshot.campaign.id !== before.campaign.id)
    return refuse('stale', 'The campaign has changed: send the file again.');

  if (read.drafts.flatMap(({ cells }) => cells).length > MOST_VALUES) {
    return refuse('limit', `One file may set at most ${MOST_VALUES} values: split it in two.`);
  }

  const portraitIds = read.drafts.flatMap(({ cells }) => cells.filter(isPortrait).map(({ value }) => value));
  const held = portraits.held(portraitIds);
  const reading = withKnownPortraits(read, held);
  const steps = stepsOf(reading.drafts, snapshot.state, itemFormsOf(table));
  if (isRefusal(steps)) return steps;
  if (steps.length > LIMITS.commandsPerAction) {
    const most = `${LIMITS.commandsPerAction} characters, conditions and items in all`;
    return refuse('limit', `One file may hold at most ${most}: split it in two.`);
  }

  const preview = previewOf(reading, snapshot);
  const done = { ...preview, message: mode === 'preview' ? preview.message : doneMessage(preview) };
  if (steps.length === 0) return { ok: true, ...preview, seq: snapshot.seq, message: 'The file changes nothing.' };
  const label = `Party file with ${countOf(reading.drafts.length, 'character')}`;
  const submission = { sender: GM, text: steps.map(({ text }) => text), label };
  const { reply, failedAt } = mode === 'preview' ? table.check(submission) : table.submit(submission);
  if (!reply.ok) return failedAt === undefined ? reply : placed(table, steps, failedAt, reply);
  if (mode === 'import') portraits.adopt([...held]);
  return { ok: true, ...done, seq: table.snapshot().seq };
}
