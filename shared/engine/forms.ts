import type { Button, Form } from '../views/form.ts';
import type { Actor } from './actor.ts';
import type { Preset } from './command.ts';
import type { AnyCommand } from './context.ts';
import type { Game, Suggestion } from './game.ts';
import { judge } from './judge.ts';
import { oddsOf } from './odds.ts';
import type { Scope } from './params.ts';
import { isRefusal } from './refusal.ts';
import type { Character, Prompt, State } from './state.ts';
import { usageOf } from './usage.ts';
import { quote } from './words.ts';

/** Who a form or a button is for. */
export interface Viewpoint {
  game: Game;
  state: State;
  actor: Actor;
}

const prefixed = ({ actor }: Viewpoint, character: Character | undefined, text: string): string =>
  character && actor.role === 'gm' ? `as ${quote(character.name)} ${text}` : text;

/** Tries the command with dice that are thrown away, to learn its odds or why it would be refused. */
function buttonOf({ game, state, actor }: Viewpoint, { label, help }: Omit<Preset, 'args'>, command: string): Button {
  const position = { state, lastNumber: -1, lastPromptId: 0 };
  const { verdict } = judge({ game, position, actor, dice: () => 1, now: 0 }, command);
  const button = { label, command, ...(help ? { help } : {}) };
  if (isRefusal(verdict)) return { ...button, refusal: verdict.message };
  const plan = 'plan' in verdict ? verdict.plan : undefined;
  return plan ? { ...button, dice: [...plan.dice], odds: oddsOf(plan, game.outcomes) } : button;
}

/** The shortcut whose key would send the same command. */
function actionOf(
  commands: readonly AnyCommand[],
  text: string,
  character: Character | undefined,
): Pick<Button, 'action'> {
  for (const { name, shortcuts = [] } of commands) {
    const filled = (args: string): string =>
      `${name} ${args.replace('{character}', () => quote(character?.name ?? ''))}`.trim();
    const shortcut = shortcuts.find(({ args }) => filled(args) === text);
    if (shortcut) return { action: shortcut.id };
  }
  return {};
}

export function suggestedButton(viewpoint: Viewpoint, suggestion: Suggestion, prompt?: Prompt): Button {
  const text = suggestion.text.replace(/ #\d+$/, '');
  const command = prefixed(viewpoint, suggestion.character, prompt ? `${text} #${prompt.id}` : suggestion.text);
  return {
    ...buttonOf(viewpoint, suggestion, command),
    ...actionOf(viewpoint.game.commands, text, suggestion.character),
  };
}

export function formOf(viewpoint: Viewpoint, command: AnyCommand, character: Character | undefined): Form {
  const { name, title, help, group, kind } = command;
  const scope: Scope = { state: viewpoint.state, character, byGm: viewpoint.actor.role === 'gm' };
  const doer = kind === 'move' || kind === 'deed' ? character : undefined;
  const params = Object.entries(command.params).filter(([, { gmOnly }]) => scope.byGm || !gmOnly);
  const presets =
    command.presets?.(scope) ?? (params.every(([, param]) => param.optional) ? [{ label: title, args: '' }] : []);
  return {
    name,
    title,
    help,
    group,
    aliases: [...(command.aliases ?? [])],
    usage: usageOf(command),
    prefix: prefixed(viewpoint, doer, name),
    rolls: kind === 'move' || name === 'roll',
    fields: params.map(([key, { label, style, optional = false, input }]) => ({
      name: key,
      label,
      style,
      optional,
      input: input(scope),
    })),
    buttons: presets.map((preset) => {
      const text = `${name} ${preset.args}`.trim();
      return {
        ...buttonOf(viewpoint, preset, prefixed(viewpoint, doer, text)),
        ...actionOf([command], text, character),
      };
    }),
  };
}
