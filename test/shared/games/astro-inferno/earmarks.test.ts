import { describe, expect, test } from 'vitest';
import { ASH, fight, optionsOf, valuesOf } from './party.ts';

describe('the [+] of a switched attack', () => {
  const switched = (face = 16) => fight(`as Ash attack Saber rolled ${face}`, 'choose switch');

  test.each(['spend aspect Pinned', 'spend truth Doomed on=scene'])('pays for %s', (text) =>
    expect(valuesOf(switched().do(`as Ash ${text}`)).plus).toBe(0),
  );

  test.each(['spend action', 'spend protect', 'spend prepare ambush', 'protect', 'cover'])(
    'does not pay for %s',
    (text) => expect(switched().refusal(text, ASH)).toMatch(/only an aspect or a truth|Ash has 0/),
  );

  test('goes first, and leaves the earned ones free', () => {
    expect(valuesOf(switched(12).do('as Ash spend aspect Pinned', 'as Ash spend action')).plus).toBe(0);
    expect(switched(12).do('as Ash spend action').refusal('spend action', ASH)).toMatch(/only an aspect/);
  });

  test('is lost at the next roll, while an earned one is saved', () => {
    const table = switched(12).do('as Ash check jump rolled 16');
    expect(valuesOf(table)).toMatchObject({ plus: 0, prepared: 1 });
    expect(table.roll().effects).toContain('The switched [+] is lost');
  });
});

describe('the [+] of a defense check', () => {
  test('cannot be freed by saving them and taking them back', () => {
    const table = fight('as Ash defend jump rolled 10', 'as Ash check jump rolled 16');
    expect(valuesOf(table)).toMatchObject({ protect: 2, prepared: 0 });
    expect(table.refusal('use', ASH)).toMatch(/0 preparations/);
  });

  test('do not pay for a target that is hard to hit', () =>
    expect(optionsOf(fight('as Ash attack Saber hard rolled 16', 'as Ash defend jump rolled 10'))).toEqual(['switch']));

  test('do not bind a gift that joins them', () => {
    const table = fight('as Ash defend jump rolled 10', 'gift Ash', 'as Ash cover', 'as Ash spend action');
    expect(table.refusal('spend action', ASH)).toMatch(/only protection and cover/);
  });

  test.each(['set Ash plus=1', 'verse end'])('are free after %s', (text) =>
    expect(fight('as Ash defend jump rolled 10', text).run('spend action', ASH).ok).toBe(true),
  );
});
