import { PICK } from '../../../shared/engine/controls/table.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { findCharacter, type Character } from '../../../shared/engine/state.ts';
import { quote, splitWords } from '../../../shared/engine/text/words.ts';
import { PICKED } from '../../../shared/protocol/keys.ts';
import type { Snapshot } from '../../table/types.ts';
import { tryOut } from './trial.ts';

/** Word by word, so that the name stays one piece of text wherever it stands: `"{character} falls"`. */
function withName(command: string, name: string): string {
  const words = splitWords(command);
  if (isRefusal(words)) return command;
  return words
    .map(({ key, text, raw }) =>
      text.includes(PICKED) ? `${key === undefined ? '' : `${key}=`}${quote(text.split(PICKED).join(name))}` : raw,
    )
    .join(' ');
}

function lastPickOf(table: Snapshot, commands: readonly string[]): Character | undefined {
  const { decision, controls } = tryOut(table, commands);
  if (isRefusal(decision)) return undefined;
  const pick = (decision.kind === 'control' ? [decision] : controls).findLast(({ control }) => control === PICK);
  return pick?.args.character as Character | undefined;
}

/** Puts the name of whoever is picked by then wherever the commands ask for it. */
export function forPicked(label: string, commands: readonly string[], table: Snapshot): string[] | Refusal {
  const lastAsking = commands.findLastIndex((command) => command.includes(PICKED));
  let picked = findCharacter(table.state, table.picked);
  const lines: string[] = [];
  for (const [index, command] of commands.entries()) {
    const asks = command.includes(PICKED);
    if (asks && !picked) {
      return refuse('bad-argument', `${label} needs a character: pick one first, by their key or card.`);
    }
    const line = asks && picked ? withName(command, picked.name) : command;
    lines.push(line);
    // The table carries out a `pick` last, so it is read ahead: alone, if the lines above it hang on how dice fall.
    if (index < lastAsking) picked = lastPickOf(table, lines) ?? lastPickOf(table, [line]) ?? picked;
  }
  return lines;
}
