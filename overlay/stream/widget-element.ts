import { LitElement } from 'lit';

/** Draws straight into `<tc-overlay>`'s shadow root, so that one `tc-overlay::part(…)` reaches any part. */
export class WidgetElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
