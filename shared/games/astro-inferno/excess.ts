import { LIMITS } from '../../engine/limits.ts';
import { BOUNDS, type Astro } from './state.ts';

export function excessOf({ enemies, weapons }: Astro): string | undefined {
  const most = BOUNDS.weaponsPerCharacter;
  if (enemies.length > BOUNDS.enemies) return `more than ${BOUNDS.enemies} enemies`;
  const isOverArmed =
    weapons.length > most * LIMITS.characters ||
    weapons.some(({ characterId }) => weapons.filter((other) => other.characterId === characterId).length > most);
  return isOverArmed ? `more than ${most} weapons on a character` : undefined;
}
