import { describe, expect, test } from 'vitest';
import { ASH, fight, party, promptKinds, valuesOf } from './party.ts';

const THREE_PLUS = 'as Ash check jump rolled 5';

describe('[+] in hand', () => {
  test.each([
    ['protect 2', { plus: 1, protect: 2 }],
    ['cover', { plus: 2, cover: 1 }],
    ['prepare "an ambush"', { plus: 2, prepared: 1 }],
    ['action 3', { plus: 0 }],
    ['aspect "High ground"', { plus: 2 }],
    ['truth "It bleeds"', { plus: 2 }],
    ['end', { plus: 0 }],
  ])('spend %s leaves %j', (what, values) => {
    expect(valuesOf(fight(THREE_PLUS, `as Ash spend ${what}`))).toMatchObject(values);
  });

  test.each([
    ['protect 4', /costs 4 \[\+\], and Ash has 3/],
    ['protect 0', /from 1/],
    ['tier', /open attack/],
    ['targets', /open attack/],
    ['question', /analyze/],
    ['end 2', /at least 3/],
    ['aspect dead', /meaning in the rules/],
  ])('spend %s is refused', (what, cause) => {
    expect(fight(THREE_PLUS).refusal(`spend ${what}`, ASH)).toMatch(cause);
  });

  test.each([
    ['in a conflict', ['conflict start'], 3],
    ['outside one', [], 0],
    ['with leftovers=drop', ['conflict start', 'setting leftovers=drop'], 0],
  ])('the next roll, %s, saves what is left', (_, before, prepared) => {
    expect(valuesOf(party(...before, THREE_PLUS, 'as Ash check jump rolled 15'))).toMatchObject({ plus: 1, prepared });
  });

  test('buy more questions after Analyze', () => {
    const table = fight('as Wren analyze rolled 5', 'as Wren spend question 2');
    expect(table.streamView().prompts).toMatchObject([{ kind: 'question', title: 'May ask the GM 3 questions' }]);
  });

  test('buy labels for oneself, an ally, an enemy or the scene', () => {
    const view = fight(
      'enemy Lasher',
      'set Ash plus=4',
      'as Ash spend aspect Poised',
      'as Ash spend aspect Inspired on=Wren',
      'as Ash spend truth Blind on=Lash',
      'as Ash spend truth "On fire" on=scene',
    ).streamView();
    const holders = [...view.characters, ...view.board!.foes, view];
    expect(holders.map(({ tags }) => tags.map(({ label, note }) => `${note}: ${label}`))).toEqual([
      ['aspect: Poised'],
      ['aspect: Inspired'],
      ['truth: Blind'],
      ['truth: On fire'],
    ]);
  });

  test("cannot buy over the GM's negative aspect", () => {
    const table = fight('as Ash check jump rolled 17', 'choose aspect=Winded', THREE_PLUS);
    expect(table.refusal('spend aspect winded', ASH)).toMatch(/already has/);
  });

  test('pay what the table has set for a truth', () => {
    expect(valuesOf(fight('setting truth-cost=3', THREE_PLUS, 'as Ash spend truth Doom')).plus).toBe(0);
  });

  test('grow by a gift', () => {
    expect(valuesOf(party(THREE_PLUS, 'gift Ash')).plus).toBe(4);
  });

  test.each(['action', 'aspect Poised', 'truth Doom', 'prepare ambush', 'end', 'tier'])(
    'from a defense check do not buy %s',
    (what) => {
      expect(fight('as Ash attack Saber rolled 16', 'as Ash defend rolled 5').refusal(`as Ash spend ${what}`)).toMatch(
        /only protection and cover/,
      );
    },
  );

  test('from a defense check buy protection and cover, and the next roll lifts the limit', () => {
    const table = fight(
      'as Ash defend rolled 5',
      'as Ash spend protect',
      'as Ash spend cover',
      'as Ash protect Wren 2',
    );
    expect(valuesOf(table)).toMatchObject({ plus: 0, protect: 0, cover: 1 });
    expect(valuesOf(table.do(THREE_PLUS, 'as Ash spend action')).plus).toBe(2);
  });
});

describe('Prepare', () => {
  test.each([
    ['protect', 16, { protect: 1, cover: 0, prepared: 0, plus: 0 }],
    ['cover', 10, { protect: 0, cover: 1, prepared: 0, plus: 2 }],
    ['"an ambush"', 16, { protect: 0, cover: 0, prepared: 1, plus: 0 }],
    ['protect', 17, { protect: 0, cover: 0, prepared: 0, plus: 0 }],
  ])('%s on a %i gives %j', (purpose, face, values) => {
    expect(valuesOf(fight(`as Ash prepare ${purpose} rolled ${face}`))).toMatchObject(values);
  });

  test('its purpose shows until the preparation is used as a [+]', () => {
    const table = fight('as Ash prepare "an ambush" rolled 16');
    expect(table.character('Ash').conditions).toEqual(['an ambush']);
    expect(table.refusal('use 2', ASH)).toMatch(/has 1 preparation/);
    expect(table.do('as Ash use').character('Ash')).toMatchObject({ conditions: [], values: { plus: 1, prepared: 0 } });
  });

  test('for "covered" is no way to cover', () => {
    expect(fight('as Ash prepare covered rolled 16').character('Ash').conditions).toEqual([]);
  });
});

describe('the roll that ends a conflict', () => {
  test.each([
    [[], 3, 10],
    [[], 5, 12],
    [['setting end-bonus=5'], 5, 20],
  ])('after %j, %i [+] make a goal of 10 into %i', (before, spent, goal) => {
    const table = fight(...before, 'set Ash plus=5', `as Ash spend end ${spent}`, 'as Ash finish 10');
    expect(table.roll().goal).toBe(goal);
  });

  test("waits for the GM's goal, and is then the player's to roll", () => {
    const table = fight('set Ash plus=4', 'as Ash spend end');
    expect(table.refusal('finish', ASH)).toMatch(/no goal yet/);
    expect(table.refusal('finish 20', ASH)).toMatch(/Only the GM/);
    table.do('choose goal=9', 'as Ash spend end');
    expect(table.playerView(table.character('Ash').id)!.prompts[0]!.buttons).toMatchObject([{ dice: [20] }]);
    table.run('finish', ASH);
    expect(table.roll()).toMatchObject({ move: 'finish', goal: 10 });
  });

  test('ends the conflict on a success only, and is spent either way', () => {
    const won = fight(THREE_PLUS, 'as Ash spend end', 'as Ash finish 10 rolled 10');
    expect(won.streamView().board).toBeUndefined();
    expect(promptKinds(won)).toEqual([]);
    const lost = fight(THREE_PLUS, 'as Ash spend end', 'as Ash finish 10 rolled 11');
    expect(lost.streamView().board!.title).toBe('Verse 1');
    expect(lost.refusal('as Ash finish 10')).toMatch(/not bought/);
  });
});
