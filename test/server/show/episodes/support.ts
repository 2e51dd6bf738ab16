import { parse } from 'csv-parse/sync';
import type { MomentView, Recap } from '../../../../shared/protocol/episodes.ts';
import { manualClock } from '../../../support/manual-clock.ts';
import { startShow, type Show } from '../../../support/show.ts';

export const FORTUNA = ['!campaign new Voyage fortuna', '!add Mara player=Ana', '!add Jun'];
export const ASTRO = ['!campaign new Descent astro', '!add Thief hp=30 jump=12'];
export const JUN_DIES = '!as Jun defend 6 rolled 4 4';

export function readersOf(show: Pick<Show, 'call' | 'url'>) {
  const file = async (name: string) => (await show.call('GET', `/api/v1/export/${name}`)).text();
  const moments = async () => (await (await show.call('GET', '/api/v1/moments')).json()).moments as MomentView[];
  return {
    file,
    moments,
    labels: async () => (await moments()).map(({ label }) => label),
    rows: async (query = '') =>
      parse<Record<string, string>>(await file(`rolls.csv${query}`), { columns: true, bom: true }),
    /** With no token. */
    recap: async (query = '') =>
      (await (await fetch(`${show.url}/api/v1/recap${query}`, { headers: { connection: 'close' } })).json()) as Recap,
  };
}

/** A show whose time moves only when the test says so. */
export async function showWith(commands: string[], options: Parameters<typeof startShow>[0] = {}) {
  const clock = manualClock();
  const show = await startShow({ clock, ...options });
  await show.gm(...commands);
  return {
    show,
    clock,
    ...readersOf(show),
    /** Sends each command, and lets a minute pass after it. */
    async play(...texts: string[]) {
      for (const text of texts) {
        await show.gm(text);
        clock.advance(60_000);
      }
    },
    async refusal(text: string) {
      const reply = await show.command(text);
      return reply.ok ? `accepted: ${reply.message}` : reply.error.message;
    },
  };
}
