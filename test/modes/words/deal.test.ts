import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { dealWords } from '../../../src/modes/words/pick.ts';
import { LEVELS, parseWords } from '../../../src/modes/words/pool.ts';
import { OPTIONS } from '../../tab.ts';

const POOL = parseWords(
  '[Animals, easy]\ncat: a\ndog: b\nbee: c\n[Animals, hard]\nlynx: d\n[Food, easy]\njam: e\npie: f',
).map((word) => ({ ...word, level: LEVELS[word.rarity] }));
const deal = (count, used = [], rules = 'classic') =>
  dealWords(
    POOL,
    { options: { ...OPTIONS, rules }, level: 'easy', category: 'Animals' },
    count,
    used,
    () => 0,
  );
const wordsOf = ({ entries }) => entries.map(({ word }) => word);

test('the level widens before the category, and says so', () => {
  expect([wordsOf(deal(3)), deal(3).widened]).toEqual([['cat', 'dog', 'bee'], null]);
  expect(wordsOf(deal(4))).toContain('lynx');
  expect(inEnglish(deal(5).widened)).toContain('2 words are from another level or category');
});

test('only what the rules can play is dealt', () => {
  expect(wordsOf(deal(9, [], 'nine'))).toEqual(['cat', 'dog', 'lynx', 'jam', 'pie']);
});

test('no word comes again before all have come, and none twice in a match', () => {
  const check = (counts) => {
    let used = [];
    for (const count of counts) {
      const dealt = deal(count, used);
      const again = wordsOf(dealt).filter((word) => used.includes(word));
      expect(new Set(wordsOf(dealt)).size).toBe(count);
      expect(again).toEqual(used.slice(0, Math.max(0, count + used.length - POOL.length)));
      ({ used } = dealt);
    }
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 6 })), check), { seed: 1 });
});
