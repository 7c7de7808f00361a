import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveUp, LANGUAGES, newGame, RULES, submit, uncoverLetter, view } from '../../src/index.ts';
import { play } from '../play.ts';

const options = fc.record({
  rules: fc.constantFrom(...RULES),
  language: fc.constantFrom(...Object.keys(LANGUAGES)),
  lives: fc.integer({ min: 3, max: 12 }),
});
const from = (alphabet, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength });
const text = fc.oneof(
  { weight: 4, arbitrary: from('abcdefgh', 1, 1) },
  from('abé ß1', 0, 4),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('\ud800', '\u0301', 'ﷺ', '\r\n'),
);

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function everyStep(check, settings) {
  fc.assert(
    fc.property(options, fc.array(text, { maxLength: 30, size: 'max' }), (chosen, texts) => {
      let game = newGame(chosen);
      for (const typed of texts) {
        const before = frozen(game);
        game = submit(before, typed);
        check(before, game, typed);
      }
    }),
    settings,
  );
}

test('no sequence of submits throws, mutates a game or makes one that JSON would change', () => {
  everyStep((_, game) => expect(JSON.parse(JSON.stringify(game))).toEqual(game));
});

test('the secret and the outcome appear in stage 2, and only there', () => {
  everyStep((_, game) => {
    const { stage, secret, outcome, slots, remaining } = view(game);
    expect([secret !== null, outcome !== null]).toEqual([stage === 2, stage === 2]);
    expect(slots.includes(null)).toBe(stage === 1);
    expect(remaining ?? 0).toBeGreaterThanOrEqual(0);
  });
});

test('nothing changes a finished round: Enter only starts a new one', () => {
  // Few sequences finish a round, so the quick run needs as many as the long one.
  let finished = 0;
  everyStep(
    (before, game) => {
      if (view(before).stage !== 2) return;
      finished++;
      expect(game).toEqual(newGame(before.options));
      expect([giveUp(before), uncoverLetter(before)]).toEqual([before, before]);
    },
    { numRuns: 200 },
  );
  expect(finished).toBeGreaterThan(20);
});

test('two secrets that differ only in unguessed letters give the same view', () => {
  const secret = fc.shuffledSubarray([...'abcdx'], { minLength: 5 }).map((letters) => letters.join(''));
  const guesses = fc.array(fc.oneof(from('abcdef', 1, 1), from('abcdef ', 0, 6)), { maxLength: 8 });
  fc.assert(
    fc.property(options, secret, guesses, (chosen, word, texts) => {
      let [first, second] = [play(chosen, word), play(chosen, word.replace('x', 'q'))];
      for (const typed of texts) {
        if (view(first).stage !== 1) return;
        expect(view(second)).toEqual(view(first));
        [first, second] = [submit(first, typed), submit(second, typed)];
      }
    }),
  );
});
