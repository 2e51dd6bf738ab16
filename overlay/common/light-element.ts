import { LitElement } from 'lit';

/** Draws into the page itself, so that one style sheet and one disabled fieldset reach everything. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
