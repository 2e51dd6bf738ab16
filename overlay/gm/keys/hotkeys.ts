import { keyOfPress } from '../../../shared/protocol/key-names.ts';
import type { PanelActionId } from '../../../shared/protocol/keys.ts';
import { isField, mayRepeat } from '../../common/press-guard.ts';
import { openGroupRoll } from '../live/group-roll.ts';
import type { PromptCard } from '../live/prompt.ts';
import type { Hand } from '../shell/hand.ts';
import { labelButtons } from './button-labels.ts';
import { openKeyList } from './key-list.ts';
import { press } from './press.ts';

const IN_PANEL: Readonly<Record<string, (hand: Hand) => void>> = {
  'panel-secret': (hand) => hand.toggleSecret(),
  'panel-real-dice': (hand) => hand.toggleRealDice(),
  'panel-plus': (hand) => hand.nudge(1),
  'panel-minus': (hand) => hand.nudge(-1),
  'panel-group': openGroupRoll,
  'panel-labels': labelButtons,
  'panel-command': () => document.querySelector<HTMLElement>('tc-command-bar input')?.focus(),
  'panel-help': openKeyList,
} satisfies Record<PanelActionId, (hand: Hand) => void>;

const STEPPERS: readonly string[] = ['panel-plus', 'panel-minus'] satisfies PanelActionId[];

function perform(hand: Hand, id: string): void {
  const option = /^option-(\d)$/.exec(id)?.[1];
  const prompt = document.querySelector<PromptCard>('tc-prompt[hot]');
  const inPanel = IN_PANEL[id];
  if (inPanel) inPanel(hand);
  // The card can ask for an option's value, which the server cannot.
  else if (option && prompt && hand.connection.link === 'live') prompt.choose(Number(option) - 1);
  else press(hand, id);
}

/** Every key press of the page ends here. None is a hotkey while the GM types, or while a dialog is open. */
export function onKey(event: KeyboardEvent, hand: Hand): void {
  if (event.defaultPrevented || event.isComposing || hand.dialog || document.querySelector('dialog[open]')) return;
  const [target] = event.composedPath();
  if (isField(target)) {
    if (event.key === 'Escape') target.blur();
    return;
  }
  if (event.key === 'Escape') return hand.dropExtras();
  const key = keyOfPress(event);
  const action = key && hand.actions.find((each) => each.key === key);
  if (!action) return;
  event.preventDefault();
  if (STEPPERS.includes(action.id)) mayRepeat(event);
  // A card's own button knows what was typed beside it, which the server does not.
  const button = document.querySelector<HTMLElement>(`[data-action='${action.id}']:enabled`);
  if (button) button.click();
  else perform(hand, action.id);
}
