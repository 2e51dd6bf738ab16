import { withExtras } from '../../../shared/engine/controls/keys.ts';
import type { CommandReply } from '../../../shared/protocol.ts';
import type { RollsPlan } from '../../../shared/protocol/keys.ts';
import type { Hand } from '../shell/hand.ts';
import { askFaces } from './real-dice.ts';

/**
 * Makes a roll with the modifier and Secret, after asking for real dice if they are on. There is no answer if the GM
 * closes that question.
 */
export function roll(hand: Hand, { command, rolls }: RollsPlan, seq?: number): Promise<CommandReply | undefined> {
  const send = (faces?: string): Promise<CommandReply> =>
    // Reading real dice takes a moment, in which others may well roll.
    hand.withExtras((extras) =>
      hand.connection.command(withExtras(command, { ...extras, faces }), faces ? {} : { seq }),
    );
  if (!hand.realDice || rolls.every(({ dice }) => dice.length === 0)) return send();
  return askFaces(hand, rolls).then((faces) => (faces === undefined ? undefined : send(faces)));
}

/** Sends what may or may not roll, such as a macro or a typed line. Only the server can tell. */
export async function play(hand: Hand, text: string, seq?: number): Promise<CommandReply | undefined> {
  const { connection } = hand;
  if (!hand.realDice && !hand.secret && hand.modifier === 0) return connection.command(text, { seq });
  const plan = await connection.call<RollsPlan>('POST', '/api/v1/commands/rolls', { text });
  if (plan.ok) return plan.rolls.length > 0 ? roll(hand, plan, seq) : connection.command(text, { seq });
  connection.tell(plan.error.message, 'bad');
  return plan;
}
