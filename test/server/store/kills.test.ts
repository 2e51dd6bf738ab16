import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Entry } from '../../../shared/engine/log/history.ts';
import type { OverlayUpdate } from '../../../shared/protocol.ts';
import { seededDice } from '../../support/given.ts';
import { spawnShow } from '../../support/program.ts';

// Each kill costs a start-up, so the full trial is left to CI.
const KILLS = process.env.CI ? 200 : 15;
const WRITERS = 3;

test(`${KILLS} kills under load lose no acknowledged action and double none`, { timeout: 1_200_000 }, async () => {
  const show = await spawnShow();
  await show.gm('harm Mara 4');
  let latest: OverlayUpdate | undefined;
  show.socket('/overlay').on('update', (update) => (latest = update));
  const random = seededDice(8);
  const acknowledged = new Map<string, number>();
  const unanswered: string[] = [];
  let sent = 0;

  async function send(id: string) {
    const reply = await show.command(`roll d6 job${id}`, { id }).catch(() => undefined);
    if (!reply) return void unanswered.push(id);
    if (!reply.ok) throw new Error(reply.error.message);
    return acknowledged.set(id, reply.seq);
  }
  async function write() {
    while (await send(String((sent += 1))));
  }

  for (let kill = 0; kill < KILLS; kill += 1) {
    const writers = Array.from({ length: WRITERS }, write);
    await sleep(random(120));
    await show.kill();
    await Promise.all(writers);
    await show.restart();
    // A client that got no answer tries again with the same id, whether or not the first try was stored.
    for (const id of unanswered.splice(0)) await send(id);
  }

  const { entries } = (await (await show.call('GET', '/api/v1/export/campaign.json')).json()) as { entries: Entry[] };
  const stored = entries.flatMap((entry) => (entry.kind === 'action' ? (/job(\d+)/.exec(entry.text)?.[1] ?? []) : []));
  const inAnsweredOrder = [...acknowledged].sort(([, one], [, other]) => one - other).map(([id]) => id);
  expect(acknowledged.size).toBe(sent);
  expect(sent).toBeGreaterThan(KILLS * WRITERS);
  expect(stored).toEqual(inAnsweredOrder);
  expect(await show.command('undo')).toMatchObject({ message: expect.stringContaining(`job${stored.at(-1)}`) });
  const { seq, prompts } = await show.state();
  expect(prompts).toMatchObject([{ for: 'Mara', kind: 'defend' }]);
  await expect.poll(() => latest?.seq).toBe(seq);
});
