import { expect, test } from 'vitest';
import { fingerprintOf, markOf, parseHomework } from '../../src/links/homework.ts';
import { nameOf, parseFragment } from '../../src/links/invitation.ts';
import { FIRST_TRY, jsonOf, NINO, SECOND_TRY, SOL, SPANISH, WEEK } from './fixtures.ts';

const first = jsonOf('30f3371/links.json');
const second = jsonOf('3ba813d/links.json');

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
  expect([second.spoken, second.rally].map((link) => nameOf(parseFragment(link)))).toEqual([
    'fq460h',
    '18jfu5k',
  ]);
});

test('a result of 3ba813d gives every outcome, and still belongs to its list', () => {
  expect([second.result, second.secondTry].map((link) => parseHomework(link))).toEqual([
    FIRST_TRY,
    SECOND_TRY,
  ]);
  expect([fingerprintOf(WEEK), markOf('Week 3')]).toEqual([FIRST_TRY.fingerprint, FIRST_TRY.mark]);
});
