import { defineControl, type Control } from '../engine/command.ts';
import { textParam } from '../engine/params.ts';

export const PRESS = defineControl({
  name: 'press',
  title: 'Press',
  help: 'Does what a hotkey or deck button does, by its id.',
  group: 'Show',
  who: 'gm',
  alone: true,
  params: { action: { ...textParam('Action'), usage: 'ACTION' } },
});

export const KEY_CONTROLS: readonly Control[] = [PRESS];
