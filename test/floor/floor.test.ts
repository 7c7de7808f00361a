import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { namesDeclaredIn, newNamesIn, newStylesIn, newSyntaxIn, parseScript } from './floor.ts';

/** What an older browser does without, and why that is harmless. */
const ALLOWED = {
  fontWidth: 'This is p5’s own function, not the CSS property.',
  red: 'This is p5’s own function.',
  green: 'This is p5’s own function.',
  blue: 'This is p5’s own function.',
  ClipboardItem: 'Without it, the text is copied plainly.',
  share: 'It is offered only where it exists.',
  fullscreenEnabled: 'Without it, there is no button for the full screen.',
  fullscreenElement: 'Only that button uses it.',
  requestFullscreen: 'Only that button uses it.',
  exitFullscreen: 'Only that button uses it.',
  'cursor: pointer': 'A touch screen has no cursor.',
  'cursor: default': 'A touch screen has no cursor.',
  'field-sizing': 'It only puts off fetching some fonts.',
  'forced-colors': 'Safari has no such mode.',
  'forced-color-adjust': 'Safari has no such mode.',
  hyphens: 'The build adds the prefix.',
  resize: 'The text box keeps its size.',
  'overscroll-behavior': 'The page behind the pane does not scroll.',
  'scrollbar-width': "The system's scroll bar is shown.",
  'scrollbar-color': "The system's scroll bar is shown.",
  ':selection': "The system's colours are shown.",
  '-webkit-tap-highlight-color': 'A browser without it has no such highlight.',
  'text-size-adjust': 'The build adds the prefix.',
  '@page': "A worksheet has the browser's own margins.",
};

const filesOf = (ending) =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending) && !/^(build|cli)\b/.test(path))
    .map((path) => [path, readFileSync(`src/${path}`, 'utf8')]);

it('scripts and styles use nothing past the floor but what is allowed', () => {
  const scripts = filesOf('.ts').map(([path, code]) => [path, parseScript(path, code)]);
  const declared = new Set(scripts.flatMap(([, nodes]) => namesDeclaredIn(nodes)));
  const uses = [
    ...scripts.map(([path, nodes]) => [path, [...newSyntaxIn(nodes), ...newNamesIn(nodes, declared)]]),
    ...filesOf('.css').map(([path, code]) => [path, newStylesIn(code)]),
  ].flatMap(([path, names]) => [...new Set(names)].map((name) => ({ path, name })));
  expect(uses.filter(({ name }) => !(name in ALLOWED)).map(({ path, name }) => [path, name])).toEqual([]);
  expect(Object.keys(ALLOWED).filter((allowed) => !uses.some(({ name }) => name === allowed))).toEqual([]);
});

it.each([
  ['a.toSorted()', 'toSorted'],
  ['a.with(0, 1)', 'with'],
  ['a.isSubsetOf(b)', 'isSubsetOf'],
  ['a.requestSubmit()', 'requestSubmit'],
  ['a.roundRect()', 'roundRect'],
  ['Object.groupBy(a, b)', 'groupBy'],
  ['URL.parse(a)', 'parse'],
  ['AbortSignal.any(a)', 'any'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['/(?<=a)b/', 'lookbehind'],
  ['new RegExp(`(?<!${a})`)', 'lookbehind'],
  ['/a/v', 'v flag'],
  ['class A { static {} }', 'static block'],
])('finds %s', (code, name) => {
  const nodes = parseScript('sample.ts', code);
  expect([...newSyntaxIn(nodes), ...newNamesIn(nodes)]).toEqual([name]);
});

it.each([
  ['a { color: light-dark(red, blue) }', 'light-dark()'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { b { top: 0 } }', 'nesting'],
  ['a { top: 1cqw }', 'cqw'],
  ['a { text-wrap: balance }', 'text-wrap'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a:user-invalid {}', ':user-invalid'],
  ['@container (width) {}', '@container'],
])('finds %s', (code, name) => expect(newStylesIn(code)).toEqual([name]));
