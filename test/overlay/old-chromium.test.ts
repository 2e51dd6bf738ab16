// OBS 29 and 30 embed Chromium 103. The bundler lowers some CSS, but not what is in templates or has no older form.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/client.ts';

const property = (names: string) => new RegExp(String.raw`(?:^|[{;"'\`])\s*(?:${names})\s*:`, 'm');

/** What it is, how to spot it, and a sample that must be caught. */
const TOO_NEW: [name: string, pattern: RegExp, sample: string][] = [
  ['single transforms', property('translate|rotate|scale'), 'a { scale: 2 }'],
  ['media ranges', /@media[^{]*[<>]/, '@media (width >= 600px) {}'],
  [':has()', /:has\(/, 'a:has(b) {}'],
  ['container queries', /@container|container-(?:type|name)\s*:|\dcq(?:[whib]|min|max)\b/, 'a { width: 5cqw }'],
  ['new viewport units', /\d[dsl]v(?:[whib]|min|max)\b/, 'a { height: 100dvh }'],
  ['line-height units', /\dr?lh\b/, 'a { height: 2lh }'],
  [
    'new colours',
    /\b(?:color-mix|(?:ok)?l(?:ch|ab)|light-dark|color)\(|\(from\s/,
    'a { color: color-mix(in srgb, red, blue) }',
  ],
  [
    'new maths',
    /:[^;{}]*(?<![\w.-])(?:a?(?:sin|cos|tan)|round|mod|pow|sqrt|abs)\(/,
    'a { top: calc(1px * sin(1deg)) }',
  ],
  ['linear() easing', /(?<![\w-])linear\(/, 'a { transition: top 1s linear(0, 1) }'],
  ['view transitions', /view-transition/, 'a { view-transition-name: b }'],
  [':nth-child(of)', /:nth-[\w-]+\([^)]* of /, 'a:nth-child(1 of .b) {}'],
  ['text-wrap', property('text-wrap(?:-\\w+)?|white-space-collapse|text-box(?:-\\w+)?'), 'a { text-wrap: balance }'],
  ['popovers', /:popover-open|<[a-z][^<>]*\spopover(?:target)?[\s=>]/, '<div popover>'],
  ['newer at-rules', /@(?:starting-style|scope|position-try)\b/, '@starting-style { a { top: 0 } }'],
  ['newer selectors', /:(?:user-(?:in)?valid|modal|dir\(|state\()|::details-content/, 'input:user-invalid {}'],
  ['subgrid', /\bsubgrid\b/, 'a { grid-template-columns: subgrid }'],
  ['unprefixed masks', property('mask(?:-\\w+)?'), 'a { mask-image: none }'],
  ['unprefixed text clipping', /(?<!-)background-clip\s*:\s*text/, 'a { background-clip: text }'],
  ['standard scrollbars', property('scrollbar-(?:width|color)'), 'a { scrollbar-width: thin }'],
  [
    'newer properties',
    property('paint-order|interpolate-size|field-sizing|transition-behavior|animation-timeline|anchor-name|line-clamp'),
    'a { field-sizing: content }',
  ],
];

function isNested(css: string) {
  const open: boolean[] = [];
  for (const [, prelude = '', brace] of css.matchAll(/([^{};]*)([{}])/g)) {
    if (brace === '}') open.pop();
    else if (open.includes(true)) return true;
    else open.push(!prelude.trim().startsWith('@'));
  }
  return false;
}

const withoutComments = (text: string) => text.replace(/\/\*[\s\S]*?\*\//g, '');

/** Each `${…}` becomes a digit, so that a unit after it is still seen. */
const withoutScript = (text: string): string =>
  /\$\{[^{}]*\}/.test(text) ? withoutScript(text.replace(/\$\{[^{}]*\}/g, '1')) : text;

/** Style sheets and blocks, style attributes, and the tags around them. */
function stylesIn(file: string, text: string) {
  if (file.endsWith('.css')) return { sheets: [withoutComments(text)], others: [] };
  const found = (pattern: RegExp) =>
    [...text.matchAll(pattern)].map(([, inside = '']) => withoutScript(withoutComments(inside)));
  return {
    sheets: [...found(/\bcss`([^`]*)`/g), ...found(/<style>([\s\S]*?)<\/style>/g)],
    others: [...found(/\bstyle="([^"]*)"/g), ...found(/\bstyle=\$\{`([^`]*)`/g), ...found(/(<[a-z][\w-]*\s[^<>]*>)/g)],
  };
}

function tooNewIn(file: string, text: string) {
  const { sheets, others } = stylesIn(file, text);
  const names = TOO_NEW.filter(([, pattern]) => [...sheets, ...others].some((css) => pattern.test(css))).map(
    ([name]) => name,
  );
  return sheets.some(isNested) ? [...names, 'nesting'] : names;
}

test('no page uses CSS that Chromium 103 lacks', () => {
  const folder = join(PROJECT, 'overlay');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(?:css|ts|html)$/.test(file),
  );
  expect(files.length).toBeGreaterThan(30);
  const faults = files.flatMap((file) =>
    tooNewIn(file, readFileSync(join(folder, file), 'utf8')).map((name) => `${file}: ${name}`),
  );
  expect(faults).toEqual([]);
});

test.each(TOO_NEW)('the check catches %s', (name, _pattern, sample) => {
  expect(tooNewIn('a.css', sample)).toEqual([name]);
});

test.each([
  ['a.css', 'a { color: red; & b { color: blue } }', 'nesting'],
  ['a.css', 'a { @media (min-width: 1px) { color: blue } }', 'nesting'],
  ['a.ts', 'static styles = css`a:has(b) { top: ${top}px }`;', ':has()'],
  ['a.ts', 'html`<p style="height: ${rows}dvh"></p>`', 'new viewport units'],
  ['a.ts', 'html`<p popover>Hello</p>`', 'popovers'],
  ['a.html', '<style>p { translate: 1px }</style>', 'single transforms'],
])('the check reads %s: %s', (file, text, name) => {
  expect(tooNewIn(file, text)).toEqual([name]);
});

test('the check lets the older forms through', () => {
  const css =
    '@media (min-width: 1px) { a > b { transform: scale(2); -webkit-mask-image: linear-gradient(red, blue) } }';
  expect(tooNewIn('a.css', `${css} /* :has() is too new */`)).toEqual([]);
});
