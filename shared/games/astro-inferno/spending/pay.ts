import type { Decision } from '../../../engine/command.ts';
import { numberParam, optional, type Param } from '../../../engine/params.ts';
import { isRefusal, refuse, type Refusal } from '../../../engine/refusal.ts';
import type { Prompt } from '../../../engine/state.ts';
import { whyDead } from '../conditions.ts';
import type { Events, OwnTurn } from '../define.ts';
import { handChanged, handOf } from '../hand.ts';
import { BOUNDS, stanceOf, type AstroEvent } from '../state.ts';

export const PLUS_SPENT: Param<number | undefined> = optional(numberParam('[+] to spend', 1, BOUNDS.hand));

export interface Purchase {
  /** What the [+] bought: "1 more question". */
  what: string;
  events: Events;
  /** It is told on the card of this prompt's roll, while that card is still at hand. */
  prompt?: Prompt;
  /** A defense check's [+] may buy it. */
  defensive?: boolean;
}

export function pay(turn: OwnTurn, cost: number, purchase: Purchase | Refusal): Decision<AstroEvent> {
  const { state, character } = turn;
  const { plus } = handOf(character);
  const dead = whyDead(character);
  if (dead) return dead;
  if (plus > 0 && stanceOf(state.own, character).defending && (isRefusal(purchase) || !purchase.defensive)) {
    return refuse('against-rules', 'The [+] of a defense check buy only protection and cover: spend protect or cover.');
  }
  if (isRefusal(purchase)) return purchase;
  if (cost > plus) return refuse('against-rules', `That costs ${cost} [+], and ${character.name} has ${plus} in hand.`);

  const { what, events, prompt } = purchase;
  const roll = state.rolls.find(({ id }) => id === prompt?.rollId);
  const shown: Events[number] = roll
    ? { type: 'roll-noted', id: roll.id, effect: `Spent ${cost} [+]: ${what}` }
    : turn.announce(character, { title: `Spends ${cost} [+]`, tone: 'good', effects: [what] });
  return {
    events: [...handChanged(character, { plus: plus - cost }), ...events, shown],
    message: `${character.name} spends ${cost} [+]: ${what}.`,
  };
}
