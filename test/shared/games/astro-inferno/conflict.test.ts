import { describe, expect, test } from 'vitest';
import { ASH, boardButtons, cardsOf, fight, party, promptKinds, valuesOf, type Table } from './party.ts';

const acted = (table: Table) => table.streamView().board!.turns.flatMap((turn) => (turn.acted ? [turn.name] : []));

describe('a verse', () => {
  test('shows who has acted: a defense check is no action, and [+] buy another', () => {
    const table = fight('as Ash check jump rolled 5', 'as Wren defend rolled 5');
    expect(acted(table)).toEqual(['Ash']);
    expect(acted(table.do('as Ash spend action'))).toEqual([]);
    expect(acted(table.do('as Ash attack', 'as Ash attack', 'as Wren analyze'))).toEqual(['Ash', 'Wren']);
    expect(acted(table.do('verse next'))).toEqual([]);
  });

  test.each([
    ['plus=0', 0],
    ['protect=1', 1],
    ['protect=2', 1],
    ['protect=2 cover=1', 2],
    ['plus=1 prepared=1', 1],
    ['plus=2 protect=1 cover=1 prepared=1', 3],
  ])('ends by turning %s into %i [+]', (hand, plus) => {
    const table = fight(`set Ash ${hand}`, 'verse end');
    expect(valuesOf(table)).toMatchObject({ plus, protect: 0, cover: 0, prepared: 0 });
    expect(valuesOf(table.do('verse next')).plus).toBe(0);
  });

  test('takes offers of trouble with it, and leaves questions to the end of the conflict', () => {
    const table = fight('as Ash defend rolled 17', 'as Wren analyze rolled 9', 'verse next');
    expect(promptKinds(table)).toEqual(['question']);
    expect(promptKinds(table.do('conflict end'))).toEqual([]);
  });

  test('ends once, and what it converts may buy anything', () => {
    const table = fight('as Ash defend rolled 5', 'verse end');
    expect(table.refusal('verse end')).toMatch(/already ended/);
    expect(table.run('spend aspect Poised', ASH).ok).toBe(true);
  });

  test.each([
    [[], 'Trouble: The bridge falls'],
    [['avert'], 'Stopped: The bridge falls'],
    [['avert', 'trouble The roof falls'], 'Trouble: The roof falls'],
  ])('after %j ends with "%s"', (commands, line) => {
    expect(cardsOf(fight('trouble "The bridge falls"', ...commands, 'verse end'))[0]!.effects).toEqual([line]);
  });

  test('is led through by the buttons on the board', () => {
    const table = party();
    const press = (label: string) =>
      table.do(table.gmView().board!.buttons!.find((each) => each.label === label)!.command);
    press('Start a conflict').do('trouble "The bridge falls"');
    expect(boardButtons(table)).toEqual(['End the verse', 'Trouble stopped', 'End the conflict']);
    press('End the verse');
    expect(press('Next verse').streamView().board).toMatchObject({ title: 'Verse 2', facts: [] });
    expect(press('Same trouble again').streamView().board!.facts).toEqual([
      { label: 'End trouble', value: 'The bridge falls' },
    ]);
    expect(press('End the conflict').streamView().board).toBeUndefined();
  });
});

describe('a conflict', () => {
  test.each(['verse end', 'verse next', 'conflict end', 'trouble Doom', 'avert', 'as Ash spend end'])(
    'is needed for %s',
    (command) => {
      expect(party('set Ash plus=3').refusal(command)).toMatch(/No conflict/);
    },
  );

  test('does not start twice', () => {
    expect(fight().refusal('conflict start')).toMatch(/already/);
  });

  test('ends by clearing hands, cover and attacks, but keeps hits, labels and surviving enemies', () => {
    const table = fight(
      'enemy Rat',
      'enemy Ogre',
      'fell Rat',
      'tag Ash Scarred',
      'as Ash attack Saber rolled 2',
      'as Ash spend protect',
      'as Ash cover',
      'damage Wren 3',
      'conflict end',
    );
    expect(table.character('Ash')).toMatchObject({ conditions: ['Scarred'], values: { plus: 0, protect: 0 } });
    expect(promptKinds(table)).toEqual(['hit']);
    expect(table.gmView().board!.foes).toMatchObject([{ name: 'Ogre', hidden: true }]);
  });
});
