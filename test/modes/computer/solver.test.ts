import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildDictionary } from '../../../src/build/dictionary.ts';
import { newGame, RULES, submit, view } from '../../../src/index.ts';
import { thinkerFor } from '../../../src/modes/computer/solver/thinker.ts';
import { createGuesser, createThinker } from '../../../src/modes/computer/solver/index.ts';
import { play, seen } from '../../play.ts';
import { IS_LONG, runs, slow } from '../../seed.ts';

const FEW_WORDS = 'cat cot cut dog dig hen plant plane slant hello world the'.split(' ');

/** Plays to the end, and checks on the way that every guess is new and counts. */
function solve(guesser, options, secret) {
  let game = play(options, secret);
  const guesses = [];
  while (view(game).stage === 1) {
    expect(guesses.length).toBeLessThan(200 + secret.length * 12);
    guesses.push(guesser(view(game)));
    game = submit(game, guesses.at(-1));
  }
  expect([new Set(guesses).size, view(game).guessCount]).toEqual([guesses.length, guesses.length]);
  return { outcome: view(game).outcome, guesses };
}

test.each(RULES)('finds every word that it knows in %s', (rules) => {
  const guesser = createGuesser(FEW_WORDS);
  const playable = FEW_WORDS.filter((word) => seen({ rules }, word).stage === 1);
  expect(playable.filter((word) => solve(guesser, { rules }, word).outcome !== 'won')).toEqual([]);
});

test.each(RULES)('always ends %s, without repeating itself, whatever the secret and the list', (rules) => {
  const secrets = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'), minLength: 1, maxLength: 6 }),
    fc.string({ minLength: 1, maxLength: 8 }),
    fc.constantFrom('_#_~', "it's 4 me", 'Café', ...(rules === 'phrase' ? [] : ['猫', 'שלום', 'aж'])),
  );
  fc.assert(
    fc.property(fc.subarray(FEW_WORDS), secrets, (words, secret) => {
      fc.pre(seen({ rules }, secret).stage === 1);
      const { outcome } = solve(createGuesser(words), { rules }, secret);
      expect(rules === 'phrase' ? ['won'] : ['won', 'lost']).toContain(outcome);
    }),
    runs(rules === 'phrase' ? 12 : 100),
  );
});

test.runIf(IS_LONG)('deduces a phrase too long to imagine', () => {
  const secret = 'The quick brown fox jumps over the lazy dog, and then 2 more!';
  expect(solve(createGuesser([]), { rules: 'phrase' }, secret).outcome).toBe('won');
});

test('looks ahead where the commonest letter loses', () => {
  // With one life, A is in the most words but tells only two kinds apart; X tells all of its three apart.
  const words = ['aab', 'aac', 'aad', 'aae', 'xyz', 'yxz', 'yzx'];
  const lastLife = seen({ lives: 3 }, 'xyz', 'm', 'n');
  expect('xyz').toContain(createGuesser(words)(lastLife));
});

test('prefers familiar words', () => {
  const start = seen({}, 'cat', 'c', 't');
  expect(
    [
      [9, 1],
      [1, 9],
    ].map((weights) => createGuesser(['cat', 'cot'], { weights })(start)),
  ).toEqual(['a', 'o']);
  expect(() => createGuesser(['cat'], { weights: [] })).toThrow('one weight for each word');
});

test('plays with another language’s list', () => {
  expect(
    solve(createGuesser(['Niño', 'nido', 'pequeño']), { language: 'es', lives: 3 }, 'niño').outcome,
  ).toBe('won');
  expect(
    solve(createGuesser(['ёжик', 'мышь']), { language: 'ru', rules: 'phrase' }, 'мышь').guesses.length,
  ).toBeLessThan(3);
});

test('has nothing to say outside stage 1', () => {
  expect(createGuesser(FEW_WORDS)(view(newGame()))).toBe('');
});

test('a thought gives its reason in true numbers', () => {
  const think = createThinker(['bat', 'cat', 'hat', 'dog']);
  expect(think(seen({}, 'cat'))).toMatchObject({ fitting: 4, containing: 3 });
  expect(think(seen({}, 'zebra'))).toMatchObject({ fitting: 0, containing: 0 });
});

test('never passes over a sure letter, or its only hope, for the sake of the wrong ones', () => {
  const shown = seen({}, 'wolf', 'w', 'l', 'f', 'x', 'y');
  expect(createGuesser(['wolf'], { avoid: ['xyo'] })(shown)).toBe('o');
  expect(createGuesser(['wolf', 'wulf'], { avoid: ['xyo', 'xyu'] })(shown)).toMatch(/[ou]/);
});

test('avoids the texts that it is told to, in guesses and in the row of wrong letters', () => {
  const { guesses: free } = solve(createGuesser(FEW_WORDS), { rules: 'phrase' }, 'plan');
  const banned = free[0].slice(0, 3);
  const { guesses } = solve(
    createGuesser(['zzzzzzzz', ...FEW_WORDS], { avoid: [banned] }),
    { rules: 'phrase' },
    'zzzz',
  );
  expect(guesses.filter((guess) => guess.includes(banned))).toEqual([]);
  expect(
    ['t', 'u'].map((letter) =>
      createGuesser(['tt', 'uu'], { avoid: [`xy${letter}`] })(seen({}, 'aa', 'x', 'y')),
    ),
  ).toEqual(['u', 't']);
});

describe('the page’s dictionary', () => {
  const dictionary = buildDictionary();
  const words = new Set(dictionary.levels.join(' ').split(' '));
  const think = thinkerFor(dictionary);
  const guesser = (shown) => think(shown).guess;
  const isRude = (guess) =>
    guess
      .split(/[^a-z]+/)
      .some((word) => !words.has(word) && dictionary.blocked.some((text) => word.includes(text)));

  test('leaves out unsuitable words, and keeps their harmless neighbours', () => {
    expect(
      'shit bitches orgasms molester pornographer sadistic lynching retarded'
        .split(' ')
        .filter((word) => words.has(word)),
    ).toEqual([]);
    expect(
      'class assess pudding cocktail therapist spiced hello pansy butter titles peer hives tested scatter'
        .split(' ')
        .filter((word) => !words.has(word)),
    ).toEqual([]);
  });

  test.each([
    ['classic', 'good morning'],
    ['classic', "don't worry"],
    ['classic', 'unscrubbable'],
    ['phrase', 'river'],
    ...slow(['phrase', 'hello world'], ['phrase', 'Hogwarts']),
  ])('wins %s against "%s", and says nothing rude', (rules, secret) => {
    const { outcome, guesses } = solve(guesser, { rules }, secret);
    expect(outcome).toBe('won');
    expect(guesses.length).toBeLessThan(30);
    expect(guesses.filter(isRude)).toEqual([]);
  });

  test('neither knows nor makes up an inflection of a blocked word', () => {
    const forms =
      'fannies pussies willies shagged fagged groping puking randier dumbest mulattoes cums chinamen';
    expect(forms.split(' ').filter((form) => !isRude(form))).toEqual([]);
  });

  const slowSecrets = [
    'blue tit',
    'sperm whale',
    'egg whites',
    'Nigerian',
    'fuck off',
    'bitches',
    'kkk',
    'oh, shit!',
  ];
  const secrets = ['Mick', 'shit', ...slow(...slowSecrets)];

  test.each(secrets)('finds the phrase "%s", and spells it out only as the answer', (secret) => {
    const { outcome, guesses } = solve(guesser, { rules: 'phrase' }, secret);
    expect(outcome).toBe('won');
    expect(guesses.length).toBeLessThan(/[,!]/.test(secret) ? 100 : 40);
    expect(guesses.slice(0, -1).filter(isRude)).toEqual([]);
  });

  test.each(['classic', 'nine'])('plays %s to the end against blocked words', (rules) => {
    const playable = secrets.filter((secret) => seen({ rules }, secret).stage === 1);
    expect(playable).toContain('Mick');
    for (const secret of playable) expect(solve(guesser, { rules }, secret).outcome).toMatch(/won|lost/);
  });
});
