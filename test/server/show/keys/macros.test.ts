import { expect, test } from 'vitest';
import { MACRO_LIMITS } from '../../../../shared/protocol/keys.ts';
import { startShow } from '../../../support/show.ts';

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

test.each([
  ['tag scene "{character} falls"', 'Mara "Ash" Voss falls'],
  ['tag scene “Behind {character}”', 'Behind Mara "Ash" Voss'],
  ["tag scene {character}'s", 'Mara "Ash" Voss\'s'],
  ['tag scene {character}', 'Mara "Ash" Voss'],
])('in %s, the name stays whole', async (line, label) => {
  const { show, save } = await startTable();
  await show.gm('set Mara name="Mara \\"Ash\\" Voss"');
  await show.gm(`press ${(await save('A', line)).id}`);
  expect((await show.gmState()).tags).toMatchObject([{ label }]);
});

test('a pick holds for the lines below it, and is left standing', async () => {
  const { show, save } = await startTable();
  await show.gm('add Juniper');
  await save(
    'Round',
    'harm {character} 1',
    'pick jun',
    'harm {character} 2',
    'add Bo',
    'pick Bo',
    'harm {character} 3',
  );
  await show.gm('press macro-round', 'press defend faces="6 6" secretly');
  const { prompts, secrets } = await show.gmState();
  expect(prompts.map((prompt) => `${prompt.for} ${prompt.title.at(-1)}`)).toEqual(['Mara 1', 'Juniper 2', 'Bo 3']);
  expect(secrets).toMatchObject([{ roll: { by: 'Bo' } }]);
});

const ROLLS = ['as {character} act luck', 'roll d8 rolled 8', 'tag scene Loud', 'roll d20'];

test("a macro's rolls take real dice in order, and the first takes the modifier", async () => {
  const { show, call, save } = await startTable();
  await show.gm('add Jun');
  await save('Rolls', ...ROLLS);
  const plan = await call('POST', 'commands/rolls', { text: 'press macro-rolls' });
  expect(plan.rolls).toMatchObject([{ who: 'Mara', dice: [6, 6] }, { dice: [] }, { who: 'GM', dice: [20] }]);

  await show.gm('pick Jun', `${plan.command} modifier=2 faces="4 5 17"`);
  expect((await show.state()).rolls).toMatchObject([{ total: 17 }, { total: 8 }, { by: 'Mara', total: 11 }]);
});

test.each([
  ['macro-rolls faces="4 5"', /No faces are left for line 4/],
  ['macro-rolls faces="4 5 6 7"', /1 face more/],
  ['macro-rolls faces="4 9 6"', /d6 has no face 9/],
  ['macro-rolls secretly', /not a roll/],
  ['macro-plain modifier=1', /rolls nothing/],
])('press %s is refused whole', async (words, cause) => {
  const { show, save } = await startTable();
  await save('Rolls', ...ROLLS);
  await save('Plain', 'tag scene Loud');
  const { seq } = await show.state();
  expect(await show.command(`press ${words}`)).toMatchObject({ error: { message: expect.stringMatching(cause) } });
  expect((await show.state()).seq).toBe(seq);
});

test('back to the defaults, a macro gives up a default key and keeps any other', async () => {
  const { show, call, save } = await startTable();
  for (const [name, key] of Object.entries({ Zap: 'z', Kept: 'F7' })) {
    await call('PUT', 'keys', { action: (await save(name, 'clear')).id, key });
  }
  expect((await call('DELETE', 'keys')).message).toMatch(/Zap had Z, and has no key now/);
  const { actions } = show.app.services.panels.read(['keys']).keys!;
  const keyOf = (id: string) => actions.find((action) => action.id === id)?.key;
  expect(['undo', 'macro-zap', 'macro-kept'].map(keyOf)).toEqual(['z', undefined, 'F7']);
});
