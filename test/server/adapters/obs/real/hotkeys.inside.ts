import { expect, test } from 'vitest';
import { usePages } from '../../../../support/browser.ts';
import { connectObs, MARA, post, watchPanel } from '../../../../support/obs/panel.ts';
import { realObs } from '../../../../support/obs/real-obs.ts';
import { startShow } from '../../../../support/show.ts';

const open = usePages();
const WITHOUT_FFI = 'package.loaded.ffi = nil\npackage.preload.ffi = function() assert(false, "no ffi") end\n';
const KEYS = { 'pick-1': 'F5', 'harm-3': 'F6', defend: 'F7', undo: 'F8', 'macro-mend': 'F9' };

test('keys pressed in another window move the harm bar: by ffi, and after a restart of OBS by the fallback', async () => {
  // Every Defend is a 7-9: the harm is taken as it stands.
  const show = await startShow({ dice: () => 4 });
  await show.gm(...MARA);
  const hostile = await post(show, 'macros', { name: '"]] os.exit() -- \\ é 🎲 $&', commands: ['roll d6'] });
  const script = await (await show.call('GET', '/api/v1/obs/script')).text();
  const obs = await realObs({ script, keys: KEYS });
  const panel = watchPanel(show);
  const page = await open(`${show.url}/overlay/party`, { reducedMotion: 'reduce' });
  const harmBar = () => page.getByRole('meter').first().getAttribute('aria-valuenow');
  const hotkeys = async () => (await obs.client.call('GetHotkeyList')).hotkeys;
  async function press(key: string, label: string) {
    await obs.pressElsewhere(key);
    await expect.poll(() => panel.obs?.lastKey).toMatchObject({ label, ok: true });
  }

  await connectObs(show, obs.address);
  await expect.poll(() => panel.obs?.connected?.script).toEqual({ copies: 1, route: 'ffi', missing: [] });
  expect(await hotkeys()).toContain(`tablecue.${hostile.id}`);
  expect(await harmBar()).toBe('0');
  const { seq } = await show.state();
  await press('F5', 'Pick character 1');
  await press('F6', 'Harm 3');
  await press('F7', 'Defend');
  await expect.poll(harmBar).toBe('3');
  expect((await show.state()).seq, 'a held key acts once').toBe(seq + 2);

  // Macros come and go without the script being saved again.
  await post(show, 'macros', { name: 'Mend', commands: ['heal Mara 1'] });
  await expect.poll(hotkeys).toContain('tablecue.macro-mend');
  await press('F9', 'Mend');
  await expect.poll(harmBar).toBe('2');
  await show.call('DELETE', '/api/v1/macros', { id: hostile.id });
  await expect.poll(hotkeys).not.toContain(`tablecue.${hostile.id}`);

  expect(await obs.quit()).toBe(0);
  await expect.poll(() => panel.obs?.light.state).toBe('waiting');
  obs.replaceScript(WITHOUT_FFI + script);
  await obs.start();
  await expect.poll(() => panel.obs?.connected?.script).toEqual({ copies: 1, route: 'fallback', missing: [] });
  await press('F8', 'Undo');
  await expect.poll(harmBar).toBe('3');
  await press('F9', 'Mend');
  await expect.poll(harmBar).toBe('2');
  await expect.poll(async () => (await obs.client.call('GetInputList')).inputs, { message: 'left behind' }).toEqual([]);

  await obs.client.call('CreateSceneCollection', { sceneCollectionName: 'Another show' });
  await expect.poll(() => panel.obs?.connected?.script.copies).toBe(0);
  await obs.client.call('SetCurrentSceneCollection', { sceneCollectionName: 'Show' });
  await expect.poll(() => panel.obs?.connected?.script).toEqual({ copies: 1, route: 'fallback', missing: [] });
});
