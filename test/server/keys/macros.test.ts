import { expect, test } from 'vitest';
import { MACRO_LIMITS } from '../../../shared/views/keys.ts';
import { startShow } from '../../support/show.ts';

async function startTable() {
  const show = await startShow();
  await show.gm('campaign new Keys fortuna', 'add Mara', 'pick Mara');
  const call = async (method: string, path: string, body?: object) =>
    (await show.call(method, `/api/v1/${path}`, body)).json();
  return { show, call, save: (name: string, ...commands: string[]) => call('POST', 'macros', { name, commands }) };
}

test('a macro is all or nothing, named in the log, and kept across a restart', async () => {
  const { show, save } = await startTable();
  expect(await save('Déjà vu!', '!tag "{character}" Pinned', '', 'harm {character} 2')).toMatchObject({
    id: 'macro-deja-vu',
  });
  await save('Broken', 'tag {character} Lost', 'harm Nobody 2');
  await show.restart();

  expect(await show.command('press macro-broken')).toMatchObject({ ok: false });
  await show.gm('press macro-deja-vu');
  const { characters, undo } = await show.gmState();
  expect([characters[0]?.conditions, undo]).toEqual([['Pinned'], expect.stringMatching(/^Macro Déjà vu!: /)]);
});

test('a macro keeps its id under a new name, and names in any script get ids of their own', async () => {
  const { call, save } = await startTable();
  const ids = [(await save('奇襲', 'clear')).id, (await save('Засада', 'clear')).id];
  expect(ids).toEqual(['macro', 'macro-2']);
  expect(await call('POST', 'macros', { id: 'macro', name: 'Ambush', commands: ['pause'] })).toMatchObject({
    id: 'macro',
  });
});

test.each([
  ['no name', ' ', ['clear'], /name of 1 to 40/],
  ['a name in use', 'taken', ['clear'], /already a macro/],
  ['no commands', 'A', [' '], /empty/],
  ['too many commands', 'A', Array(MACRO_LIMITS.commands + 1).fill('clear'), /at most 20/],
  ['undo', 'A', ['clear', '!Undo'], /undo cannot be part.*line 2/],
  ['itself', 'A', ['press macro-a'], /press cannot be part/],
])('a macro with %s is refused', async (_what, name, commands, cause) => {
  const { save } = await startTable();
  await save('Taken', 'clear');
  expect((await save(name, ...commands)).error.message).toMatch(cause);
});

test.each(['!!press macro-loop', '"press" macro-loop', 'as Mara press macro-loop', 'secret press macro-loop'])(
  'a macro cannot reach itself as %s',
  async (command) => {
    const { show, save } = await startTable();
    await save('Loop', command);
    expect(await show.command('press macro-loop')).toMatchObject({
      ok: false,
      error: { code: expect.not.stringMatching('internal') },
    });
  },
);

test('a check warns of what would be refused now, and does nothing', async () => {
  const { show, call } = await startTable();
  const check = (command: string) => call('POST', 'macros/check', { name: 'A', commands: [command] });
  expect(await check('harm Mra 2')).toMatchObject({ ok: true, warning: expect.stringMatching(/did you mean Mara/) });
  expect(await check('harm Mara 2')).toEqual({ ok: true });
  expect((await show.state()).prompts).toEqual([]);
});

test('a deleted macro is gone, and there is room for only so many', async () => {
  const { show, call, save } = await startTable();
  for (let count = 0; count < MACRO_LIMITS.count; count += 1) await save(`M${count}`, 'clear');
  expect((await save('More', 'clear')).error.code).toBe('limit');
  await call('DELETE', 'macros', { id: 'macro-m0' });
  expect(await show.command('press macro-m0')).toMatchObject({ ok: false });
  expect(await save('More', 'clear')).toMatchObject({ ok: true });
});
