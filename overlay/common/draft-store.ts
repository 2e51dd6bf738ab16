export type DraftValue = string | boolean | undefined;

/** What is kept of one form. */
export interface Kept {
  edits: Readonly<Record<string, DraftValue>>;
  /** What was in a dialog that was closed, until it is asked for or something new is typed. */
  aside?: Kept['edits'];
  /** Why these edits were refused. */
  fault?: string;
  /** A password was typed, so none of it may be stored. */
  secret?: boolean;
}

const STORAGE_NAME = 'tablecue.drafts';
const MOST_DRAFTS = 200;

const isKept = (entry: unknown): entry is [string, Kept] =>
  Array.isArray(entry) && typeof entry[0] === 'string' && (entry[1] as Partial<Kept> | null)?.edits instanceof Object;

function readStored(): [string, Kept][] {
  try {
    const stored: unknown = JSON.parse(sessionStorage.getItem(STORAGE_NAME) ?? '[]');
    return Array.isArray(stored) ? stored.filter(isKept) : [];
  } catch {
    return [];
  }
}

/** By name, the one longest untouched first. Each tab has its own, so that two panels never share a form. */
const drafts = new Map(readStored());
const listeners = new Set<() => void>();

export const keptAt = (name: string): Kept | undefined => drafts.get(name);

export const keptNames = (): string[] => [...drafts.keys()];

/** Keeps a draft, or forgets one that holds nothing. */
export function keep(name: string, kept: Kept): void {
  drafts.delete(name);
  if (Object.keys(kept.edits).length > 0 || kept.aside || kept.fault) drafts.set(name, kept);
  for (const oldest of keptNames().slice(0, -MOST_DRAFTS)) drafts.delete(oldest);
  try {
    sessionStorage.setItem(STORAGE_NAME, JSON.stringify([...drafts].filter(([, { secret }]) => !secret)));
  } catch {
    // Where storage is barred or full, drafts last until a reload.
  }
  announceDrafts();
}

export const announceDrafts = (): void => listeners.forEach((listener) => listener());

/** A page calls this once, to redraw whenever a draft changes. */
export const watchDrafts = (listener: () => void): void => void listeners.add(listener);
