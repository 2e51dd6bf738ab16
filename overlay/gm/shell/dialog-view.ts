import type { TemplateResult } from 'lit';

export interface Dialog {
  title: string;
  body: TemplateResult;
  wide?: boolean;
  /** Called however it goes away. */
  closed?(): void;
}
