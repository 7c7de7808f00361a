import { expect, test } from 'vitest';
import { easiestFirst, parseWords, plainMisses } from '../../../src/modes/words/pool.ts';
import { pools } from './lists.ts';

test('the plain guesser calls the commonest letters first, and an accent is no new letter', () => {
  // It calls A, T, E, C, X.
  expect(plainMisses(['tea', 'été', 'cat', 'a a', 'axe', 'act'], 'fr')).toEqual([0, 1, 1, 0, 2, 1]);
});

test('of two words with the same letters, the less familiar is harder', () => {
  const words = parseWords('[Food, hard]\nlemon: a\n[Food, easy]\nmelon: b');
  expect(easiestFirst(words, 'en').map(({ word }) => word)).toEqual(['melon', 'lemon']);
});

test.each(Object.entries(pools))('in %s, each category is cut into thirds', (_, pool) => {
  for (const category of new Set(pool.map((word) => word.category))) {
    const sizes = ['easy', 'medium', 'hard'].map(
      (level) => pool.filter((word) => word.category === category && word.level === level).length,
    );
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  }
});
