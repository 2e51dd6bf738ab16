// What groups call the parts of their spreadsheet: a heading between rows, or the name of a workbook's sheet.
import { wordsOf } from './columns.ts';

const PARTY = 'party|crew|cast|heroes|players|pcs|(?:player )?characters';
/** Plural, since a character may be called Monster. */
const NPCS = 'npcs?|npc names?|non player characters|enemies|villains|monsters|foes|rivals|antagonists';
const THE_REST = 'allies|secrets|spoilers|retired(?: \\p{L}+)?|graveyard|inventory|loot|equipment|[gd]m (?:only|notes)';

function heading(pattern: string): (text: string) => boolean {
  const whole = new RegExp(`^${pattern}$`, 'u');
  return (text) => whole.test(wordsOf(text.slice(0, 100)).join(' '));
}

export const headsParty = heading(`(?:the |our |main |active |current )?(?:${PARTY})`);

export const headsNpcs = heading(`(?:${NPCS})`);

/** "Major NPCs", "Enemies and allies", "Loot (GM only)" */
export const headsOthers = heading(`(?:\\p{L}+ )?(?:${NPCS}|${THE_REST})(?: and \\p{L}+| [gd]m only| secret| hidden)?`);

export const warnsOfSecrets = (text: string): boolean =>
  /\b(?:npcs|spoilers?|[gd]m only|do(?: not|n['’]t) (?:show|read))\b/i.test(text);
