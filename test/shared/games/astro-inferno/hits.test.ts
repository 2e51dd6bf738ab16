import { describe, expect, test } from 'vitest';
import { sumText } from '../../../../shared/engine/text/phrasing.ts';
import { boardButtons, cardsOf, fight, optionsOf, party, promptKinds, valuesOf } from './party.ts';

const RICH = 'set Wren plus=9';
const COVER = 'as Wren cover Ash';
const PROTECT = 'as Wren protect Ash';

describe('a hit', () => {
  test.each([
    [12, [], 12],
    [12, [PROTECT], 7],
    [12, [`${PROTECT} 2`], 2],
    [12, [`${PROTECT} 3`], 0],
    [20, [COVER], 10],
    [7, [COVER], 4],
    [1, [COVER], 1],
    [7, [COVER, 'setting cover-rounding=down'], 3],
    [20, [COVER, PROTECT], 5],
    [20, [PROTECT, COVER], 5],
    [20, [COVER, PROTECT, 'set Ash armor=2'], 3],
    [2, ['set Ash armor=3'], 0],
    [99, [], 30],
  ])('of %i, after %j, costs %i HP', (damage, commands, lost) => {
    expect(valuesOf(fight(RICH, `damage Ash ${damage}`, ...commands, 'apply')).hp).toBe(30 - lost);
  });

  test('shows its arithmetic while it is open and when it lands', () => {
    const table = fight(RICH, 'set Ash armor=1', 'damage Ash 20', PROTECT, COVER);
    const sum = '20 Damage ÷ 2 Cover − 5 Protect − 1 Armor';
    expect(sumText(table.streamView().prompts[0]!.steps!)).toBe(sum);
    const [card] = cardsOf(table.do('apply'));
    expect(sumText(card!.steps)).toBe(sum);
    expect(card).toMatchObject({ by: 'Ash', total: 4, effects: ['HP 30 → 26'] });
  });

  test('offers protection and cover to those who can pay', () => {
    const table = fight('set Wren cover=1', 'set Ash protect=1', 'damage Ash 20');
    const buttons = () => table.gmView().prompts[0]!.buttons!;
    expect(buttons().map(({ label }) => label)).toEqual(['Apply', 'Ash protects', 'Wren covers']);
    table.do(buttons()[2]!.command).do(buttons()[1]!.command).do(buttons()[0]!.command);
    expect(valuesOf(table).hp).toBe(25);
  });

  test('can be landed or protected by its number', () => {
    const table = fight(RICH, 'damage Ash 3', 'damage Ash 9', `${PROTECT} #2`, 'apply #2');
    expect(valuesOf(table).hp).toBe(26);
    expect(promptKinds(table)).toEqual(['hit']);
  });

  test('kills at 0 HP, and what else was open for the dead closes', () => {
    const table = fight(
      'as Ash attack rolled 5',
      'damage Ash 29',
      'damage Ash 1',
      'damage Ash 5',
      'damage Wren 1',
      'apply',
    );
    expect(cardsOf(table).map(({ verdict }) => verdict)).toEqual(['Wounded', 'Dead', 'Wounded']);
    expect(table.character('Ash')).toMatchObject({ status: 'dead', conditions: ['dead'], values: { hp: 0 } });
    expect(promptKinds(table)).toEqual([]);
    for (const command of ['as Ash check jump', 'as Ash spend protect', 'damage Ash 1', 'heal Ash', 'gift Ash']) {
      expect(table.refusal(command)).toMatch(/is dead/);
    }
  });

  test.each([
    ['heal Ash', 21],
    ['heal Ash 4', 24],
    ['heal Ash 99', 30],
  ])('from 20 HP, %s gives %i', (command, hp) => {
    expect(valuesOf(party('set Ash hp=20', command)).hp).toBe(hp);
  });

  test('nothing to apply or to heal is refused', () => {
    expect(party().refusal('apply')).toMatch(/no open hit/);
    expect(party().refusal('heal Ash')).toMatch(/full HP/);
  });
});

describe('protection', () => {
  test.each([
    [1, { protect: 0, prepared: 1, plus: 1, cover: 1 }],
    [2, { protect: 0, prepared: 0, plus: 1, cover: 1 }],
    [3, { protect: 0, prepared: 0, plus: 0, cover: 1 }],
  ])('%i are paid from its own kind, then other preparations, then [+]', (count, left) => {
    const table = fight('set Wren protect=1 prepared=1 plus=1 cover=1', `${PROTECT} ${count}`);
    expect(valuesOf(table, 'Wren')).toMatchObject(left);
  });

  test('is not paid by a preparation for cover', () => {
    expect(fight('set Wren cover=1').refusal(PROTECT)).toMatch(/Wren has 0/);
  });

  test('goes to the oldest open hit', () => {
    expect(valuesOf(fight(RICH, 'damage Ash 2', 'damage Ash 9', PROTECT, 'apply')).hp).toBe(21);
  });

  test('waits for the next hit of this verse, and is used once', () => {
    expect(valuesOf(fight(RICH, PROTECT, 'damage Ash 8', 'damage Ash 8', 'apply')).hp).toBe(19);
    expect(valuesOf(fight(RICH, PROTECT, 'verse next', 'damage Ash 8', 'apply')).hp).toBe(22);
  });

  test('is for oneself when nobody is named', () => {
    expect(valuesOf(fight(RICH, 'damage Wren 12', 'as Wren protect 2', 'apply'), 'Wren').hp).toBe(28);
  });
});

describe('cover', () => {
  test('is once for each character, and halves every hit until the next verse', () => {
    const table = fight(RICH, COVER, 'as Wren cover', 'damage Ash 8', 'apply', 'verse end', 'damage Ash 4', 'apply');
    expect(table.refusal(COVER)).toMatch(/already/);
    expect(valuesOf(table).hp).toBe(24);
    expect(valuesOf(table.do('verse next', 'damage Ash 4', 'apply')).hp).toBe(20);
  });

  test('stays with a hit that outlasts the verse', () => {
    expect(valuesOf(fight(RICH, 'damage Ash 8', COVER, 'verse next', 'apply')).hp).toBe(26);
  });

  test('outside a conflict ends with the hits that it was taken against', () => {
    const table = party(RICH, 'damage Ash 8', 'damage Ash 4', COVER, 'apply');
    expect(table.character('Ash')).toMatchObject({ conditions: [], values: { hp: 24 } });
  });
});

describe('a defense check', () => {
  test.each([
    [15, 'Safe', []],
    [16, 'No damage, but a negative aspect', ['aspect']],
    [17, 'Wounded', ['aspect']],
    [20, 'Wounded, and armor does not count', ['aspect', 'truth']],
  ])('of %i: %s', (face, effect, options) => {
    const table = fight(`as Ash defend rolled ${face}`);
    expect(table.roll().effects.at(-1)).toBe(effect);
    expect(optionsOf(table)).toEqual(options);
  });

  test.each([
    [['as Ash defend rolled 19', 'damage Ash 6'], 4],
    [['as Ash defend rolled 20', 'damage Ash 6'], 6],
    [['damage Ash 6', 'as Ash defend rolled 20'], 6],
    [['as Ash defend rolled 20', 'damage Ash 6', 'damage Ash 6'], 10],
    [['as Ash defend rolled 20', 'verse next', 'damage Ash 6'], 4],
  ])('with armor 2, %j costs %i HP', (commands, lost) => {
    expect(valuesOf(fight('set Ash armor=2', ...commands, 'apply')).hp).toBe(30 - lost);
  });

  const FAILURES = ['add Moth spd=5', 'as Ash defend rolled 17', 'as Wren defend rolled 19', 'as Moth defend rolled 6'];
  const proposals = (...commands: string[]) =>
    boardButtons(fight(...commands)).filter((label) => label.startsWith('Hit'));

  test.each([
    [
      ['enemy Rat damage=2', 'enemy Ogre damage=9', 'enemy Imp damage=4'],
      [9, 4, 2],
    ],
    [
      ['enemy Rat damage=2', 'enemy Ogre damage=9 count=2'],
      [9, 9, 2],
    ],
    [
      ['enemy Rat damage=2', 'enemy Ogre damage=9'],
      [9, 2, 2],
    ],
    [
      ['enemy Rat damage=2', 'enemy Ogre damage=9', 'fell Ogre'],
      [2, 2, 2],
    ],
    [
      ['enemy Rat damage=2', 'enemy Ogre damage=9 hidden'],
      [2, 2, 2],
    ],
  ])('against %j, the highest failures take %j', (enemies, damages) => {
    expect(proposals(...enemies, ...FAILURES)).toEqual(
      ['Wren', 'Ash', 'Moth'].map((name, rank) => `Hit ${name} for ${damages[rank]}`),
    );
  });

  test("each proposal is also on its character's prompt", () => {
    const { prompts } = fight('enemy Rat damage=2', 'enemy Ogre damage=9', ...FAILURES).gmView();
    expect(prompts.map(({ buttons }) => buttons!.map(({ label }) => label))).toEqual([
      ['Hit Ash for 2'],
      ['Hit Wren for 9'],
      ['Hit Moth for 2'],
    ]);
  });

  test('confirming one proposal leaves the others as they were', () => {
    expect(proposals('enemy Rat damage=2', 'enemy Ogre damage=9', ...FAILURES, 'damage Wren 9', 'apply')).toEqual([
      'Hit Ash for 2',
      'Hit Moth for 2',
    ]);
  });

  test('nothing lands until the GM confirms, and then only once', () => {
    const table = fight('enemy Rat damage=2', 'enemy Ogre damage=9', ...FAILURES);
    expect(promptKinds(table)).not.toContain('hit');
    table.do('wounds', 'apply');
    expect(table.gmView().characters.map(({ values }) => values.hp)).toEqual([28, 21, 7]);
    expect(table.refusal('wounds')).toMatch(/No failed defense/);
  });
});
