import { fortuna } from '../../../../shared/games/fortuna/index.ts';
import { chatter, given } from '../../../support/given.ts';

export const MARA = chatter('mara_plays');
export const JUN = chatter('jun_plays');

export const party = (...commands: string[]) =>
  given(
    fortuna,
    'add Mara armor=1 strength=2 agility=-1 traits=Hotshot twitch=mara_plays',
    'add Jun intelligence=2 backgrounds=Medic twitch=jun_plays',
    ...commands,
  );

type Table = ReturnType<typeof party>;

/** Real dice and a modifier that bring a roll with this bonus to exactly this total. */
export const totalling = (total: number, bonus: number) => {
  const rest = total - bonus - 7;
  return `${rest < 0 ? rest : `+${rest}`} rolled 3 4`;
};

export const promptKinds = (table: Table) => table.gmView().prompts.map(({ kind }) => kind);

export const optionsOf = (table: Table) =>
  table.gmView().prompts.flatMap(({ options }) => options.map(({ id, value }) => (value ? `${id}=${value}` : id)));
