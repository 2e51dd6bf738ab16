import { ContextConsumer } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { keyLabel } from '../../../shared/protocol/key-names.ts';
import type { GmCharacter } from '../../../shared/engine/views/audiences.ts';
import type { DeskView } from '../../../shared/protocol/desk.ts';
import type { KeysStatus } from '../../../shared/protocol/keys.ts';
import { DeskElement } from '../desk.ts';
import { panelContext, type PanelState } from './panel-state.ts';

export const keyCap = (key: string | undefined): TemplateResult | '' =>
  key === undefined ? '' : html`<kbd>${keyLabel(key)}</kbd>`;

function known<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The shell draws its parts only once the table is known');
  return value;
}

/** A part that plays the table: it also knows the GM's keys and what they are in the middle of. */
export class TableElement extends DeskElement {
  private readonly panelConsumer = new ContextConsumer(this, { context: panelContext });

  protected get panel(): PanelState {
    return known(this.panelConsumer.value);
  }

  protected get table(): DeskView {
    return known(this.desk.sections.table);
  }

  protected get keys(): KeysStatus {
    return known(this.desk.sections.keys);
  }

  protected get picked(): GmCharacter | undefined {
    return this.table.characters.find(({ id }) => id === this.table.picked);
  }

  protected keyFor(actionId: string | undefined): TemplateResult | '' {
    return keyCap(this.panel.keyOf(actionId));
  }

  /** A click is refused if the table has moved on from what the GM was looking at. */
  protected async send(text: string): Promise<boolean> {
    return (await this.desk.command(text, { seq: this.table.seq })).ok;
  }

  /** Signing out empties the sections a moment before the shell takes its parts away. */
  protected override shouldUpdate(): boolean {
    return this.desk.sections.table !== undefined;
  }
}
