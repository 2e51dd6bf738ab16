import { expect, test } from 'vitest';
import { connectObs, MARA, watchPanel } from '../../../support/obs/panel.ts';
import { obsStandIn } from '../../../support/obs/stand-in.ts';
import { startShow } from '../../../support/show.ts';

async function setUp(hotkeys: string[] = []) {
  const [obs, show] = await Promise.all([obsStandIn(), startShow()]);
  Object.assign(obs.handlers, { GetHotkeyList: () => ({ hotkeys }), TriggerHotkeyByName: () => undefined });
  await show.gm(...MARA, 'pick Mara');
  await connectObs(show, obs.address);
  return {
    obs,
    show,
    panel: watchPanel(show),
    press: (id: string) => obs.emit('CustomEvent', { tablecue: `press:${id}` }),
  };
}

test('a key answers a prompt', async () => {
  const { show, panel, press } = await setUp();
  await show.gm('harm Jun 2', 'as Jun defend rolled 4 4', 'as Mara restore Jun rolled 6 5');
  expect((await show.state()).prompts).toHaveLength(1);
  press('option-1');
  await expect.poll(() => panel.obs?.lastKey).toMatchObject({ label: 'Choose option 1', ok: true });
  expect((await show.state()).characters[1]?.values.harm).toBe(1);
});

test('a key that bounces undoes one action', async () => {
  const { show, panel, press } = await setUp();
  await show.gm('harm Mara 1', 'harm Jun 2');
  for (const id of ['undo', 'undo', 'clear']) press(id);
  await expect.poll(() => panel.obs?.lastKey?.label).toBe('Clear the screen');
  expect((await show.state()).prompts).toMatchObject([{ for: 'Mara' }]);
});

test('the panel shows the last key even when it is refused', async () => {
  const { panel, press } = await setUp();
  press('pick-8');
  await expect
    .poll(() => panel.obs?.lastKey)
    .toMatchObject({ label: 'Pick character 8', ok: false, answer: expect.stringMatching(/Nobody sits/) });
  press('macro-gone');
  await expect.poll(() => panel.obs?.lastKey?.answer).toMatch(/no longer exists/);
});

test('other programs’ events do nothing, and cannot smuggle in a command', async () => {
  const { obs, show, panel, press } = await setUp();
  const { seq } = await show.state();
  for (const data of [undefined, null, { action: 'undo' }, { tablecue: ['press:undo'] }, { tablecue: 'undo' }])
    obs.emit('CustomEvent', data);
  for (const id of ['defend rolled 1 1', 'undo\n', 'undo"']) press(id);
  obs.emit('InputCreated', { inputName: 'press:undo:1' });
  press('clear');
  await expect.poll(() => panel.obs?.lastKey?.label).toBe('Clear the screen');
  expect((await show.state()).seq).toBe(seq);
});

test('a script that is loaded twice, and lacks actions, is shown so', async () => {
  const { panel } = await setUp(['tablecue._report', 'tablecue.undo', 'tablecue._report', 'OBSBasic.Screenshot']);
  await expect.poll(() => panel.obs?.connected?.script.copies).toBe(2);
  expect(panel.obs?.connected?.script.missing).toContain('Redo');
  expect(panel.obs?.connected?.script.missing).not.toContain('Undo');
});

test('the script offers every kind of action, and holds no secret', async () => {
  const { obs, show } = await setUp();
  const script = await (await show.call('GET', '/api/v1/obs/script')).text();
  for (const id of [
    'pick-1',
    'harm-1',
    'harm-6',
    'defend',
    'option-1',
    'undo',
    'clear',
    'pause',
    'verse-next',
    'mark',
  ]) {
    expect(script).toContain(`id = "${id}"`);
  }
  expect(script).toContain('label = "Harm 1 (Fortuna)"');
  for (const secret of [show.token, obs.address.password]) expect(script).not.toContain(secret);
});
