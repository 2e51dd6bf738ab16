// Most characters look the same from one scene to the next, and an update need not carry them twice.
import type { CharacterView, Scene } from '../../shared/views/scene.ts';
import type { HeldScene } from '../../shared/views/stage.ts';

/** For plain JSON. Node's own comparison checks much more, and this runs before every update. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(left);
  return keys.length === Object.keys(right).length && keys.every((key) => isSame(left[key], right[key]));
}

/** Keeps the earlier scene's object for each character who has not changed. */
export function sharingWith(earlier: Scene, scene: Scene): Scene {
  const shared = (character: CharacterView, index: number): CharacterView => {
    const before = earlier.characters[index];
    return before && isSame(before, character) ? before : character;
  };
  return { ...scene, characters: scene.characters.map(shared) };
}

export const heldBeside = (current: Scene, held: Scene): HeldScene['scene'] => ({
  ...held,
  characters: held.characters.map((character) => (current.characters.includes(character) ? character.id : character)),
});
