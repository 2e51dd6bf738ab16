import type { CharacterView, Scene } from '../../shared/views/scene.ts';
import type { StageView } from '../../shared/views/stage.ts';

/** For plain JSON. Several times faster than Node's own, and this runs before every update. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(left);
  return keys.length === Object.keys(right).length && keys.every((key) => isSame(left[key], right[key]));
}

/** Most characters of a held scene look as they do now, and need not be sent twice. */
export function compactStage(stage: StageView, current: Scene): StageView {
  const shortened = (character: CharacterView | string): CharacterView | string =>
    typeof character !== 'string' && isSame(character, current.characters.find(({ id }) => id === character.id)) ? character.id : character;
  const held = stage.held.map(({ until, scene }) => ({ until, scene: { ...scene, characters: scene.characters.map(shortened) } }));
  return { ...stage, held };
}
