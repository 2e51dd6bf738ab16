import { describe, expect, test } from 'vitest';
import { astroInferno } from '../../../../shared/games/astro-inferno/index.ts';
import { chatter } from '../../../support/given.ts';
import { ASH, fight, optionsOf, party, promptKinds, valuesOf } from './party.ts';

describe('a check', () => {
  test.each([
    [20, 17, 'failure', 0],
    [20, 16, 'success', 0],
    [20, 15, 'success', 1],
    [20, 11, 'success', 1],
    [20, 10, 'success', 2],
    [20, 8, 'success', 2],
    [20, 5, 'success', 3],
    [20, 2, 'success', 3],
    [20, 1, 'perfect', 8],
    [12, 13, 'failure', 0],
    [12, 12, 'success', 0],
    [12, 8, 'success', 0],
    [12, 7, 'success', 1],
    [5, 1, 'perfect', 2],
    [4, 1, 'perfect', 0],
    [0, 1, 'perfect', 0],
    [0, 2, 'failure', 0],
    [40, 16, 'success', 4],
    [40, 19, 'failure', 0],
    [40, 20, 'botch', 0],
  ])('goal %i, face %i: %s with %i [+]', (goal, face, outcome, plus) => {
    const table = party(`as Ash check ${goal} rolled ${face}`);
    expect(table.roll()).toMatchObject({ outcome, goal, total: face, earned: plus });
    expect(valuesOf(table).plus).toBe(plus);
  });

  test.each([
    ['as Wren check jump', 12],
    ['as Wren check j', 12],
    ['as Wren check c', 13],
    ['as Wren check jump +3', 15],
    ['as Wren check jump -20', -8],
    ['as Wren check PHY', 9],
    ['as Wren check climb', 10],
    ['as Wren check sixth sense', 13],
    ['as Wren check heavy', 9],
    ['as Wren analyze', 15],
    ['as Wren analyze 7', 7],
    ['as Ash defend', 20],
    ['as Ash defend climb', 8],
    ['as Ash flee', 20],
    ['as Ash prepare cover', 20],
    ['as Ash prepare "an ambush" climb', 8],
    ['as Ash panic 4', 4],
  ])('%s is against %i', (command, goal) => {
    expect(fight(command).roll().goal).toBe(goal);
  });

  test("without a skill of the tree, the tree's quality is rolled", () => {
    expect(party('add Moth cog=11', 'as Moth analyze').roll().goal).toBe(11);
  });

  test('any skill name is allowed, once it is on the sheet', () => {
    expect(party('set Ash lockpick=14', 'as Ash check lock').roll().goal).toBe(14);
  });

  test('a bare move takes the skill or goal that the GM called for', () => {
    const table = party('group Ash defend climb');
    table.run('defend', ASH);
    expect(table.roll().goal).toBe(8);
    table.do('group Ash panic 3').run('panic', ASH);
    expect(table.roll()).toMatchObject({ move: 'panic', goal: 3 });
  });

  test.each([
    ['as Ash check jmup', /did you mean jump/],
    ['as Ash check hp', /no skill/],
    ['as Ash analyze', /has no COG/],
    ['as Ash check 1000', /0 to 999/],
  ])('%s is refused', (command, cause) => {
    expect(party().refusal(command)).toMatch(cause);
  });

  test.each(['check 20', 'defend 20', 'analyze "20"', 'prepare cover 20', 'panic 20', 'attack Saber skill=30'])(
    'a player may not type %s',
    (command) => {
      expect(party().refusal(command, ASH)).toMatch(/GM/);
    },
  );

  test("a viewer's goal is 10, whatever they type", () => {
    const table = party();
    expect(table.run('odds check 20', chatter('lurker')).message).toMatch(/Success 45%.*Failure 45%/);
  });

  test('perfect rolls, botches and conflicts are moments', () => {
    const table = fight('as Ash check jump rolled 1', 'as Ash check jump rolled 9', 'as Ash defend rolled 20');
    const events = table.do('conflict end').entries.flatMap((entry) => (entry.kind === 'action' ? entry.events : []));
    expect(events.map((event) => astroInferno.momentOf!(event as never)).filter(Boolean)).toEqual([
      'A conflict begins',
      'Ash rolls a perfect 1: Check',
      'Ash botches: Defense check',
      'The conflict ends',
    ]);
  });
});

describe('trouble', () => {
  test.each([
    ['check jump rolled 16', []],
    ['check jump rolled 17', ['aspect']],
    ['check jump rolled 20', ['aspect', 'truth']],
    ['attack rolled 17', ['aspect']],
    ['attack Saber rolled 17', ['aspect', 'jam']],
    ['attack Saber rolled 20', ['aspect', 'truth', 'jam', 'break']],
  ])('%s offers %j', (command, options) => {
    expect(optionsOf(party(`as Ash ${command}`))).toEqual(options);
  });

  test.each([
    ['aspect="Winded"', { label: 'Winded', note: 'negative aspect' }],
    ['truth="Marked"', { label: 'Marked', note: 'negative truth' }],
    ['jam', { label: 'Saber jammed', note: 'negative aspect' }],
    ['break', { label: 'Saber broken', note: 'negative truth' }],
  ])('%s becomes a tag', (option, tag) => {
    const table = party('as Ash attack Saber rolled 20', `choose ${option}`);
    expect(table.character('Ash').tags).toMatchObject([{ ...tag, tone: 'bad' }]);
  });

  test("is the GM's to choose, and a truth takes a botch", () => {
    const table = party('as Ash check jump rolled 17');
    expect(table.refusal('choose aspect=Lucky', ASH)).toMatch(/not yours/);
    expect(table.refusal('choose truth=Doomed')).toMatch(/botch/);
  });

  test("closes, as a question does, at that character's next roll only", () => {
    const table = party('as Ash check jump rolled 17', 'as Wren analyze rolled 12');
    expect(promptKinds(table)).toEqual(['trouble', 'question']);
    expect(promptKinds(table.do('as Ash check jump rolled 16'))).toEqual(['question']);
    expect(promptKinds(table.do('as Wren check jump rolled 12'))).toEqual([]);
  });
});

describe('Flee', () => {
  test('takes a character out until the conflict ends', () => {
    const table = fight('as Wren flee rolled 12', 'verse next');
    expect(table.character('Wren')).toMatchObject({ conditions: ['fled'], status: 'out' });
    for (const move of ['check jump', 'attack', 'defend', 'flee', 'protect Ash']) {
      expect(table.refusal(`as Wren ${move}`)).toMatch(/has fled/);
    }
    expect(table.do('conflict end').character('Wren').status).toBe('active');
  });

  test('does nothing on a failure', () => {
    expect(fight('as Wren flee rolled 13').character('Wren').conditions).toEqual([]);
  });

  test.each(['as Wren flee rolled 2', 'set Wren hp=0', 'set Wren benched=yes'])(
    'is barred to the last one, after %s',
    (gone) => {
      expect(fight(gone).refusal('as Ash flee')).toMatch(/last/);
    },
  );

  test('needs a conflict', () => {
    expect(party().refusal('as Ash flee')).toMatch(/no conflict/);
  });
});

describe('the sheet', () => {
  test.each([
    [['add Moth'], 9, 9],
    [['add Moth phy=14'], 11, 11],
    [['add Moth phy=15'], 12, 12],
    [['add Moth hp=20', 'set Moth hp=4'], 4, 20],
    [['add Moth', 'set Moth hp=20'], 20, 20],
    [['add Moth hp=5 max-hp=20'], 5, 20],
    [['add Moth max-hp=20'], 20, 20],
    [['add Moth hp=20', 'set Moth max-hp=8'], 8, 8],
    [['add Moth phy=15', 'damage Moth 2', 'apply'], 10, 12],
  ])('%j gives %i of %i HP', (commands, hp, max) => {
    expect(valuesOf(party(...commands), 'Moth')).toMatchObject({ hp, 'max-hp': max });
  });

  test('setting HP to 0 kills, and setting it back revives', () => {
    const table = party('set Ash hp=0');
    expect(table.character('Ash').status).toBe('dead');
    expect(table.do('set Ash hp=1').character('Ash').status).toBe('active');
  });

  test('the GM can set the hand and the open attack', () => {
    const table = party('as Ash attack Saber rolled 16', 'set Ash plus=4 cover=1 damage=9 targets=6');
    expect(valuesOf(table)).toMatchObject({ plus: 4, cover: 1, damage: 9, targets: 6 });
  });

  test.each([
    ['sanity=-1', /Sanity must be from 0/],
    ['max-hp=0', /from 1/],
    ['plus=-1', /from 0/],
    ['lockpick=1000', /to 999/],
    ['damage=3', /no open attack/],
  ])('%s is refused', (pair, cause) => {
    expect(party().refusal(`set Ash ${pair}`)).toMatch(cause);
  });
});
