import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manualClock } from '../../../support/manual-clock.ts';
import { startShow } from '../../../support/show.ts';
import { connectPhone, linkOf, listen, watchPanel } from './support.ts';

async function start(game = 'fortuna', options = {}) {
  const show = await startShow(options);
  await show.gm(`campaign new Test ${game}`, 'add Mara armor=1', 'add Jun twitch=jun_plays');
  const link = await linkOf(show, 'Mara');
  return { show, link, phone: await connectPhone(show, link.key) };
}

/** Safety is answered at once, so by then the server has sent whatever it was going to. */
const caughtUp = (phone: Awaited<ReturnType<typeof connectPhone>>) => phone.socket.emitWithAck('safety');

test('the view and the answer wait until the stream shows the roll', async () => {
  const clock = manualClock();
  const { show, link, phone } = await start('fortuna', { clock, dice: () => 4 });
  await show.gm('harm Mara 3');
  clock.advance(60_000);
  const answers: unknown[] = [];
  void phone.send('defend').then((answer) => answers.push(answer));
  await caughtUp(phone);
  expect((await show.state()).rolls).toHaveLength(1);

  const [cue] = show.app.services.table.revealTimes().cues;
  clock.advance(cue!.revealAt - clock.monotonic() - 1);
  const late = await connectPhone(show, link.key);
  await caughtUp(phone);
  const before = { rolls: [], character: { values: { harm: 0 } } };
  expect([phone.view, late.view, answers]).toMatchObject([before, before, []]);

  clock.advance(1);
  await caughtUp(phone);
  expect(phone.view).toMatchObject({ rolls: [{ total: 9 }], prompts: [], character: { values: { harm: 3 } } });
  expect(answers).toMatchObject([{ ok: true }]);
});

test('a roll that is undone before it lands never reaches the phone', async () => {
  const clock = manualClock();
  const { show, phone } = await start('fortuna', { clock });
  await show.gm('as Mara act luck', 'undo', 'set Mara armor=3');
  await caughtUp(phone);
  expect(phone.view).toMatchObject({ character: { values: { armor: 3 } } });
  clock.advance(60_000);
  await caughtUp(phone);
  expect(JSON.stringify(phone.heard)).not.toContain('"move":"act"');
});

test("a link has its character's rights and no others", async () => {
  const clock = manualClock();
  const { show, phone } = await start('fortuna', { clock });
  await show.gm('harm Jun 2');
  const before = await show.state();
  const forbidden = [
    'set Mara armor=9',
    'as Jun defend',
    `dismiss #${before.prompts[0]!.id}`,
    'undo',
    'secret act luck',
    'act luck +4',
    'act luck rolled 6 6',
    'pause',
  ];
  for (const text of forbidden) {
    clock.advance(10_000);
    const answer = phone.send(text);
    await caughtUp(phone);
    expect(await show.state(), text).toEqual(before);
    expect(await answer, text).toMatchObject({ ok: false });
  }
});

test("a link's secret is no GM token, and the GM token is no link", async () => {
  const { show, link } = await start();
  const response = await fetch(`${show.url}/api/v1/export/party.json`, {
    headers: { authorization: `Bearer ${link.key}` },
  });
  expect(response.status).toBe(401);
  for (const auth of [{ key: show.token }, { key: '' }, { key: [link.key] }, {}]) {
    const { heard } = listen(show, '/player', auth);
    await expect.poll(() => heard).toEqual([['refused', expect.stringMatching(/no longer works/)]]);
  }
});

test("a phone hears nothing of the GM's", async () => {
  const { show, phone } = await start('astro');
  await show.gm(
    'enemy Lurker bones=617 hidden',
    'secret roll 1d20 Ambush',
    'secret as Mara check 19',
    'set Mara armor=2',
  );
  const answers = [await phone.send('reveal Lurk'), await phone.send('tag Nobody x'), await phone.send('sheet Lurker')];
  await expect.poll(() => phone.view).toMatchObject({ character: { values: { armor: 2 } }, rolls: [] });
  expect(JSON.stringify([phone.heard, answers.slice(0, 2)])).not.toMatch(/Lurker|\b617\b|Ambush|jun_plays/);
  expect(JSON.stringify(answers)).not.toContain('617');
});

test("request ids are a link's own", async () => {
  const { show, phone } = await start();
  await show.command('secret roll 1d20 Ambush', { id: 'same' });
  const first = await phone.send('act luck', 'same');
  expect(first.message).toMatch(/Mara/);
  expect(await phone.send('act luck', 'same')).toEqual(first);
  const other = await connectPhone(show, (await linkOf(show, 'Jun')).key);
  other.socket.emit('command', { text: 'act luck', id: 'same' });
  await expect.poll(async () => (await show.state()).rolls.map(({ by }) => by)).toEqual(['Jun', 'Mara']);
});

test('malformed messages are refused, and a flood is cut short but never the safety button', async () => {
  const { phone } = await start('fortuna', { clock: manualClock() });
  phone.socket.emit('command');
  phone.socket.emit('safety', 'no callback');
  for (const message of [null, 'defend', { text: ['undo'] }, { text: 'help', id: 7 }]) {
    expect(await phone.socket.emitWithAck('command', message)).toMatchObject({ error: { code: 'bad-argument' } });
  }
  expect(await phone.send('help')).toMatchObject({ error: { code: 'limit' } });
  expect(await caughtUp(phone)).toEqual({ ok: true });
});

test('a link outlives a restart, and once revoked is dead at once and for good', async () => {
  const { show, link } = await start();
  show.closeSockets();
  await show.restart();
  const phone = await connectPhone(show, link.key);
  expect(phone.view).toMatchObject({ character: { name: 'Mara' } });
  await link.revoke();
  await expect.poll(() => phone.socket.connected).toBe(false);
  expect(phone.heard.at(-1)).toEqual(['closed', expect.stringMatching(/no longer works/)]);
  await show.restart();
  expect((await linkOf(show, 'Mara')).key).not.toBe(link.key);
  expect((await connectPhone(show, link.key)).heard[0]![0]).toBe('refused');
});

test('a link is for one campaign, and wakes when that is played again', async () => {
  const { show, phone } = await start();
  await show.gm('campaign new Other fortuna', 'add Stranger');
  expect(await phone.send('act luck')).toMatchObject({ error: { code: 'forbidden' } });
  expect(phone.heard.at(-1)).toEqual(['closed', expect.stringMatching(/not at the table/)]);
  await show.gm('campaign use Test');
  await expect.poll(() => phone.heard.at(-1)).toMatchObject(['view', { character: { name: 'Mara' } }]);
});

test("a rehearsal's character takes their link with them", async () => {
  const { show, link } = await start();
  await show.gm('rehearsal start', 'add Extra');
  const extra = await linkOf(show, 'Extra');
  await show.gm('rehearsal end', 'add Newcomer');
  expect((await connectPhone(show, extra.key)).heard[0]![0]).toBe('refused');
  expect((await linkOf(show, 'Mara')).key).toBe(link.key);
});

test('a fifth device takes the place of the first', async () => {
  const { show, link, phone } = await start();
  const panel = watchPanel(show);
  for (let count = 2; count <= 5; count += 1) await connectPhone(show, link.key);
  await expect.poll(() => phone.heard.at(-1)).toEqual(['closed', expect.stringMatching(/too many devices/)]);
  await expect.poll(() => panel.players?.links).toMatchObject([{ phones: 4 }]);
  expect(JSON.stringify([panel.heard, await show.gmState(), show.lines])).not.toContain(link.key);
});

test('the safety button tells panels, later ones too, and nothing else', async () => {
  const { show, phone } = await start();
  const [overlay, other] = [listen(show, '/overlay'), await connectPhone(show, (await linkOf(show, 'Jun')).key)];
  await expect.poll(() => overlay.heard.map(([event]) => event)).toEqual(expect.arrayContaining(['update', 'look']));
  const files = () =>
    readdirSync(show.data, { recursive: true, encoding: 'utf8' })
      .map((name) => join(show.data, name))
      .filter((path) => statSync(path).isFile() && !/lock|shm/.test(path))
      .map((path) => readFileSync(path, 'base64'));
  const traces = async () => structuredClone([overlay.heard, other.heard, show.lines, await show.gmState(), files()]);
  const before = await traces();

  expect(await phone.socket.emitWithAck('safety')).toEqual({ ok: true });
  const panel = watchPanel(show);
  await expect.poll(() => panel.players?.safetyAt).toBeTypeOf('number');
  expect(await traces()).toEqual(before);

  await show.call('DELETE', '/api/v1/players/safety');
  await expect.poll(() => panel.players?.safetyAt).toBeUndefined();
});
