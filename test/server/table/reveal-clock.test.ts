import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRevealClock } from '../../../server/table/reveal-clock.ts';
import { heldBeside, sharingWith } from '../../../server/table/scenes.ts';
import { sceneOf } from '../../../shared/engine/views/build-views.ts';
import { fortuna } from '../../../shared/games/index.ts';
import { sceneAt } from '../../../shared/protocol/reveal.ts';
import { given } from '../../support/given.ts';

function staged() {
  const table = given(fortuna, 'add Mara', 'add Jun');
  const stage = createRevealClock();
  function play(text: string, now: number) {
    const before = sceneOf(fortuna, table.state);
    const entry = table.do(text).entries.at(-1)!;
    const events = entry.kind === 'action' ? entry.events : [];
    return stage.play({ entry: entry.number, events, before, after: table.state, isRedo: false }, now);
  }
  const view = (now: number) => stage.view(now, sceneOf(fortuna, table.state));
  return { table, stage: { ...stage, view }, play };
}

test('the old harm is held until the dice have landed', () => {
  const { table, stage, play } = staged();
  const before = sceneOf(fortuna, table.state);
  expect(play('as Mara defend 3 rolled 4 4', 0)).toBe(1850);
  expect(stage.view(0).cues).toMatchObject([{ startsAt: 0, landsAt: 1400, revealAt: 1850, endsAt: 5400 }]);
  expect(sceneAt(sceneOf(fortuna, table.state), stage.view(1849).held, 1849)).toEqual(before);
  expect(stage.view(1850).held).toEqual([]);
  expect(stage.view(5400).cues).toEqual([]);
});

test('a held scene names the characters who have not changed, and reads back whole', () => {
  const table = given(fortuna, 'add Mara', 'add Jun');
  const before = sceneOf(fortuna, table.state);
  const current = sharingWith(before, sceneOf(fortuna, table.do('tag Mara Soaked').state));
  const scene = heldBeside(current, before);
  expect(current).toEqual(sceneOf(fortuna, table.state));
  expect(scene.characters).toEqual([before.characters[0], before.characters[1]!.id]);
  expect(sceneAt(current, [{ until: 1, scene }], 0)).toEqual(before);
});

test('a card is held for two seconds when another waits', () => {
  const { stage, play } = staged();
  play('roll d6', 0);
  play('roll d6', 100);
  expect(stage.view(100).cues).toMatchObject([{ endsAt: 3400 }, { startsAt: 3400, landsAt: 4600 }]);
});

test('a choice joins its card, or brings it back without a second tumble', () => {
  const { stage, play } = staged();
  play('as Mara act luck rolled 4 4', 0);
  play('choose cost=Sirens', 60_000);
  const [cue] = stage.view(60_000).cues;
  expect(cue).toMatchObject({ startsAt: 60_000, landsAt: 60_000 });
  expect(cue?.card.effects.join()).toContain('Sirens');
});

test('an undo takes its card off', () => {
  const { table, stage, play } = staged();
  play('as Mara defend 3', 0);
  stage.withdraw(3, table.do('undo').state);
  expect(stage.view(1)).toEqual({ cues: [], held: [] });
});

test('in any burst, cards never overlap, nothing is revealed later than promised, and no backlog builds', () => {
  const burst = fc.array(fc.tuple(fc.nat(2500), fc.constantFrom('roll d6', 'harm Mara 1')), { maxLength: 40 });
  const holds = fc.property(burst, (steps) => {
    const { stage, play } = staged();
    const promised = new Map<string, number>();
    let now = 0;
    for (const [gap, text] of steps) {
      const revealAt = play(text, (now += gap));
      const { cues } = stage.view(now);
      expect(revealAt - now).toBeLessThan(12_000);
      cues.forEach((cue, index) => {
        if (!promised.has(cue.card.id)) promised.set(cue.card.id, revealAt);
        expect(cue.revealAt).toBeLessThanOrEqual(promised.get(cue.card.id)!);
        const times = [cues[index - 1]?.endsAt ?? 0, cue.startsAt, cue.landsAt, cue.revealAt, cue.endsAt];
        expect(times).toEqual([...times].sort((one, other) => one - other));
      });
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 150 });
});
