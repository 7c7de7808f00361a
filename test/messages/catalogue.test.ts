import compile from 'icu-minify/compile';
import { expect, test } from 'vitest';
import { textsOf } from '../../src/build/catalogues.ts';
import { typesOf } from '../../src/build/messageTypes.ts';
import { HOLE, literalsIn, SOURCE_FILES, textOf } from './source.ts';

const CATALOGUE = textOf('src/messages/en.json');
const texts = JSON.parse(CATALOGUE);
const ids = Object.keys(texts).filter((id) => !id.startsWith('@'));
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
  for (const id of ids) expect(() => compile(texts[id]), id).not.toThrow();
});

test('the types of the arguments are those of the English: `npm run messages` writes them', () => {
  expect(textOf('src/messages/arguments.ts')).toBe(typesOf(textsOf('en')));
});

test('no id is given twice', () => {
  const written = [...CATALOGUE.matchAll(/^ {2}"([^"]+)":/gm)].map(([, id]) => id);
  expect(written).toEqual(Object.keys(texts));
});

test('every message is used', () => {
  const strings = SOURCE_FILES.filter((path) => !path.endsWith('/messages/arguments.ts')).flatMap((path) =>
    stringsIn(textOf(path)),
  );
  expect(unusedAmong(ids, [...strings, ...idsInPage])).toEqual([]);
});

test('an id counts as used only where code names it or builds it', () => {
  const code = "say('a.one'); say(`b.${name}.tip`); say(`${any}.${thing}`); // 'a.two'";
  expect(unusedAmong(['a.one', 'a.two', 'b.x.tip', 'b.x'], stringsIn(code))).toEqual(['a.two', 'b.x']);
});

test('index.html names only messages that exist', () => {
  expect(idsInPage.filter((id) => !ids.includes(id))).toEqual([]);
});
