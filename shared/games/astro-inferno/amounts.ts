// `dam=+2` can only mean 2 on a new weapon. On an old one, two more may have been meant, and neither is guessed.
import { numberParam, type Param } from '../../engine/commands/params.ts';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal.ts';
import { hasSign } from '../../engine/text/words.ts';

interface Signed {
  signed: number;
  label: string;
}

type Plain<Value> = Value extends Signed ? number : Value;
type WithoutSigns<Typed> = { [Name in keyof Typed]: Plain<Typed[Name]> };

const isSigned = (value: unknown): value is Signed => typeof value === 'object' && value !== null && 'signed' in value;

export function amountParam(label: string, min: number, max: number): Param<number | Signed> {
  const number = numberParam(label, min, max);
  return {
    ...number,
    read(words, scope) {
      const value = number.read(words, scope);
      return !isRefusal(value) && hasSign(words[0].text) ? { signed: value, label } : value;
    },
  };
}

export function withoutSigns<Typed extends object>(typed: Typed, isNew: boolean): WithoutSigns<Typed> | Refusal {
  const unclear = isNew ? undefined : Object.values(typed).find(isSigned);
  if (unclear)
    return refuse('bad-argument', `${unclear.label} is set, not added to: give the new number, with no sign.`);
  const entries = Object.entries(typed as Record<string, unknown>).map(([name, value]) => [
    name,
    isSigned(value) ? value.signed : value,
  ]);
  return Object.fromEntries(entries) as WithoutSigns<Typed>;
}
