import { expect, test } from 'vitest';
import { giveUp, takeAdvice, view } from '../../src/index.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { describeRound } from '../../src/play/result.ts';
import { play, seen } from '../play.ts';

test('a result tells the story without a letter of it', () => {
  expect(describeRound(seen({}, 'apple', 'e', 'z', 'apple'), inEnglish, {}, null)).toBe(
    'Hushword · Classic\nSolved in 3 guesses\n🟩⬛🟩',
  );
  expect(
    describeRound(
      view(giveUp(takeAdvice(play({ rules: 'phrase' }, 'abc', 'axx'), 'Try'))),
      inEnglish,
      {},
      null,
    ),
  ).toBe('Hushword · Phrase\nNot solved after 1 guess, with 1 hint\n🟨');
});
