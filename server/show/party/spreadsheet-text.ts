// A spreadsheet runs a cell that begins like a formula, and makes a number or a date of `007` or `1/2`.
// An apostrophe in front keeps it text.
const NEEDS_GUARD = /^'*(?:[=+\-@]|\d[\d ./:e-]*$)/i;

export const guardText = (text: string): string => (NEEDS_GUARD.test(text) ? `'${text}` : text);

export const unguardText = (text: string): string =>
  text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
