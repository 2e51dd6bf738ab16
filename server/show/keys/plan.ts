import { PRESS } from '../../../shared/engine/controls/keys.ts';
import { isRefusal, type Refusal } from '../../../shared/engine/refusal.ts';
import { findCharacter } from '../../../shared/engine/state.ts';
import { quote } from '../../../shared/engine/text/words.ts';
import type { PlannedRoll, RollsPlan } from '../../../shared/protocol/keys.ts';
import type { Snapshot } from '../../table/types.ts';
import type { Pressable } from './built-in.ts';
import { resolvePress, type Pressed } from './press.ts';
import { hasKeyword, rollOf, tryOut } from './trial.ts';

/** A later command may depend on how the dice fall, so its refusal only ends the list. */
function rollsOf(table: Snapshot, commands: readonly string[]): PlannedRoll[] | Refusal {
  const rolls: PlannedRoll[] = [];
  for (const [index, command] of commands.entries()) {
    const roll = rollOf(table, commands.slice(0, index), command);
    if (isRefusal(roll)) return rolls.length > 0 ? rolls : roll;
    if (roll) rolls.push(roll);
  }
  return rolls;
}

/** What a command or a press would roll now, so that a panel can ask for real dice or add its modifier. */
export function planOf(pressables: readonly Pressable[], text: string, table: Snapshot): RollsPlan | Refusal {
  const { decision } = tryOut(table, [text]);
  const press = !isRefusal(decision) && decision.kind === 'control' && decision.control === PRESS && decision.args;
  const pressed = press ? resolvePress(pressables, press as Pressed, table) : { text };
  const rolls = isRefusal(pressed) ? pressed : rollsOf(table, [pressed.text].flat());
  if (isRefusal(rolls)) return rolls;

  const character = findCharacter(table.state, press ? table.picked : rolls[0]?.characterId);
  const isNamed = press ? press.character !== undefined : hasKeyword(text, 'as');
  if (!character || isNamed) return { rolls, command: text };
  const name = quote(character.name);
  return { rolls, command: press ? `${text} character=${name}` : `as ${name} ${text}` };
}
