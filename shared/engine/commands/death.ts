import { refuse, type Refusal } from '../refusal.ts';
import { hasCondition, type Character } from '../state.ts';
import { quote } from '../text/words.ts';

export const DEAD = 'dead';

export const refuseIfDead = (character: Character): Refusal | undefined =>
  hasCondition(character, DEAD)
    ? refuse(
        'against-rules',
        `${character.name} is dead: the GM can overrule that with !untag ${quote(character.name)} dead.`,
      )
    : undefined;
