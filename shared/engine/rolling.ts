import type { Roll } from '../views/card.ts';
import { ASKED_ROLL } from './asked-roll.ts';
import { bindArgs } from './bind.ts';
import { NEUTRAL_COLOR } from './colors.ts';
import type { Accepted, Move, RollPlan } from './command.ts';
import type { Context, Verdict } from './context.ts';
import { promptClosed } from './events.ts';
import { successChanceOf } from './odds.ts';
import { rollSentence } from './phrasing.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { facesFor, takeFaces, takeModifier } from './roll-words.ts';
import { promptsOf, type Character, type Prompt } from './state.ts';
import { joinWords, splitWords, type Word } from './words.ts';

export type CharacterContext = Context & { character: Character };

interface Planned {
  args: Record<string, unknown>;
  plan: RollPlan;
  /** The arguments and modifier that were used, as text. */
  typed: string;
}

/** Who rolls, and when. */
export const rollerOf = ({
  character,
  actor,
  now,
  newId,
}: Context): Pick<Roll, 'id' | 'at' | 'by' | 'color' | 'characterId'> => ({
  id: newId(),
  at: now,
  by: character?.name ?? actor.name,
  color: character?.color ?? NEUTRAL_COLOR,
  ...(character ? { characterId: character.id } : {}),
});

export function keepSecret(context: Context, roll: Roll, args: string): Verdict {
  const secret = { id: context.nextNumber(), args, roll };
  const message = `Secret #${secret.id}: ${rollSentence(roll)}`;
  return { kind: 'action', events: [{ type: 'secret-rolled', secret }], message };
}

function throwDice(context: Context, move: Move, plan: RollPlan, real?: readonly number[]): Roll | Refusal {
  const faces = facesFor(context, plan.dice, real);
  if (isRefusal(faces)) return faces;
  // An object that begins with a spread and then grows gets a hidden class of its own: costly at 2,000 rolls a second.
  return {
    move: move.name,
    ...rollerOf(context),
    title: move.title,
    ...(plan.detail ? { detail: plan.detail } : {}),
    dice: plan.dice.map((sides, index) => ({ sides, face: faces[index] ?? 1 })),
    ...plan.judge(faces),
    effects: [],
    ...(real ? { physical: true } : {}),
  };
}

function askedOf({ state, character, prompt }: CharacterContext, move: Move): Prompt | undefined {
  const asked = promptsOf(state, character, ASKED_ROLL.kind).filter((each) => each.move === move.name);
  return asked.find(({ id }) => id === prompt?.id) ?? asked[0];
}

/** Works out a roll from typed words. Where the GM asked for it, the GM's words stand in for any that are left out. */
export function planMove(
  context: CharacterContext,
  move: Move,
  words: readonly Word[],
  askedFor: string = '',
): Planned | Refusal {
  const own = takeModifier(context, words);
  if (isRefusal(own)) return own;
  const askedWords = splitWords(askedFor);
  const asked = isRefusal(askedWords) ? askedWords : takeModifier({ ...context, byGm: true }, askedWords);
  if (isRefusal(asked)) return asked;

  const followsGm = asked.rest.length > 0 && (own.rest.length === 0 || !context.byGm);
  const scope = { ...context, byGm: context.byGm || followsGm };
  const rest = followsGm ? asked.rest : own.rest;
  const args = bindArgs(move, rest, scope);
  if (isRefusal(args)) return args;
  if (followsGm && own.rest.length > 0 && JSON.stringify(bindArgs(move, own.rest, scope)) !== JSON.stringify(args)) {
    return refuse(
      'forbidden',
      `The GM asked for !${move.name} ${joinWords(rest)}: type !${move.name} alone to roll it.`,
    );
  }

  const modifier = own.modifier + asked.modifier;
  const plan = move.plan(scope, args, modifier);
  return isRefusal(plan) ? plan : { args, plan, typed: `${joinWords(rest)} ${modifier < 0 ? '' : '+'}${modifier}` };
}

/** What follows from a roll that has been made. */
export function applyRoll(context: CharacterContext, move: Move, args: Planned['args'], rolled: Roll): Accepted {
  const asked = askedOf(context, move);
  const { events, effects } = move.decide(context, args, rolled);
  const roll = { ...rolled, effects };
  return {
    events: [{ type: 'rolled', roll }, ...(asked ? [promptClosed(asked)] : []), ...events],
    message: rollSentence(roll),
  };
}

export function rollMove(context: CharacterContext, move: Move, words: readonly Word[]): Verdict {
  const real = takeFaces(context, words);
  if (isRefusal(real)) return real;
  const planned = planMove(context, move, real.rest, String(askedOf(context, move)?.data.args ?? ''));
  if (isRefusal(planned)) return planned;
  const thrown = throwDice(context, move, planned.plan, real.faces);
  if (isRefusal(thrown)) return thrown;
  const roll = { ...thrown, successChance: successChanceOf(planned.plan) };
  if (context.secret) return keepSecret(context, roll, planned.typed);
  return { kind: 'action', plan: planned.plan, ...applyRoll(context, move, planned.args, roll) };
}

/** A viewer's words are dropped unread, so that none of them can reach the screen. */
export function rollForShow(context: Context, move: Move, words: readonly Word[]): Verdict {
  const real = takeFaces(context, context.byGm ? words : []);
  if (isRefusal(real)) return real;
  const roll = throwDice(context, move, move.forShow, real.faces);
  if (isRefusal(roll)) return roll;
  if (context.secret) return keepSecret(context, roll, '');
  const hint = context.byGm ? ` That was for show: !as NAME ${move.name} rolls for a character.` : '';
  return { kind: 'flavor', roll, plan: move.forShow, message: rollSentence(roll) + hint };
}
