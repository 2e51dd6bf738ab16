import type { Suggestion } from '../../../engine/game.ts';
import type { Character } from '../../../engine/state.ts';
import { quote } from '../../../engine/text/words.ts';
import { fighters } from '../conditions.ts';
import type { AstroState } from '../define.ts';
import { seenEnemies } from '../enemies/roster.ts';
import { stanceOf } from '../state.ts';

/**
 * The highest failed defense takes the highest enemy damage, and so on down; each member of a group strikes once, and
 * the weakest blow repeats. Failures that already have their hit keep their rank, so that the rest do not move up.
 */
export function proposedHits(state: AstroState): { character: Character; damage: number }[] {
  const faceOf = (character: Character): number => stanceOf(state.own, character).failedDefense;
  const failed = fighters(state)
    .filter((character) => faceOf(character) > 0)
    .sort((one, other) => faceOf(other) - faceOf(one));
  const blows = seenEnemies(state)
    .flatMap(({ count, damage }) => (damage ? Array<number>(Math.min(count, failed.length)).fill(damage) : []))
    .sort((one, other) => other - one);
  return failed.flatMap((character, rank) => {
    const damage = blows[rank] ?? blows.at(-1);
    return damage !== undefined && stanceOf(state.own, character).awaitsHit ? [{ character, damage }] : [];
  });
}

/** For everyone, or for one character. */
export const hitSuggestions = (state: AstroState, characterId?: string): Suggestion[] =>
  proposedHits(state)
    .filter(({ character }) => characterId === undefined || character.id === characterId)
    .map(({ character, damage }) => ({
      label: `Hit ${character.name} for ${damage}`,
      help: 'Proposed after a failed defense check.',
      text: `damage ${quote(character.name)} ${damage}`,
    }));
