import { CROWD_END, CROWD_GIVE, CROWD_ROLL } from '../../shared/controls/chat.ts';
import type { Move } from '../../shared/engine/command.ts';
import { matchName } from '../../shared/engine/names.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { quote } from '../../shared/engine/words.ts';
import type { CrowdResult } from '../../shared/views/chat.ts';
import type { ChatContext } from '../chat/context.ts';
import type { Crowd } from './crowd.ts';

/** The move of this name, or with none the one that chat rolls in this game. */
export function findMove({ table, vocabulary }: ChatContext, name?: string): Move | Refusal {
  const moves = vocabulary.commands().filter((command): command is Move => command.kind === 'move');
  return matchName(name ?? table.snapshot().game.signatureMove, moves, 'move');
}

/** The GM's commands for the crowd. Returns what the panel shows of the last result. */
export function handleCrowdControls(
  context: ChatContext,
  crowd: Crowd,
  whyNobodyRolls: () => Refusal | undefined,
): () => CrowdResult | undefined {
  const { table, changed } = context;
  let gift: { crowdId: string; to: string; entry: number | undefined; stands: boolean } | undefined;

  function view(): CrowdResult | undefined {
    const result = crowd.result();
    const givenTo = gift?.stands && gift.crowdId === result?.id ? gift.to : undefined;
    return result && { verdict: result.verdict, count: result.count, givenTo };
  }

  table.on('entry', ({ entry }) => {
    if (entry.kind === 'action' || !gift || entry.target !== gift.entry) return;
    gift.stands = entry.kind === 'redo';
    changed();
  });

  table.handle(CROWD_ROLL, ({ move: name, seconds }) => {
    const move = whyNobodyRolls() ?? findMove(context, name);
    if (isRefusal(move)) return move;
    if (crowd.isRolling()) return refuse('against-rules', 'Chat is rolling already: wait, or use !crowd end.');
    crowd.open({ move, seconds, invited: true });
    return `Chat is called to roll ${move.title}.`;
  });

  table.handle(CROWD_END, () => {
    if (!crowd.isRolling()) return refuse('against-rules', 'Chat is not rolling: call it with !crowd roll.');
    const verdict = crowd.finish();
    return verdict ? `Chat's result: ${verdict}.` : 'Nobody in chat rolled.';
  });

  table.handle(CROWD_GIVE, ({ character }, { submission }) => {
    const result = crowd.result();
    if (!result) return refuse('against-rules', 'No crowd roll has a result yet: call one with !crowd roll.');
    const givenTo = view()?.givenTo;
    if (givenTo) return refuse('against-rules', `${givenTo} has that crowd roll already: undo that, or call another.`);
    const answer = table.submit({ ...submission, text: `!gift ${quote(character.name)}` });
    if (answer.reply.ok) gift = { crowdId: result.id, to: character.name, entry: answer.entry, stands: true };
    changed();
    return answer;
  });

  return view;
}
