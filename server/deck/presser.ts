import { GM } from '../../shared/engine/actor.ts';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { Action } from '../../shared/views/desk.ts';
import type { Press } from '../../shared/views/obs.ts';
import type { Services } from '../services.ts';
import type { Answer } from '../table/types.ts';
import { failureOf } from '../web/route.ts';

const PRESSES_PER_SECOND = 20;

export interface Presser {
  press(id: string): Pick<Answer, 'reply' | 'confidential'>;
  last(): Press | undefined;
}

/** Carries out presses that come from outside the panel, and remembers the latest for the GM to see. */
export function createPresser({ table, clock }: Services, actions: () => Action[], changed: () => void): Presser {
  let last: Press | undefined;
  let recent: number[] = [];

  function objection(action: Action | undefined, at: number): Refusal | undefined {
    if (!action) return refuse('unknown-name', 'That action no longer exists: give the key or button another one.');
    recent = recent.filter((time) => Math.abs(at - time) < 1000);
    if (recent.length >= PRESSES_PER_SECOND) {
      return refuse('limit', `More than ${PRESSES_PER_SECOND} presses came in a second: look for a stuck button.`);
    }
    recent.push(at);
    return undefined;
  }

  return {
    last: () => last,
    press(id) {
      const at = clock.now();
      const action = actions().find((candidate) => candidate.id === id);
      const refusal = objection(action, at);
      const { reply, confidential } = refusal
        ? { reply: failureOf(refusal), confidential: false }
        : table.submit({ sender: GM, text: `press ${id}` });
      last = { at, label: action?.label ?? id, ok: reply.ok, answer: reply.ok ? reply.message : reply.error.message };
      changed();
      return { reply, confidential };
    },
  };
}
