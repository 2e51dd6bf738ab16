import { expect, test } from 'vitest';
import { MARA } from '../../support/obs/panel.ts';
import { runCli, spawnShow } from '../../support/program.ts';

test('send gives the running server a command, as one word or several', async () => {
  const show = await spawnShow();
  await show.gm(...MARA);
  const send = (...words: string[]) => runCli(['send', '--data', show.data, ...words]);

  expect(await send('harm Mara 3')).toMatchObject({ code: 0, stdout: expect.stringContaining('Mara') });
  await send('as', 'Mara', 'defend', '-1', 'rolled', '4', '4');
  await send('tag', 'Mara', 'On fire');
  await send('set', 'Mara', 'player=Ana Bell');
  const { characters, rolls, seq } = await show.state();
  expect(rolls[0]).toMatchObject({ total: 7 });
  expect(characters[0]).toMatchObject({ values: { harm: 3 }, conditions: ['On fire'], player: 'Ana Bell' });

  await send('--id', 'once', 'press undo');
  await send('--id', 'once', 'press undo');
  expect((await show.state()).seq).toBe(seq + 1);

  expect(await send('harm Nobody 3')).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('Nobody') });
  await show.kill();
  expect(await send('undo')).toMatchObject({ code: 1, stderr: expect.stringContaining('not running') });
});
