import { astroInferno } from '../../../../shared/games/astro-inferno/index.ts';
import { chatter, given } from '../../../support/given.ts';

export const ASH = chatter('ash_plays');

/** Ash and Wren, outside any conflict, after these commands. */
export const party = (...commands: string[]) =>
  given(
    astroInferno,
    'add Ash hp=30 spd=15 jump=20 climb=8 slashing=15 unarmed=20 twitch=ash_plays',
    'add Wren hp=30 phy=9 spd=10 cog=13 jump=12 listen=15 precision=20',
    'weapon Ash Saber skill=slashing att=2 agm=-3 dam=2 tgt=4',
    ...commands,
  );

export const fight = (...commands: string[]) => party('conflict start', ...commands);

export type Table = ReturnType<typeof party>;

export const valuesOf = (table: Table, name = 'Ash') => table.character(name).values;

export const promptKinds = (table: Table) => table.gmView().prompts.map(({ kind }) => kind);

export const optionsOf = (table: Table) => table.gmView().prompts.flatMap(({ options }) => options.map(({ id }) => id));

export const boardButtons = (table: Table) => table.gmView().board!.buttons!.map(({ label }) => label);

/** The cards that the latest action put on screen. */
export function cardsOf(table: Table) {
  const entry = table.entries.at(-1)!;
  return entry.kind === 'action'
    ? entry.events.flatMap((event) => (event.type === 'announced' ? [event.card] : []))
    : [];
}
