import { startShow } from '../../../support/show.ts';

/** A show on an empty campaign of this game. */
export async function startTable(game: string, ...commands: string[]) {
  const show = await startShow();
  await show.gm(`campaign new Test ${game}`, ...commands);
  const post = async (file: unknown, query = '') => (await show.call('POST', `/api/v1/party${query}`, file)).json();
  return Object.assign(show, {
    import: post,
    preview: (file: unknown) => post(file, '?preview'),
    exported: async (name: string) =>
      Buffer.from(await (await show.call('GET', `/api/v1/export/${name}`)).arrayBuffer()),
    /** The party, less the ids that differ between campaigns. */
    party: async () => (await show.gmState()).characters.map(({ id: _id, ...character }) => character),
  });
}
