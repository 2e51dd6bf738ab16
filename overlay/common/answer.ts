import { quote } from '../../shared/engine/text/words.ts';
import type { OptionView, PromptView } from '../../shared/engine/views/scene.ts';
import { discardDrafts, Draft, type DraftValues } from './draft.ts';

/** An option as `!choose` takes it. Options come and go while a prompt is open, so their place is no name for them. */
export const optionWord = ({ id, value }: OptionView, typed: string | undefined = value): string =>
  typed === undefined ? id : `${id}=${quote(typed)}`;

/** What is ticked and typed for a prompt, wherever its options are shown. `owner` is whose prompts these are. */
export const answerDraft = <Values extends DraftValues = DraftValues>(
  owner: string | number | undefined,
  { id, kind, characterId }: PromptView,
): Draft<Values> => new Draft([owner, 'prompt', id, kind, characterId], {} as Values);

/** An answer ends with its prompt, since after a rehearsal or a restore another prompt takes the same id. */
export const discardClosedAnswers = (owner: string | number | undefined, open: readonly PromptView[]): void =>
  discardDrafts((name) => name[0] === owner && name[1] === 'prompt' && !open.some(({ id }) => id === name[2]));
