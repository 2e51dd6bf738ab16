import { LIMITS } from '../../engine/limits.ts';
import { textParam, type Param } from '../../engine/commands/params.ts';
import { signed } from '../../engine/text/phrasing.ts';
import { valueOf, type Character } from '../../engine/state.ts';
import type { AstroState } from './define.ts';
import { skillLabel } from './skills.ts';
import { BOUNDS, type Weapon } from './state.ts';

const QUICK_SKILLS = ['slashing', 'automatic'];
const BRUISE_I = 1;

export const weaponsOf = (state: AstroState, character: Character): Weapon[] =>
  state.own.weapons.filter(({ characterId }) => characterId === character.id);

export const targetsPerPlus = ({ quick, skill }: Weapon): number => quick ?? (QUICK_SKILLS.includes(skill) ? 2 : 1);

export const unarmed = (character: Character): Weapon => ({
  characterId: character.id,
  name: 'Unarmed',
  skill: 'unarmed',
  att: 0,
  agm: 0,
  dam: valueOf(character, 'natural') || BRUISE_I,
  tgt: Math.min(BOUNDS.targets, Math.max(1, Math.floor((valueOf(character, 'spd') ?? 0) / 5))),
});

export function summaryOf(weapon: Weapon): string {
  const { skill, att, agm, dam, tgt } = weapon;
  const quick = targetsPerPlus(weapon) > 1 ? `, Quick ${targetsPerPlus(weapon)}` : '';
  return `${skillLabel(skill)}, ATT ${signed(att)}, AGM ${signed(agm)}, DAM ${dam}, TGT ${tgt}${quick}`;
}

export const WEAPON_NAME: Param<string> = textParam('Weapon', LIMITS.nameLength);

/** The labels that a failed attack can leave on a weapon's owner, by option. */
export const mishapLabels = (weapon: string): Record<'jam' | 'break', string> => ({
  jam: `${weapon} jammed`,
  break: `${weapon} broken`,
});
