import type { Campaigns } from '../store/campaigns.ts';
import { ifDiskAllows } from '../store/types.ts';
import type { Answer } from './types.ts';

const MOST_UNSAVED = 1000;

/** A failure of ours is worth a retry. */
const isFinal = ({ reply }: Answer): boolean => reply.ok || !['storage', 'internal'].includes(reply.error.code);

/** Decides a command unless its id has been seen before, in which case it gets its first answer again. */
export function createOnce(campaigns: Campaigns): (id: string | undefined, decide: () => Answer) => Answer {
  // Some commands need no disk, such as `!pause`, which a second try would lift again.
  const unsaved = new Map<string, Answer>();

  function recall(id: string): Answer | undefined {
    const stored = unsaved.has(id) ? undefined : campaigns.answerTo(id);
    return stored === undefined ? unsaved.get(id) : (JSON.parse(stored) as Answer);
  }

  function keep(id: string, answer: Answer): void {
    // An action's answer was stored with it, but a macro's controls may have added to that since.
    const isKept = (): boolean => JSON.stringify(recall(id)?.reply) === JSON.stringify(answer.reply);
    if (ifDiskAllows(() => isKept() || campaigns.keepAnswer(id, JSON.stringify(answer)))) return;
    const [oldest] = unsaved.set(id, answer).keys();
    if (unsaved.size > MOST_UNSAVED && oldest !== undefined) unsaved.delete(oldest);
  }

  return (id, decide) => {
    if (id === undefined) return decide();
    const first = recall(id);
    if (first) return first;
    const answer = decide();
    if (isFinal(answer)) keep(id, answer);
    return answer;
  };
}
