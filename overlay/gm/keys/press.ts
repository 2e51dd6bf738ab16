import type { RollExtras } from '../../../shared/controls/keys.ts';
import { quote } from '../../../shared/engine/words.ts';
import { appliesTo } from '../../../shared/views/keys.ts';
import { roll } from '../live/real-dice.ts';
import type { Hand } from '../shell/hand.ts';

const extraWords = ({ secret, modifier, faces }: RollExtras): unknown[] => [
  secret && 'secretly',
  modifier && `modifier=${modifier}`,
  faces && `faces=${quote(faces)}`,
];

/** The server works out what the action means, so that a quick second key acts on whoever the first one picked. */
export function press(hand: Hand, id: string, seq?: number): void {
  const { connection } = hand;
  const { keys, table } = connection.sections;
  if (!keys || !table) return;
  const rolled = keys.rolls.find(({ action }) => action.id === id && appliesTo(action, table.game));
  const command = `press ${quote(id)}`;
  if (rolled) {
    roll(hand, { title: rolled.action.label, dice: rolled.dice }, (extras) =>
      connection.command([command, ...extraWords(extras)].filter(Boolean).join(' '), { seq }),
    );
  } else if (hand.secret && keys.macros.some((macro) => macro.id === id)) {
    connection.tell(
      'A macro cannot be made secret from here: switch Secret off, or write "secret" in the macro.',
      'bad',
    );
  } else if (id.startsWith('pick-')) hand.pick(command);
  else void connection.command(command, { seq });
}
