const MODIFIERS = ['Control', 'Alt', 'Meta', 'Shift'] as const;
const NAMED = /^(?:F(?:[1-9]|1\d|2[0-4])|Home|End|PageUp|PageDown|Insert|Delete|Backspace|Pause)$/;

/** The part of a keyboard event that says which key it was. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
}

function partsOf(key: string): { modifiers: string[]; main: string } {
  const modifiers = key.split(/\b\+/);
  return { main: modifiers.pop() ?? '', modifiers };
}

/** One spelling for each key, so that keys compare as text. Tab, Enter, Space, Escape and the arrows have none. */
export function canonicalKey(key: string): string | undefined {
  const { modifiers, main } = partsOf(key);
  const plain = main.replace(/^(?:Digit|Key)(?=.$)/, '');
  const known = MODIFIERS.filter((modifier) => modifiers.includes(modifier));
  if (known.length !== modifiers.length) return undefined;
  if (NAMED.test(plain)) return [...known, plain].join('+');
  if (/^[\p{L}\d]$/u.test(plain)) return [...known, plain.toLowerCase()].join('+');
  // Whether a symbol needs Shift depends on the keyboard, so Shift is no part of its name.
  return /^[\p{P}\p{S}]$/u.test(plain) ? [...known.filter((each) => each !== 'Shift'), plain].join('+') : undefined;
}

/**
 * Digits go by position, as do letters outside a to z, so that the default keys work on any layout. A slash that shares
 * a digit's key stays a slash.
 */
export function keyOfPress(press: KeyPress): string | undefined {
  const digit = /^Digit\d$/.test(press.code) && press.key !== '/';
  const byPosition = digit || (/^Key.$/.test(press.code) && /^(?![a-z])\p{L}$/iu.test(press.key));
  const held = { Control: press.ctrlKey, Alt: press.altKey, Meta: press.metaKey, Shift: press.shiftKey };
  const main = byPosition ? press.code : press.key.replace(/^=$/, '+');
  return canonicalKey([...MODIFIERS.filter((modifier) => held[modifier]), main].join('+'));
}

/** As printed on a button: `⇧1`, `Ctrl+K`. */
export function keyLabel(key: string): string {
  const { modifiers, main } = partsOf(canonicalKey(key) ?? key);
  const names: Record<string, string> = { Control: 'Ctrl+', Alt: 'Alt+', Meta: 'Cmd+', Shift: '⇧' };
  return modifiers.map((modifier) => names[modifier]).join('') + (main.length === 1 ? main.toUpperCase() : main);
}
