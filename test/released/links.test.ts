import { expect, test } from 'vitest';
import { fingerprintWords, hashName, parseHomework } from '../../src/classroom/results/link.ts';
import { findHomework } from '../../src/classroom/results/linksInText.ts';
import { linkId, parseFragment } from '../../src/modes/friend/link.ts';
import {
  CLASS,
  FIRST_TRY,
  jsonOf,
  NINO,
  SECOND_TRY,
  SOL,
  SPANISH,
  textOf,
  UNKNOWN_LIST,
  WEEK,
} from './fixtures.ts';

const first = jsonOf('30f3371/links.json');
const second = jsonOf('3ba813d/links.json');
const third = jsonOf('96d1982/links.json');

const single = { options: SPANISH, cluesShown: true, name: null };
const list = { options: SPANISH, cluesShown: true, name: 'Week 3', entries: [NINO, SOL] };
const secret = {
  ...single,
  options: { rules: 'phrase', language: 'fr', lives: 9 },
  entries: [{ word: 'à bientôt !' }],
};
const clue = {
  options: { rules: 'nine', language: 'de', lives: 5 },
  cluesShown: false,
  name: null,
  entries: [{ word: 'Bär', clue: 'Er mag Honig' }],
};

test.each(Object.entries({ secret, clue, list }))('a link of 30f3371 opens: %s', (kind, shared) => {
  expect(parseFragment(first[kind])).toEqual(shared);
});

test.each(
  Object.entries({
    secret,
    clue,
    list,
    literal: { ...list, entries: WEEK },
    scene: { ...single, entries: [{ word: 'globo' }], scene: 'balloons' },
    spoken: { ...list, entries: WEEK, cluesShown: false, scene: 'balloons', isSpoken: true },
    rally: { ...single, entries: [{ word: 'luna' }], rally: ['Ana', 'Ben', 3, 2, 7] },
  }),
)('a link of 3ba813d opens: %s', (kind, shared) => {
  expect(parseFragment(second[kind])).toEqual({ scene: 'gallows', ...shared });
});

test('a link keeps the name by which its saved game is found', () => {
  expect([second.spoken, second.rally].map((link) => linkId(parseFragment(link)))).toEqual([
    'fq460h',
    '18jfu5k',
  ]);
});

test('a result of 3ba813d gives every outcome, and still belongs to its list', () => {
  expect([second.result, second.secondTry].map((link) => parseHomework(link))).toEqual([
    FIRST_TRY,
    SECOND_TRY,
  ]);
  expect([fingerprintWords(WEEK), hashName('Week 3')]).toEqual([FIRST_TRY.fingerprint, FIRST_TRY.mark]);
});

const week = { ...list, entries: WEEK };
const spoken = { ...week, cluesShown: false, isSpoken: true };

test.each([
  ['secret', '1l9coz5', { ...secret, scene: 'gallows', sending: 'my2rf6o0secret' }],
  ['from', '19tx6ui', { ...clue, from: 'Zoë', sending: 'my2rf6o00from0' }],
  [
    'rally',
    '1hhgxzo',
    { ...single, entries: [{ word: 'luna' }], rally: ['Ana', 'Ben', 3, 2, 7], sending: 'my2rf6o00rally' },
  ],
  ['list', '1up2x9m', list],
  ['unnamed', '3l1b8z', { ...list, name: '' }],
  ['literal', '17qsm3q', week],
  ['spoken', 'fq460h', spoken],
  ['both', '7z6hpw', { ...week, task: 'both' }],
  ['spell', '1kbbsgo', { ...spoken, task: 'spell' }],
])('a link of 96d1982 opens, and keeps its name: %s', (kind, id, shared) => {
  const opened = parseFragment(third[kind]);
  expect([opened, linkId(opened)]).toEqual([{ scene: 'balloons', ...shared }, id]);
});

test.each(Object.entries({ ...CLASS, unknownList: UNKNOWN_LIST }))(
  'a result of 96d1982 gives every outcome: %s',
  (kind, result) => {
    expect(parseHomework(third[kind])).toEqual(result);
  },
);

test.each([
  ['link', `https://example.org/hushword/#${third.class}`],
  ['file', textOf('96d1982/results.txt')],
])('a class’s %s of 96d1982 gives every result', (_, text) => {
  expect(findHomework(text)).toEqual(Object.values(CLASS));
});
