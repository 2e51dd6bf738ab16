import { html, nothing, type TemplateResult } from 'lit';
import type { PartyLine, PartyPreview } from '../../../shared/views/party.ts';

const renderLine = ({ name, isNew, facts }: PartyLine): TemplateResult =>
  html`<li>
    <p class="row">
      <strong>${name}</strong>
      <span class="badge" data-tone=${isNew ? 'good' : 'neutral'}>${isNew ? 'New' : 'Update'}</span>
    </p>
    <dl>
      ${facts.map(
        ({ label, value }) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </li>`;

const renderRemarks = (title: string, remarks: readonly string[]): TemplateResult | typeof nothing =>
  remarks.length === 0
    ? nothing
    : html`<h4>${title}</h4>
        <ul class="party-remarks">
          ${remarks.map((remark) => html`<li>${remark}</li>`)}
        </ul>`;

export const renderPreview = ({ characters, notes, leftOut }: PartyPreview): TemplateResult =>
  html`<h4>Understood</h4>
    <ul class="plain party-lines">
      ${characters.map(renderLine)}
    </ul>
    ${renderRemarks('Worth a look', notes)} ${renderRemarks('Left out', leftOut)}`;
