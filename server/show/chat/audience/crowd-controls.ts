import { CROWD_END, CROWD_GIVE, CROWD_ROLL } from '../../../../shared/engine/controls/chat.ts';
import { isRefusal, refuse, type Refusal } from '../../../../shared/engine/refusal.ts';
import type { ChatContext } from '../context.ts';
import type { CrowdGift } from './crowd-gift.ts';
import { findMove } from './crowd-round.ts';
import type { Crowd } from './crowd.ts';

/** The GM's commands for the crowd. */
export function handleCrowdControls(
  context: ChatContext,
  crowd: Crowd,
  crowdGift: CrowdGift,
  whyNobodyRolls: () => Refusal | undefined,
): void {
  const { table, pause } = context;

  table.handle(CROWD_ROLL, ({ move: name, seconds }) => {
    const move = whyNobodyRolls() ?? findMove(context, name);
    if (isRefusal(move)) return move;
    if (crowd.isCalled()) return refuse('against-rules', 'Chat is rolling already: wait, or use !crowd end.');
    crowd.open({ move, seconds, cause: 'call' });
    return `Chat is called to roll ${move.title}${pause.isUp() ? ', once the pause card is lifted' : ''}.`;
  });

  table.handle(CROWD_END, () => {
    if (!crowd.isRolling()) return refuse('against-rules', 'Chat is not rolling: call it with !crowd roll.');
    const verdict = crowd.finish();
    return verdict ? `Chat's result: ${verdict}.` : 'Nobody in chat rolled.';
  });

  table.handle(CROWD_GIVE, ({ character }, { submission }) => crowdGift.give(character.name, submission));
}
