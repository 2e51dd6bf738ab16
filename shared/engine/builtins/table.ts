import { defineBuiltin } from '../commands/context.ts';
import { promptClosed } from '../log/events.ts';
import { matchName } from '../text/names.ts';
import { numberParam, optional, pairsParam } from '../commands/params.ts';
import { listOf, shorten } from '../text/phrasing.ts';
import { kindOf } from '../commands/prompt-kinds.ts';
import { isRefusal, mapOrRefuse, refuse } from '../refusal.ts';
import { CORE_SETTINGS, settingOf } from '../commands/settings.ts';
import { characterById } from '../state.ts';
import { hashNumberOf, readInteger } from '../text/words.ts';

export const DISMISS = defineBuiltin({
  name: 'dismiss',
  title: 'Dismiss',
  help: 'Closes a prompt unanswered, or drops a secret roll. The number is needed when several prompts are open.',
  group: 'Prompts',
  who: 'gm',
  raw: true,
  usage: '!dismiss [#7]',
  params: { id: optional(numberParam('Prompt', 1, Number.MAX_SAFE_INTEGER)) },
  presets: () => [],
  run({ game, state, markConfidential }, _args, [word]) {
    const id = word && (hashNumberOf(word) ?? readInteger(word.text));
    const secret = state.secrets.find((each) => each.id === id);
    if (secret) {
      markConfidential();
      return {
        kind: 'action',
        events: [{ type: 'secret-closed', id: secret.id }],
        message: `Secret #${id} is dropped.`,
      };
    }
    const open = listOf(state.prompts.map((prompt) => `#${prompt.id}`));
    if (!word && state.prompts.length > 1)
      return refuse('ambiguous', `Several prompts are open: type !dismiss ${open}.`);
    const prompt = word ? state.prompts.find((each) => each.id === id) : state.prompts[0];
    if (!prompt) return refuse('stale', open ? `That prompt is not open: dismiss ${open}.` : 'No prompt is open.');
    const { title } = kindOf(game, prompt).describe(state, prompt);
    const message = `Dismissed for ${characterById(state, prompt.characterId).name}: ${title}.`;
    return { kind: 'action', events: [promptClosed(prompt)], message };
  },
});

export const SETTING = defineBuiltin({
  name: 'setting',
  title: 'Table settings',
  help: "Changes this campaign's settings.",
  group: 'Table',
  who: 'gm',
  params: { settings: pairsParam('A setting') },
  run(context, args) {
    const known = [...CORE_SETTINGS, ...context.game.settings].map((setting) => ({ ...setting, name: setting.key }));
    const changes = mapOrRefuse(args.settings, ([key, text]) => {
      const setting = matchName(key, known, 'setting');
      if (isRefusal(setting)) return setting;
      const value = setting.param.read([{ text: text || setting.default, key, quoted: false, raw: text }], context);
      if (!isRefusal(value)) return [setting.key, String(value), settingOf(context.state, setting)] as const;
      const input = setting.param.input(context);
      if (input.type !== 'choice') return value;
      const choices = listOf(input.choices.map((choice) => choice.value));
      return refuse('bad-argument', `${setting.key} must be ${choices}, not "${shorten(text, 24)}".`);
    });
    if (isRefusal(changes)) return changes;
    const differing = changes.filter(([, value, before]) => value !== before);
    return {
      kind: 'action',
      events: [
        { type: 'settings-changed', settings: Object.fromEntries(differing.map(([key, value]) => [key, value])) },
      ],
      message: `Settings: ${changes.map(([key, value]) => `${key} is ${value || 'empty'}`).join(', ')}.`,
    };
  },
});
