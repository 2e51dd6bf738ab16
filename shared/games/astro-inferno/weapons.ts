import { LIMITS } from '../../engine/limits.ts';
import { foldName, isKey, matchName } from '../../engine/names.ts';
import {
  characterParam,
  choiceParam,
  keyed,
  numberParam,
  optional,
  textParam,
  type Param,
} from '../../engine/params.ts';
import { shorten, signed } from '../../engine/phrasing.ts';
import { isRefusal, refuse } from '../../engine/refusal.ts';
import { findCharacter, valueOf, type Character } from '../../engine/state.ts';
import { quote } from '../../engine/words.ts';
import type { Item } from '../../views/form.ts';
import { defineGmCommand, recorded, type AstroCommand, type AstroState } from './define.ts';
import { goalOfSkill, matchSkill, skillLabel, WARFARE } from './skills.ts';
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
export const DAM: Param<number | undefined> = optional(keyed(numberParam('DAM', 0, BOUNDS.damage)));
export const TGT: Param<number | undefined> = optional(keyed(numberParam('TGT', 1, BOUNDS.targets)));

const WEAPON_SKILL: Param<string> = {
  label: 'Skill',
  usage: 'SKILL',
  style: 'keyed',
  read([{ text }]) {
    const key = text.toLowerCase().replaceAll(' ', '-');
    return isKey(key)
      ? key
      : refuse('bad-argument', `"${shorten(text, 40)}" cannot be a skill: name one such as slashing.`);
  },
  input: () => ({
    type: 'choice',
    open: true,
    choices: WARFARE.skills.map((key) => ({ value: key, label: skillLabel(key) })),
  }),
};

const QUICK = choiceParam('Quick', [
  { value: '1', label: '1 target for each [+]' },
  { value: '2', label: '2 targets for each [+]' },
  { value: '4', label: '4 targets for each [+]' },
]);

const setWeapon = defineGmCommand({
  name: 'weapon',
  title: 'Weapon',
  help: 'Gives a character a weapon, or changes one of theirs.',
  group: 'Characters',
  params: {
    character: characterParam(),
    name: WEAPON_NAME,
    skill: optional(WEAPON_SKILL),
    att: optional(keyed(numberParam('ATT', -LIMITS.modifier, LIMITS.modifier))),
    agm: optional(keyed(numberParam('AGM', -LIMITS.modifier, LIMITS.modifier))),
    dam: DAM,
    tgt: TGT,
    quick: optional(keyed(QUICK)),
  },
  decide({ state }, { character, ...typed }) {
    const owned = weaponsOf(state, character);
    // A new weapon needs a skill, so without one a shortened name can only mean an old weapon.
    const shortened = typed.skill === undefined ? matchName(typed.name, owned, 'weapon') : undefined;
    const old =
      shortened && !isRefusal(shortened)
        ? shortened
        : owned.find(({ name }) => foldName(name) === foldName(typed.name));
    if (!old && owned.length >= BOUNDS.weaponsPerCharacter) {
      return refuse('limit', `${character.name} has ${owned.length} weapons, the most allowed: use !weapon remove.`);
    }
    const matched = typed.skill === undefined ? old?.skill : matchSkill(typed.skill, character);
    if (isRefusal(matched) && matched.code === 'ambiguous') return matched;
    const skill = isRefusal(matched) ? typed.skill : matched;
    if (skill === undefined)
      return refuse('bad-argument', `${typed.name} is new, and needs a skill: add skill=slashing.`);

    const quick = typed.quick === undefined ? old?.quick : Number(typed.quick);
    const weapon: Weapon = {
      characterId: character.id,
      name: old?.name ?? typed.name,
      skill,
      att: typed.att ?? old?.att ?? 0,
      agm: typed.agm ?? old?.agm ?? 0,
      dam: typed.dam ?? old?.dam ?? 1,
      tgt: typed.tgt ?? old?.tgt ?? 1,
      ...(quick === undefined ? {} : { quick }),
    };
    const warning = isRefusal(goalOfSkill(character, skill)) ? ` They have no ${skillLabel(skill)} skill yet.` : '';
    return {
      events: [recorded({ type: 'weapon-set', weapon })],
      message: `${character.name}'s ${weapon.name}: ${summaryOf(weapon)}.${warning}`,
    };
  },
});

const removeWeapon = defineGmCommand({
  name: 'weapon remove',
  title: 'Remove a weapon',
  help: 'Takes a weapon from a character.',
  group: 'Characters',
  params: { character: characterParam(), name: WEAPON_NAME },
  decide({ state }, { character, name }) {
    const weapon = matchName(name, weaponsOf(state, character), 'weapon');
    if (isRefusal(weapon)) return weapon;
    return {
      events: [recorded({ type: 'weapon-removed', characterId: character.id, name: weapon.name })],
      message: `${character.name} no longer has ${weapon.name}.`,
    };
  },
});

export const WEAPON_COMMANDS: readonly AstroCommand[] = [setWeapon, removeWeapon];

export const weaponItems = (state: AstroState): Item[] =>
  state.own.weapons.map((weapon) => {
    const { characterId, ...fields } = weapon;
    const owner = findCharacter(state, characterId)?.name ?? '';
    const values = Object.entries(fields).map(([key, value]): [string, string] => [key, String(value)]);
    return {
      name: weapon.name,
      summary: summaryOf(weapon),
      characterId,
      form: setWeapon.name,
      values: { character: owner, ...Object.fromEntries(values) },
      removeCommand: `${removeWeapon.name} ${quote(owner)} ${quote(weapon.name)}`,
    };
  });
