import { createHash } from 'node:crypto';
import type { Action } from '../../shared/views/desk.ts';

/** The actions as the script knows them. The stamp changes whenever they do. */
export type HotkeyList = { stamp: string; actions: { id: string; label: string }[] };

export function hotkeyListOf(all: readonly Action[]): HotkeyList {
  // OBS draws labels as rich text when they look like it.
  const actions = all.map(({ id, label }) => ({ id, label: label.replaceAll('<', '‹').replaceAll('>', '›') }));
  return { stamp: createHash('sha256').update(JSON.stringify(actions)).digest('hex').slice(0, 12), actions };
}

/** Anything but plain letters is written by its byte's number, so that no label can become code. */
function luaString(text: string): string {
  const letters = [...Buffer.from(text)].map((byte) => {
    const letter = String.fromCharCode(byte);
    return /[\w ,.:()+-]/.test(letter) ? letter : `\\${String(byte).padStart(3, '0')}`;
  });
  return `"${letters.join('')}"`;
}

export async function scriptFor({ stamp, actions }: HotkeyList): Promise<string> {
  const { default: template } = await import('./hotkeys.lua?raw');
  const rows = actions.map(({ id, label }) => `  { id = ${luaString(id)}, label = ${luaString(label)} },\n`);
  return template.replace('--[[ACTIONS]] nil', () => `{ stamp = "${stamp}", actions = {\n${rows.join('')}} }`);
}
