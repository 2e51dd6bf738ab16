import { describe, expect, test } from 'vitest';
import { ASH, fight, optionsOf, party, promptKinds, valuesOf } from './party.ts';

describe('an attack', () => {
  test.each([
    ['Saber', 17, 2],
    ['sab', 17, 2],
    ['1', 17, 2],
    ['Saber +1', 18, 2],
    ['Saber augmented', 12, 2],
    ['Saber augmented="Ichor"', 12, 2],
    ['', 20, 1],
    ['unarmed', 20, 1],
    ['Saber dam=7', 17, 7],
    ['"Chair leg" skill=9 dam=3', 9, 3],
    ['"Chair leg" skill=climb', 8, 1],
  ])('attack %s is against %i, for %i damage', (args, goal, damage) => {
    const table = fight(`as Ash attack ${args} rolled 8`);
    expect(table.roll().goal).toBe(goal);
    expect(valuesOf(table)).toMatchObject({ damage, targets: 1 });
  });

  test('unarmed deals the tier of the Natural Weapon', () => {
    expect(valuesOf(fight('set Ash natural=3', 'as Ash attack rolled 8')).damage).toBe(3);
  });

  test.each([
    [4, 1],
    [9, 1],
    [10, 2],
    [19, 3],
  ])('unarmed with SPD %i has TGT %i', (spd, tgt) => {
    expect(fight(`set Ash spd=${spd}`, 'as Ash attack rolled 8').gmView().prompts[0]!.detail).toContain(`TGT ${tgt}`);
  });

  test.each([
    ['skill=precision tgt=3', [2, 3]],
    ['skill=slashing tgt=4', [3, 4]],
    ['skill=automatic tgt=5', [3, 5]],
    ['skill=slashing quick=1 tgt=3', [2, 3]],
    ['skill=heavy quick=4 tgt=8', [5, 8]],
    ['skill=heavy tgt=1', []],
  ])('with %s, each [+] reaches %j targets and no more', (weapon, reached) => {
    const table = fight(`weapon Wren Gun ${weapon}`, 'as Wren attack Gun rolled 2', 'set Wren plus=9');
    expect(reached.map(() => valuesOf(table.do('as Wren spend targets'), 'Wren').targets)).toEqual(reached);
    expect(table.refusal('as Wren spend targets')).toMatch(/TGT/);
  });

  test('[+] that could buy no target are not taken', () => {
    expect(fight('as Ash attack Saber rolled 2').refusal('as Ash spend targets 3')).toMatch(/2 \[\+\] already reach/);
  });

  test('a tier lasts for the verse, with any weapon, for that character alone', () => {
    const table = fight('as Ash attack Saber rolled 2', 'as Ash spend tier 2');
    expect(valuesOf(table)).toMatchObject({ damage: 4, plus: 1 });
    expect(valuesOf(table.do('choose damage', 'as Ash attack rolled 16')).damage).toBe(3);
    expect(valuesOf(table.do('as Wren attack rolled 9'), 'Wren').damage).toBe(1);
    expect(valuesOf(table.do('verse end', 'verse next', 'as Ash attack rolled 16')).damage).toBe(1);
  });

  test('outside a conflict, a tier is for one attack', () => {
    const table = party('as Ash attack Saber rolled 2', 'as Ash spend tier', 'choose damage');
    expect(valuesOf(table.do('as Ash attack Saber rolled 16')).damage).toBe(2);
  });

  test('its damage, its targets and the consumable reach the card and the board', () => {
    const table = fight('as Ash attack Saber augmented="Ichor" rolled 7', 'as Ash spend targets', 'choose damage');
    expect(table.roll().effects).toEqual([
      'Hits: 2 damage on offer',
      'Spent 1 [+]: 3 targets',
      '2 damage to 3 targets',
      'The target also suffers Ichor',
    ]);
    expect(table.gmView().board!.facts).toEqual([{ label: 'Last attack', value: 'Ash: 2 damage to 3 targets' }]);
    expect(valuesOf(table)).toMatchObject({ damage: 0, targets: 0 });
  });

  test('its player may switch it for a [+]', () => {
    const table = fight('as Ash attack Saber rolled 12');
    expect(table.run('choose switch', ASH).ok).toBe(true);
    expect(valuesOf(table).plus).toBe(2);
    expect(table.gmView().board!.facts).toEqual([]);
  });

  test('hard to hit costs a [+], and without one it can only be switched', () => {
    const poor = fight('as Ash attack Saber hard rolled 13');
    expect(optionsOf(poor)).toEqual(['switch']);
    expect(poor.refusal('choose damage')).toMatch(/hard to hit/);
    expect(valuesOf(fight('as Ash attack Saber hard rolled 7', 'choose damage')).plus).toBe(1);
  });

  test('a second attack deals the first as it stands', () => {
    const table = fight('as Ash attack Saber rolled 16', 'as Ash attack rolled 16');
    expect(promptKinds(table)).toEqual(['attack']);
    expect(table.roll().effects).toEqual(['Attack before: 2 damage to 1 target', 'Hits: 1 damage on offer']);
  });

  test('its prompt offers what the [+] in hand can buy', () => {
    const labels = (...commands: string[]) =>
      fight(...commands)
        .gmView()
        .prompts[0]!.buttons!.map(({ label }) => label);
    expect(labels('as Ash attack Saber rolled 2')).toEqual(['+1 tier', '+2 targets']);
    expect(labels('as Ash attack Saber rolled 2', 'as Ash spend targets 2')).toEqual(['+1 tier']);
    expect(labels('as Ash attack Saber rolled 16')).toEqual([]);
    expect(labels('as Ash attack Saber hard rolled 12')).toEqual([]);
  });

  test("a phone's forms leave out what only the GM may type", () => {
    const table = fight();
    const { moves } = table.playerView(table.character('Ash').id)!;
    const fieldsOf = (move: string) => moves.find(({ name }) => name === move)!.fields.map(({ name }) => name);
    expect(['attack', 'panic', 'finish'].map(fieldsOf)).toEqual([['weapon', 'augmented', 'hard'], [], []]);
  });

  test('a player can neither improvise nor borrow a weapon', () => {
    const table = fight('weapon Wren Rifle skill=precision');
    expect(table.refusal('attack Saber dam=99', ASH)).toMatch(/Only the GM/);
    expect(table.refusal('attack 2', ASH)).toMatch(/no weapon number 2: use Saber or Unarmed/);
    expect(table.refusal('attack Rifle', ASH)).toMatch(/no weapon called "Rifle"/);
  });
});

describe('weapons', () => {
  test('a change keeps the values that it does not name', () => {
    expect(party('weapon Ash saber dam=5').gmView().items).toMatchObject([
      { name: 'Saber', summary: 'Slashing, ATT +2, AGM −3, DAM 5, TGT 4, Quick 2' },
    ]);
  });

  test('a new one needs a skill, and a skill that is not on the sheet is pointed out', () => {
    expect(party().refusal('weapon Ash Whip')).toMatch(/needs a skill/);
    expect(party().run('weapon Ash Whip skill=whips').message).toMatch(/no Whips skill yet/);
  });

  test('one is removed by its button, or with its owner', () => {
    const table = party();
    expect(table.do(table.gmView().items[0]!.removeCommand).gmView().items).toEqual([]);
    expect(party('remove Ash').gmView().items).toEqual([]);
  });

  test('a character has at most 12', () => {
    const table = party(...Array.from({ length: 11 }, (_, n) => `weapon Ash Knife${n} skill=finesse`));
    expect(table.refusal('weapon Ash Spoon skill=finesse')).toMatch(/12 weapons/);
  });
});

test.each([
  [[], 2],
  [['as Ash spend tier 2'], 4],
  [['set Ash damage=7'], 7],
])('after %j the option says the %i damage that it deals', (commands, damage) => {
  const table = fight('as Ash attack Saber rolled 4', ...commands);
  expect(table.streamView().prompts[0]!.options[0]).toEqual({
    id: 'damage',
    label: `Deal ${damage} damage to 1 target`,
  });
  expect(table.run('choose damage').message).toBe(`Ash: ${damage} damage to 1 target.`);
});
