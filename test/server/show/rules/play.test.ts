import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UserError } from '../../../../server/common/user-error.ts';
import { startShow } from '../../../support/show.ts';
import { EXAMPLE } from './load.ts';

const PATH = '/api/v1/rules';
const MOVES = ['slingshot', 'haggle', 'galley-stew', 'strife'];

async function showWith(rules = EXAMPLE) {
  const show = await startShow();
  await show.gm('campaign new Pilot fortuna', 'add Mara agi=1 armor=1 supplies=0 traits=Hotshot', 'add Jun agi=2');
  const load = async (text: string) => (await show.call('POST', PATH, text)).json();
  expect(await load(rules)).toMatchObject({ ok: true });
  return Object.assign(show, { load, moves: async () => (await show.gmState()).houseMoves });
}

test.each([
  [['sling rolled 4 5'], 'success', ['Gone before they can turn'], []],
  [['sling rolled 4 4'], 'mixed', ['Clear, but something has to give'], ['choice']],
  [['sling rolled 3 3', 'choose 2'], 'mixed', [expect.any(String), 'A plate shears off', 'Armor 1 → 0'], []],
  [['sling rolled 2 3'], 'miss', ['The moon comes up fast', 'Faces harm 3'], ['defend']],
  [['haggle rolled 6 6'], 'great', ['They throw in the whole crate', 'Supplies 0 → 3'], []],
  [['haggle rolled 5 6'], 'success', ['A fair price, for once', 'Supplies 0 → 2'], []],
  [
    ['haggle rolled 3 4', 'choose word owes'],
    'mixed',
    ['A deal, with strings', 'Supplies 0 → 1', 'Word gets around', 'Owes a favor', 'Now: In debt'],
    [],
  ],
  [['defend 2 rolled 4 4', 'stew rolled 4 4'], 'success', ['Surprisingly restorative', 'Harm 2 → 1'], []],
  [['stew rolled 3 4'], 'miss', ['It was not meant to glow', 'Lesser affliction: Queasy'], []],
  [['fight melee rolled 3 4'], 'mixed', ['Wins, at a price'], ['consequence']],
])('with the example, %j is a %s', async (commands, outcome, effects, kinds) => {
  const show = await showWith();
  await show.gm(...commands.map((command) => `as Mara ${command}`));
  const { rolls, prompts } = await show.state();
  expect(rolls[0]).toMatchObject({ outcome, effects });
  expect(prompts.map(({ kind }) => kind)).toEqual(kinds);
});

test('a changed built-in move keeps its own rules, under new bands', async () => {
  const show = await showWith('moves: [{name: Defend, bands: {12+: , 9-11: , 7-8: , 6-: {tag: Dazed}}}]');
  await show.gm('harm Mara 3', 'as Mara defend rolled 4 4', 'as Jun defend 1 rolled 1 1');
  const { characters, prompts } = await show.state();
  expect(characters).toMatchObject([{ values: { harm: 2 } }, { values: { harm: 1 }, conditions: ['Dazed'] }]);
  expect(prompts).toMatchObject([{ kind: 'consequence' }]);
  expect(await show.command('help defend')).toMatchObject({ message: expect.stringContaining('success from 9') });
});

test('a mistake leaves the rules in force, and the same file again changes nothing', async () => {
  const show = await showWith();
  await show.restart();
  const { seq } = await show.state();
  expect((await show.load(EXAMPLE.replace('harm: 3', 'harm: 30'))).error.message).toMatch(/^Line 25:/);
  expect(await show.load('#'.repeat(70_000))).toMatchObject({ ok: false });
  expect(await show.load(EXAMPLE)).toMatchObject({ ok: true, seq, message: expect.stringMatching(/already/) });
  expect(await show.moves()).toEqual(MOVES);
});

test('a new file replaces the last and closes its questions, but spares typed moves', async () => {
  const show = await showWith();
  await show.gm('move new Pray stat=none', 'as Mara sling rolled 4 4');
  await show.load('moves: [{name: Duck, stat: agi}]');
  expect(await show.gmState()).toMatchObject({ houseMoves: ['pray', 'duck'], prompts: [] });
  await show.call('DELETE', PATH);
  expect(await show.moves()).toEqual([]);
  await show.gm('undo', 'undo');
  expect(await show.gmState()).toMatchObject({ houseMoves: [...MOVES, 'pray'], prompts: [{ kind: 'choice' }] });
});

test('a game without house rules says so', async () => {
  const show = await showWith();
  await show.gm('campaign new Descent astro');
  expect((await show.load(EXAMPLE)).error.message).toMatch(/takes no house-rules file/);
});

test('--rules loads a file at the start, or stops with the line', async () => {
  const show = await showWith('moves: []');
  const rules = join(show.data, 'rules.yaml');
  await expect(show.restart({ rules })).rejects.toThrow(/no file at/);
  writeFileSync(rules, 'moves:\n  - name: Duck\n    stat: wisdom\n');
  const failure = await show.restart({ rules }).catch((error: unknown) => error);
  expect(failure).toBeInstanceOf(UserError);
  expect(String(failure)).toMatch(/rules\.yaml.*Line 3.*wisdom/);
  writeFileSync(rules, EXAMPLE);
  await show.restart({ rules });
  expect(await show.moves()).toEqual(MOVES);
});
