import type { Dated } from './dated.ts';
import type { Event } from './events.ts';
import { evolve, initialState } from './evolve.ts';
import type { Game } from './game.ts';
import { refuse, type Refusal } from './refusal.ts';
import type { State } from './state.ts';

/** Undo and start-up replay at most this many actions, however long the campaign. */
const CHECKPOINT_EVERY = 32;

interface Stamp extends Dated {
  by: string;
}

export interface ActionEntry extends Stamp {
  kind: 'action';
  /** Counts a campaign's entries from 1. */
  number: number;
  /** The latest live action when this one was taken; 0 for none. */
  parent: number;
  text: string;
  message: string;
  events: Event[];
  /** Undo does not wind this back, so a stale button can never name a newer prompt. */
  lastPromptId: number;
}

export interface UndoEntry extends Stamp {
  kind: 'undo' | 'redo';
  number: number;
  target: number;
  message: string;
}

export type Entry = ActionEntry | UndoEntry;

/** A campaign's stored entries, and a disposable cache of the state after some of its actions. */
export interface Log {
  lastNumber(): number;
  entry(number: number): Entry;
  checkpoint(number: number): State | undefined;
}

/** Where a campaign stands. */
export interface Position {
  state: State;
  /** The latest live action; 0 for none. */
  head: number;
  /** What redo would bring back, next one last. */
  undone: readonly number[];
  lastNumber: number;
  lastPromptId: number;
  sinceCheckpoint: number;
}

/** An entry to store, and where the campaign stands once it is stored. */
export interface Advance {
  entry: Entry;
  position: Position;
}

export function actionAt(log: Log, number: number): ActionEntry {
  const entry = log.entry(number);
  if (entry.kind !== 'action') throw new Error(`Entry ${number} is no action`);
  return entry;
}

function replayTo(game: Game, log: Log, head: number): Pick<Position, 'state' | 'head' | 'sinceCheckpoint'> {
  const newestFirst: Event[][] = [];
  let start = log.checkpoint(head);
  for (let number = head; !start && number > 0; start = log.checkpoint(number)) {
    const action = actionAt(log, number);
    newestFirst.push(action.events);
    number = action.parent;
  }
  const state = newestFirst.reduceRight((each, events) => evolve(game, each, events), start ?? initialState(game));
  return { state, head, sinceCheckpoint: newestFirst.length };
}

export const needsCheckpoint = (position: Position): boolean => position.sinceCheckpoint >= CHECKPOINT_EVERY;

/** The position once the checkpoint that it may have needed is saved. */
export const checkpointed = (position: Position): Position =>
  needsCheckpoint(position) ? { ...position, sinceCheckpoint: 0 } : position;

export function loadPosition(game: Game, log: Log): Position {
  const lastNumber = log.lastNumber();
  // Only the undos and redos since the last action bear on where things stand.
  const trailing: UndoEntry[] = [];
  let lastAction: ActionEntry | undefined;
  for (let number = lastNumber; number > 0 && !lastAction; number -= 1) {
    const entry = log.entry(number);
    if (entry.kind === 'action') lastAction = entry;
    else trailing.push(entry);
  }
  const undone: number[] = [];
  for (const { kind, target } of trailing.reverse()) {
    if (kind === 'undo') undone.push(target);
    else undone.pop();
  }
  const nextRedo = undone.at(-1);
  const head = nextRedo === undefined ? (lastAction?.number ?? 0) : actionAt(log, nextRedo).parent;
  return { ...replayTo(game, log, head), undone, lastNumber, lastPromptId: lastAction?.lastPromptId ?? 0 };
}

export function act(game: Game, from: Position, action: Omit<ActionEntry, 'kind' | 'number' | 'parent'>): Advance {
  const number = from.lastNumber + 1;
  return {
    entry: { kind: 'action', number, parent: from.head, ...action },
    position: {
      state: evolve(game, from.state, action.events),
      head: number,
      undone: [],
      lastNumber: number,
      lastPromptId: action.lastPromptId,
      sinceCheckpoint: from.sinceCheckpoint + 1,
    },
  };
}

function move(
  game: Game,
  log: Log,
  from: Position,
  entry: Omit<UndoEntry, 'number'>,
  to: Pick<Position, 'head' | 'undone'>,
): Advance {
  const number = from.lastNumber + 1;
  return {
    entry: { ...entry, number },
    position: { ...from, ...replayTo(game, log, to.head), undone: to.undone, lastNumber: number },
  };
}

export function undo(game: Game, log: Log, from: Position, stamp: Stamp): Advance | Refusal {
  if (from.head === 0) return refuse('against-rules', 'There is nothing to undo.');
  const { number: target, parent, message } = actionAt(log, from.head);
  const entry = { kind: 'undo' as const, ...stamp, target, message: `Undone: ${message}` };
  return move(game, log, from, entry, { head: parent, undone: [...from.undone, target] });
}

export function redo(game: Game, log: Log, from: Position, stamp: Stamp): Advance | Refusal {
  const target = from.undone.at(-1);
  if (target === undefined) return refuse('against-rules', 'There is nothing to redo: it only follows an undo.');
  const entry = { kind: 'redo' as const, ...stamp, target, message: `Redone: ${actionAt(log, target).message}` };
  return move(game, log, from, entry, { head: target, undone: from.undone.slice(0, -1) });
}

/** The actions that stand, oldest first, out of a whole log. */
export function liveActions(entries: Iterable<Entry>): ActionEntry[] {
  const live: ActionEntry[] = [];
  let undone: ActionEntry[] = [];
  for (const entry of entries) {
    if (entry.kind === 'action') {
      live.push(entry);
      undone = [];
    } else if (entry.kind === 'undo') undone.push(...live.splice(-1));
    else live.push(...undone.splice(-1));
  }
  return live;
}
