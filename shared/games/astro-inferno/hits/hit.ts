import { settingOf } from '../../../engine/commands/settings.ts';
import { characterById, hasCondition, type Character, type Prompt } from '../../../engine/state.ts';
import type { Step } from '../../../engine/views/card.ts';
import { COVERED } from '../conditions.ts';
import { numberIn, stanceChanged, type AstroState, type AstroTurn, type Events } from '../define.ts';
import { COVER_ROUNDING } from '../settings.ts';
import { armorOf } from '../sheet.ts';
import { stanceOf } from '../state.ts';

export const PROTECTION = 5;

export const openHits = (state: AstroState): Prompt[] => state.prompts.filter(({ kind }) => kind === 'hit');

export const isCovered = (state: AstroState, hit: Prompt): boolean =>
  hit.data.covered === true || hasCondition(characterById(state, hit.characterId), COVERED);

/** Cover halves first, then protection subtracts, and armor comes off last. */
export function reckon(state: AstroState, hit: Prompt): { steps: Step[]; loss: number } {
  const damage = numberIn(hit, 'damage');
  const covered = isCovered(state, hit);
  const protection = PROTECTION * numberIn(hit, 'protections');
  const armor = hit.data.ignoresArmor === true ? 0 : armorOf(characterById(state, hit.characterId));
  const round = settingOf(state, COVER_ROUNDING) === 'up' ? Math.ceil : Math.floor;

  const steps: Step[] = [{ sign: '', value: damage, label: 'Damage' }];
  if (covered) steps.push({ sign: '÷', value: 2, label: 'Cover' });
  if (protection > 0) steps.push({ sign: '−', value: protection, label: 'Protect' });
  if (armor > 0) steps.push({ sign: '−', value: armor, label: 'Armor' });
  return { steps, loss: Math.max(0, (covered ? round(damage / 2) : damage) - protection - armor) };
}

/** The new hit takes up whatever was waiting for it: protections, and a botched defense. */
export function hitOpened(turn: AstroTurn, character: Character, damage: number): Events {
  const { protections, exposed } = stanceOf(turn.state.own, character);
  return [
    turn.openPrompt({ kind: 'hit', characterId: character.id, data: { damage, protections, ignoresArmor: exposed } }),
    stanceChanged(character, { protections: 0, exposed: false, awaitsHit: false }),
  ];
}
