import * as z from 'zod';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { newSecret, sameSecret } from '../common/secrets.ts';
import { secretFile } from '../store/secret-files.ts';
import type { Preference } from '../store/types.ts';
import { UserError } from '../common/user-error.ts';

export interface GmToken {
  value(): string;
  matches(given: unknown): boolean;
  rotate(): Refusal | undefined;
}

type Env = Readonly<Record<string, string | undefined>>;

const storedToken = (folder: string): Preference<string> => secretFile(folder, 'gm-token', z.string(), '');

/** Empty before the first run. */
export const readGmToken = (folder: string, env: Env): string =>
  env.TABLECUE_GM_TOKEN?.trim() || storedToken(folder).get();

export function loadGmToken(folder: string, env: Env, canSave: boolean): GmToken {
  const given = env.TABLECUE_GM_TOKEN?.trim();
  if (given && !/^[\x21-\x7e]{1,512}$/.test(given)) {
    throw new UserError(
      'TABLECUE_GM_TOKEN must fit in a header: use up to 512 ASCII letters, digits and signs, with no spaces.',
    );
  }
  const stored = storedToken(folder);
  if (!given && stored.get() === '' && canSave) stored.set(newSecret());
  let token = given || stored.get() || newSecret();
  return {
    value: () => token,
    matches: (candidate) => typeof candidate === 'string' && sameSecret(candidate, token),
    rotate() {
      if (given)
        return refuse('against-rules', 'The token is set by TABLECUE_GM_TOKEN: change it there and start again.');
      stored.set(newSecret());
      token = stored.get();
      return undefined;
    },
  };
}
