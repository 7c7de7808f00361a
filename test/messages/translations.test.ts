import { expect, test } from 'vitest';
import { faultsIn, missingFrom, textsOf, TRANSLATED } from '../../src/build/catalogues.ts';
import notes from '../../src/messages/en.json' with { type: 'json' };
import { createSay } from '../../src/messages/format.ts';

const english = textsOf('en');

test.each(['en', ...TRANSLATED])('the %s catalogue has the right arguments and plural forms', (language) => {
  expect(textsOf(language).size).toBeGreaterThan(400);
  expect(faultsIn(language, textsOf(language), english)).toEqual([]);
});

test('every message has a line of context for translators', () => {
  expect([...english.keys()].filter((id) => !notes[`@${id}`]?.description)).toEqual([]);
});

test.each([
  ['{count, plural, one {# życie} other {# żyć}}', /lacks the form "(few|many)"/],
  ['{count, plural, one {a} two {b} few {c} many {d} other {e}}', /no form "two"/],
  ['{liczba} żyć', /arguments/],
  ['{count', /Error/],
])('the check catches %s', (text, fault) => {
  expect(faultsIn('pl', new Map([['status.livesLeft', text]]), english).join()).toMatch(fault);
});

test('a missing message is listed, and said in English', () => {
  expect(
    missingFrom(
      new Map([['a', 'x']]),
      new Map([
        ['a', 'x'],
        ['b', 'y'],
      ]),
    ),
  ).toEqual(['b']);
  const say = createSay([
    { language: 'es', find: (id) => ({ a: 'sí' })[id] },
    { language: 'en', find: () => 'yes' },
  ]);
  expect([say({ id: 'a' }), say({ id: 'b' })]).toEqual(['sí', 'yes']);
});
