import { readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { expect, test } from 'vitest';
import { cataloguePath, CATALOGUES, makeArgumentsType, readTexts } from '../../src/build/catalogues.ts';
import { HOLE, literalsIn, SOURCE_FILES, textOf } from './source.ts';

const texts = readTexts('en');
const ids = [...texts.keys()];
const idsInPage = [...textOf('index.html').matchAll(/\{\{(\w+\.[\w.]+)\}\}/g)].map(([, id]) => id);

/** A template such as `rules.${name}.summary` uses each id that has one word in place of each hole. */
function unusedAmong(candidates, strings) {
  const whole = new Set(strings);
  const patterns = strings
    .filter((text) => /^\w+\.[\w.\ufffc]+$/.test(text) && text.includes(HOLE))
    .map((text) => new RegExp(`^${text.replaceAll('.', '\\.').replaceAll(HOLE, '\\w+')}$`));
  return candidates.filter((id) => !whole.has(id) && !patterns.some((pattern) => pattern.test(id)));
}

const stringsIn = (code) => literalsIn(code).map(({ text }) => text);

test('every message compiles', () => {
  for (const id of ids) expect(() => compile(texts.get(id)), id).not.toThrow();
});

test.each([
  ['Hello', 'undefined'],
  ['{name} won', '{ name: Argument }'],
  ['{count} {count, plural, other {{how, select, other {x}}}}', '{ count: number; how: string }'],
])('the arguments of %j have the type %s', (text, type) => expect(makeArgumentsType(text)).toBe(type));

test('no id is given twice, in one catalogue or in two', () => {
  const files = CATALOGUES.map((catalogue) => readFileSync(cataloguePath('en', catalogue), 'utf8'));
  expect([...files.join('').matchAll(/^ {2}"([^"@]+)":/gm)].map(([, id]) => id)).toEqual(ids);
});

test('every message is used', () => {
  const strings = SOURCE_FILES.flatMap((path) => stringsIn(textOf(path)));
  expect(unusedAmong(ids, [...strings, ...idsInPage])).toEqual([]);
});

test('an id counts as used only where code names it or builds it', () => {
  const code = "say('a.one'); say(`b.${name}.tip`); say(`${any}.${thing}`); // 'a.two'";
  expect(unusedAmong(['a.one', 'a.two', 'b.x.tip', 'b.x'], stringsIn(code))).toEqual(['a.two', 'b.x']);
});

test('index.html names only messages that exist', () => {
  expect(idsInPage.filter((id) => !ids.includes(id))).toEqual([]);
});
