import { html, type TemplateResult } from 'lit';
import type { FormValues } from '../../shared/engine/form-command.ts';
import type { Field } from '../../shared/views/form.ts';
import { checkbox, control, field } from './inputs.ts';

const isRequired = ({ optional, style }: Field): boolean => !optional && style !== 'pairs';

export const isComplete = (fields: readonly Field[], values: FormValues): boolean =>
  fields.every((each) => !isRequired(each) || values[each.name]);

function fieldControl(each: Field, given: FormValues[string], change: (value: string | true) => void): TemplateResult {
  const { label, input, style } = each;
  const value = typeof given === 'string' ? given : '';
  if (input.type !== 'flag' && style !== 'keyword') {
    const placeholder = style === 'pairs' ? 'key=value' : undefined;
    const required = isRequired(each);
    return field(label, control({ input, value, change, required, placeholder }));
  }
  const on = Boolean(given) && value !== 'false' && value !== 'no';
  const detail = (): TemplateResult =>
    control({ input, value, name: `${label}: which`, placeholder: 'Optional', change: (text) => change(text || true) });
  return html`<div class="field keyword">
    ${checkbox(label, on, (checked) => change(checked || ''))} ${on && input.type !== 'flag' ? detail() : ''}
  </div>`;
}

export const fieldControls = (
  fields: readonly Field[],
  values: FormValues,
  change: (values: FormValues) => void,
): TemplateResult[] =>
  fields.map((each) => fieldControl(each, values[each.name], (value) => change({ ...values, [each.name]: value })));
