import { refuseIfDead } from '../../../engine/commands/death.ts';
import { characterParam } from '../../../engine/commands/params.ts';
import { quote } from '../../../engine/text/words.ts';
import { defineGmCommand } from '../define.ts';
import { plusGained } from '../hand.ts';

export const gift = defineGmCommand({
  name: 'gift',
  title: 'Gift',
  help: "Puts one [+] in a character's hand. It is also how chat's crowd roll helps someone.",
  group: 'Spending',
  params: { character: characterParam() },
  presets: ({ character }) => (character ? [{ label: 'Gift a [+]', args: quote(character.name) }] : []),
  shortcuts: [{ id: 'gift', label: 'Gift', args: '{character}' }],
  decide: (turn, { character }) =>
    refuseIfDead(character) ?? {
      events: [
        ...plusGained(character, 1),
        turn.announce(character, { title: 'A gift', tone: 'good', effects: ['Gains 1 [+]'] }),
      ],
      message: `${character.name} gains 1 [+].`,
    },
});
