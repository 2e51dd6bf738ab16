import { CONTROLS } from '../../../shared/engine/controls/index.ts';
import { CLEAR, PAUSE } from '../../../shared/engine/controls/table.ts';
import type { GmView } from '../../../shared/engine/views/audiences.ts';
import type { Form } from '../../../shared/engine/views/form.ts';
import { groupBy } from '../../common/group-by.ts';

/** Commands that have a better place in the panel than a form on the desk. */
const ELSEWHERE = new Set([
  ...'add set remove setting choose dismiss answered secret unveil as group untag help sheet odds'.split(' '),
  ...CONTROLS.filter(({ name }) => name !== CLEAR.name && name !== PAUSE.name).map(({ name }) => name),
]);

/** Its buttons are the steps of a scale, such as the levels of harm. */
export const isScale = ({ fields, buttons }: Form): boolean =>
  fields.some(({ input }) => input.type === 'number' && input.scale?.length === buttons.length);

/**
 * The groups with buttons, by how often a GM reaches for them: a scale, rolls, the GM's other commands, then what
 * characters do without dice, which their prompts offer as well. All else is the rest.
 */
export function arrange({ moves, commands }: Pick<GmView, 'moves' | 'commands'>): {
  groups: [string, Form[]][];
  rest: Form[];
} {
  const all = groupBy([...moves, ...commands.filter(({ name }) => !ELSEWHERE.has(name))], ({ group }) => group);
  const isPlay = (form: Form): boolean =>
    moves.includes(form) || (form.buttons.length > 0 && form.group !== PAUSE.group);
  const rank = (forms: Form[]): number =>
    forms.some(isScale) ? 0 : forms.some(({ rolls }) => rolls) ? 1 : forms.some((form) => moves.includes(form)) ? 3 : 2;
  const groups = all.filter(([, forms]) => forms.some(isPlay)).sort(([, one], [, other]) => rank(one) - rank(other));
  // The core's commands come last, and are the ones that every table uses.
  const others = all.filter((group) => !groups.includes(group)).reverse();
  return { groups, rest: others.flatMap(([, forms]) => forms) };
}
