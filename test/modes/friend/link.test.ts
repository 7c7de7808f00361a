import fc from 'fast-check';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { checkEntry } from '../../../src/game/clues/clue.ts';
import { LANGUAGES } from '../../../src/index.ts';
import { linkId, makeFragment, parseFragment } from '../../../src/modes/friend/link.ts';
import { scramble, unscramble } from '../../../src/platform/scramble.ts';
import { seeded } from '../../play.ts';

const SECRET = {
  options: { rules: 'classic', language: 'es', lives: 6 },
  cluesShown: false,
  name: null,
  entries: [{ word: 'mañana', clue: 'Not today' }],
};
const sealed = (value) => `v1x${scramble(deflateSync(strToU8(JSON.stringify(value))))}`;

test('a list with spelling is version 3, and each task makes another link', () => {
  const list = { ...SECRET, name: 'Time' };
  const fragments = ['guess', 'both', 'spell'].map((task) => makeFragment({ ...list, task }));
  expect(fragments.map((fragment) => fragment.slice(0, 3))).toEqual(['v2x', 'v3x', 'v3x']);
  expect(fragments[0]).toBe(makeFragment(list));
  const opened = fragments.map(parseFragment);
  expect(opened).toEqual([list, { ...list, task: 'both' }, { ...list, task: 'spell' }]);
  expect(new Set(opened.map(linkId)).size).toBe(3);
});

test('any list comes back whole, from letters and digits alone', () => {
  const text = fc.string({ unit: 'binary', minLength: 1 });
  const options = fc.record({
    rules: fc.constant('phrase'),
    language: fc.constantFrom(...Object.keys(LANGUAGES)),
    lives: fc.integer({ min: 3, max: 12 }),
  });
  const entry = fc
    .record({ word: text, clue: text, literal: fc.constant(true) }, { requiredKeys: ['word'] })
    .filter((candidate) => checkEntry(candidate, { rules: 'phrase', language: 'en' }) === null);
  fc.assert(
    fc.property(
      fc.record({
        options,
        cluesShown: fc.boolean(),
        name: text,
        entries: fc.array(entry, { minLength: 1 }),
      }),
      (shared) => {
        const fragment = makeFragment(shared);
        expect(fragment).toMatch(/^v2x[0-9A-Za-z]+$/);
        expect(parseFragment(fragment)).toEqual(shared);
      },
    ),
  );
});

test('a version 1 link keeps opening', () => {
  expect(
    parseFragment('v1xP6rDZZIUvFd1QHblIG72JMOZEGMGtrybQr24LKqN0IlBkhLU39Iu0I55zLsT4DGu4cwVgGPxHoY2BqCxtBCA'),
  ).toEqual(SECRET);
});

test('a list is judged by what will be guessed', () => {
  const list = { ...SECRET, options: { ...SECRET.options, rules: 'nine' }, name: 'Pets' };
  const opened = (entry) => parseFragment(makeFragment({ ...list, entries: [entry] }));
  expect(opened({ word: 'cat (n.)' }).entries).toEqual([{ word: 'cat (n.)' }]);
  expect(opened({ word: 'cat (n.)', literal: true })).toBe('damaged');
});

/** What anyone can get from a link's digits: blocks of seven in base 62, then drop the checksum. */
function bytesBehind(digits) {
  const alphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  const bytes = digits.match(/.{1,7}/g).flatMap((block) => {
    const value = [...block].reduceRight((sum, digit) => sum * 62 + alphabet.indexOf(digit), 0);
    const length = Math.floor((block.length * 5) / 7);
    return Array.from({ length }, (_, index) => Math.floor(value / 256 ** index) % 256);
  });
  return Uint8Array.from(bytes.slice(4));
}

function unpacked(bytes) {
  try {
    return strFromU8(inflateSync(bytes));
  } catch {
    return '';
  }
}

test('decoding and unpacking a link does not show the secret', () => {
  const digits = makeFragment({ ...SECRET, entries: [{ word: 'elephant' }] }).slice(3);
  const [masked, plain] = [bytesBehind(digits), unscramble(digits)];
  expect(unpacked(plain)).toContain('elephant');
  expect(masked).toHaveLength(plain.length);
  expect(unpacked(masked)).not.toContain('elephant');
  expect(masked.filter((byte, index) => byte === plain[index]).length).toBeLessThan(plain.length / 10);
});

test('every cut, and every changed character, is noticed', () => {
  const fragment = makeFragment(SECRET);
  for (let at = 3; at < fragment.length; at++) {
    expect(parseFragment(fragment.slice(0, at))).toBe('damaged');
    for (const other of [...'0aZ9q'].filter((character) => character !== fragment[at])) {
      expect(parseFragment(fragment.slice(0, at) + other + fragment.slice(at + 1))).toBe('damaged');
    }
  }
});

test.each([
  ['a newer version', 'v4xABC', 'newer'],
  ['too many characters', `v1x${'a'.repeat(40_000)}`, 'oversized'],
  ['too much once unpacked', sealed('a'.repeat(5e6)), 'oversized'],
  ['unknown rules', sealed(['ten', 'en', 6, true, null, [['cat']]]), 'damaged'],
  ['an unplayable secret', sealed(['nine', 'en', 6, true, null, [['apple']]]), 'damaged'],
  ['a typed secret with a note', sealed(['nine', 'en', 6, true, null, [['cat (n)']]]), 'damaged'],
  ['no secret', sealed(['nine', 'en', 6, true, 'Empty', []]), 'damaged'],
])('%s is refused', (_, fragment, problem) => {
  expect(parseFragment(fragment)).toBe(problem);
});

test('arbitrary text and bytes are refused without a crash', () => {
  const wellSealed = fc.uint8Array().map((bytes) => `v1x${scramble(bytes)}`);
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), wellSealed), (fragment) => {
      expect(parseFragment(fragment)).toBe('damaged');
    }),
  );
});

test('no link is made that could not be opened', () => {
  const random = seeded(1);
  const entries = Array.from({ length: 5000 }, () => ({ word: `a${random().toString(36).slice(2)}` }));
  expect(makeFragment({ ...SECRET, name: 'Long', entries })).toBeNull();
});

test('scrambling any bytes can be undone', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(unscramble(scramble(bytes))).toEqual(bytes);
    }),
  );
});
