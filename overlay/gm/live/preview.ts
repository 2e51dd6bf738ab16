import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LightElement } from '../../common/light-element.ts';

const STREAM_WIDTH = 1920;

/** The overlay as the stream has it, scaled to fit. */
@customElement('tc-preview')
export class Preview extends LightElement {
  @state() private scale = 0;
  private readonly observer = new ResizeObserver(() => (this.scale = this.clientWidth / STREAM_WIDTH));

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override render(): unknown {
    return html`<iframe
      title="Preview of the stream"
      src="/overlay/?preview"
      inert
      style="transform:scale(${this.scale})"
    ></iframe>`;
  }
}
