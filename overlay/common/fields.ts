import { html, type TemplateResult } from 'lit';
import type { FormValues } from '../../shared/engine/views/form-command.ts';
import type { Field } from '../../shared/engine/views/form.ts';
import { checkbox, control, field } from './inputs.ts';

const isRequired = ({ optional, style }: Field): boolean => !optional && style !== 'pairs';

export const isComplete = (fields: readonly Field[], values: FormValues): boolean =>
  fields.every((each) => !isRequired(each) || values[each.name]);

const isOn = (given: FormValues[string]): boolean => Boolean(given) && given !== 'false' && given !== 'no';

/** The server's values as these controls would give them, so that a box ticked off and on again is no edit. */
export const asEdited = (fields: readonly Field[], values: FormValues): FormValues =>
  Object.fromEntries(
    fields.map(({ name, input }) => [name, input.type === 'flag' ? isOn(values[name]) || '' : values[name]]),
  );

function fieldControl(each: Field, given: FormValues[string], change: (value: string | true) => void): TemplateResult {
  const { label, input, style } = each;
  const value = typeof given === 'string' ? given : '';
  if (input.type !== 'flag' && style !== 'keyword') {
    const placeholder = style === 'pairs' ? 'key=value' : undefined;
    const required = isRequired(each);
    return field(label, control({ input, value, change, required, placeholder }));
  }
  const on = isOn(given);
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
