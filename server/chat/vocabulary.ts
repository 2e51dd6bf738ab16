import { audienceOf, catalogOf } from '../../shared/engine/catalog.ts';
import type { AnyCommand, Catalog } from '../../shared/engine/context.ts';
import { cleanText } from '../../shared/engine/words.ts';
import type { ChatSettings, ChatWord } from '../../shared/views/chat.ts';
import type { Preference } from '../store/types.ts';
import type { Table } from '../table/types.ts';

/** A line of chat that is one of our commands. */
export interface Said {
  /** The command's own first word, whichever alias was typed. */
  word: string;
  rest: string;
  /** Missing where the word is a family's and the next names none of it. */
  command: AnyCommand | undefined;
}

/** The words that chat knows our commands by, under the GM's prefix, aliases and switches. */
export interface Vocabulary {
  /** Only whole words match: a near miss may be another bot's command. */
  read(text: string): Said | undefined;
  /** What to type in chat for a command; nothing when it cannot be reached. */
  spell(name: string): string | undefined;
  /** Turns each `!command` in a sentence into what works in chat. */
  respell(text: string): string;
  commands(): readonly AnyCommand[];
  words(): ChatWord[];
}

interface Index {
  settings: ChatSettings;
  catalog: Catalog;
  names: Map<string, string>;
}

const firstWord = (name: string): string => name.split(' ', 1)[0] ?? name;

function indexOf(catalog: Catalog, settings: ChatSettings): Index {
  const names = new Map<string, string>();
  for (const [typed, { name }] of catalog.byName) {
    if (typed !== name && !settings.off.includes(firstWord(name))) names.set(typed, name);
  }
  const words = new Set(catalog.commands.map(({ name }) => firstWord(name)));
  for (const [alias, word] of Object.entries(settings.aliases)) if (words.has(word)) names.set(alias, word);
  for (const word of words) if (!settings.off.includes(word)) names.set(word, word);
  return { settings, catalog, names };
}

export function createVocabulary(table: Table, settings: Preference<ChatSettings>): Vocabulary {
  let cached: Index | undefined;
  function index(): Index {
    const { game, state } = table.snapshot();
    const catalog = catalogOf(game, state);
    if (cached?.catalog !== catalog || cached.settings !== settings.get()) cached = indexOf(catalog, settings.get());
    return cached;
  }

  function spell(name: string): string | undefined {
    const { names } = index();
    const { prefix } = settings.get();
    const typed = names.get(name) === name ? name : [...names].find(([, meant]) => meant === name)?.[0];
    return typed && `${prefix}${/[a-z]$/.test(prefix) ? ' ' : ''}${typed}`;
  }

  return {
    read(text) {
      const { prefix } = settings.get();
      if (!text.includes(prefix.charAt(0))) return undefined;
      const line = cleanText(text);
      if (line.slice(0, prefix.length).toLowerCase() !== prefix) return undefined;
      const body = line.slice(prefix.length);
      const [typed = '', ...others] = (/[a-z]$/.test(prefix) ? body.trimStart() : body).split(' ');
      const { names, catalog } = index();
      const name = names.get(typed.toLowerCase());
      if (name === undefined) return undefined;
      const [word = name, ...rest] = [...name.split(' '), ...others];
      const command = catalog.byName.get(`${word} ${rest[0]?.toLowerCase()}`) ?? catalog.byName.get(word);
      return { word, rest: rest.join(' '), command };
    },
    spell,
    respell: (text) => text.replace(/(?<=^|\s)!([a-z][\w-]*)/g, (typed, name: string) => spell(name) ?? typed),
    commands: () => index().catalog.commands,
    words() {
      const words = new Map<string, ChatWord>();
      for (const command of index().catalog.commands) {
        const word = firstWord(command.name);
        const forViewers = command.kind === 'move' || audienceOf(command) === 'anyone';
        if (!words.has(word)) words.set(word, { word, help: command.help, forViewers });
      }
      return [...words.values()];
    },
  };
}
