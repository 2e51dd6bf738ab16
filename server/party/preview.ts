import { nearest } from '../../shared/engine/names.ts';
import { listOf } from '../../shared/engine/phrasing.ts';
import type { PartyLine, PartyPreview } from '../../shared/views/party.ts';
import type { Snapshot } from '../table/types.ts';
import { excerpt } from './cells.ts';
import type { Draft, Reading } from './draft.ts';
import { characterNamed } from './steps.ts';

const MOST_REMARKS = 30;

const capped = (remarks: readonly string[], most: number = MOST_REMARKS): string[] =>
  remarks.length > most ? [...remarks.slice(0, most), `And ${remarks.length - most} more.`] : [...remarks];

function factsOf({ cells, conditions = [], items = [] }: Draft): PartyLine['facts'] {
  const facts = [
    ...cells.map(({ column, value }) => ({
      label: column.label,
      value: column.key === 'portrait' && value ? 'yes' : value,
    })),
    { label: 'Conditions', value: conditions.map(({ label }) => excerpt(label)).join(', ') },
    { label: 'Gear', value: items.map(({ form, values }) => excerpt(values.name ?? form)).join(', ') },
  ];
  return facts.filter(({ value }) => value !== '');
}

/** A header that is a typo would otherwise pass for a number of its own. */
function notesOf(drafts: readonly Draft[], { game, state }: Snapshot): string[] {
  const labels = game.sheet(state).map(({ label }) => label);
  const known = new Set(state.characters.flatMap(({ values }) => Object.keys(values)));
  const columns = drafts.flatMap(({ cells }) => cells.map(({ column }) => column));
  const extras = new Set(
    columns.filter(({ kind, key }) => kind === 'extra' && !known.has(key)).map(({ label }) => label),
  );
  return [...extras].map((label, index) => {
    const guess = index < MOST_REMARKS ? nearest(label, labels) : undefined;
    return `${label} is not on the sheet, and is kept as a number of its own${guess ? `: did you mean ${guess}?` : '.'}`;
  });
}

function changesOf(characters: readonly PartyLine[], adds: string, updates: string): string {
  const namesOf = (isNew: boolean): string =>
    listOf(
      characters.filter((line) => line.isNew === isNew).map(({ name }) => name),
      'and',
    );
  return [namesOf(true) && `${adds} ${namesOf(true)}.`, namesOf(false) && `${updates} ${namesOf(false)}.`]
    .filter(Boolean)
    .join(' ');
}

export function previewOf({ drafts, leftOut }: Reading, snapshot: Snapshot): PartyPreview {
  const characters = drafts.map((draft) => ({
    name: draft.name,
    isNew: !characterNamed(snapshot.state, draft.name),
    facts: factsOf(draft),
  }));
  const message = changesOf(characters, 'Would add', 'Would update');
  return { message, characters, notes: capped(notesOf(drafts, snapshot)), leftOut: capped(leftOut) };
}

/** Says all that the preview would have, for someone who did not ask for one. */
export const doneMessage = ({ characters, notes, leftOut }: PartyPreview): string =>
  [
    changesOf(characters, 'Added', 'Updated'),
    ...capped(notes, 3),
    ...(leftOut.length > 0 ? ['Left out:', ...capped(leftOut, 3)] : []),
  ].join(' ');
