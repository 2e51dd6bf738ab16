import { html, type TemplateResult } from 'lit';
import { signed } from '../../../shared/engine/text/phrasing.ts';
import type { PanelActionId } from '../../../shared/protocol/keys.ts';
import { mayRepeat } from '../../common/press-guard.ts';
import { keyCap } from '../shell/element.ts';
import type { Hand } from '../shell/hand.ts';
import { openGroupRoll } from './group-roll.ts';

/** How the next roll is made. */
export function extrasBar(hand: Hand): TemplateResult {
  const key = (id: PanelActionId): unknown => keyCap(hand.keyOf(id));
  const nudge = (by: number) => (event: Event) => {
    mayRepeat(event);
    hand.nudge(by);
  };
  return html`<div class="buttons small extras" role="group" aria-label="Next roll">
    <span class="stepper" ?data-set=${hand.modifier !== 0}>
      <button class="quiet" aria-label="Next roll −1" @click=${nudge(-1)}>${key('panel-minus') || '−'}</button>
      <output aria-label="Modifier">${hand.modifier === 0 ? 'Modifier' : signed(hand.modifier)}</output>
      <button class="quiet" aria-label="Next roll +1" @click=${nudge(1)}>${key('panel-plus') || '+'}</button>
    </span>
    <button
      class="quiet"
      aria-pressed=${hand.secret}
      title="Only you see the next roll"
      @click=${() => hand.toggleSecret()}
    >
      Secret ${key('panel-secret')}
    </button>
    <button
      class="quiet"
      aria-pressed=${hand.realDice}
      title="Every roll asks what your dice show"
      @click=${() => hand.toggleRealDice()}
    >
      Real dice ${key('panel-real-dice')}
    </button>
    <button class="quiet" @click=${() => openGroupRoll(hand)}>Group roll… ${key('panel-group')}</button>
  </div>`;
}
