import { describe, expect, test } from 'vitest';
import { giveUp, newGame, RULES, submit, view } from '../../src/index.ts';
import { play, seen } from '../play.ts';

/** A free guess changes the message and nothing else. */
function expectFree(game, guess, message) {
  expect(submit(game, guess)).toEqual({ ...game, message });
}

describe.each(RULES)('%s, like every rule set', (rules) => {
  test('moves through the three stages and keeps its options', () => {
    const options = { rules, language: 'es', lives: 4 };
    expect(seen(options)).toMatchObject({ stage: 0, message: '', slots: [], secret: null });
    expect(seen(options, 'A')).toMatchObject({ stage: 1, slots: [null], secret: null });
    expect(seen(options, 'A', 'a')).toMatchObject({ stage: 2, outcome: 'won', secret: 'A', guessCount: 1 });
    expect(seen(options, 'A', 'a').prompt).toBe('Press Enter to play again');
    expect(play(options, 'A', 'a', 'ignored')).toEqual(newGame(options));
  });

  test.each(['', ' \t\n', '\u200b\ufeff', '\u200d'])('refuses the empty secret %j', (secret) => {
    expect(seen({ rules }, secret)).toMatchObject({ stage: 0, message: expect.stringContaining('empty') });
  });

  test.each([121, 1_000_000])('refuses %i characters, with the limit', (length) => {
    expect(seen({ rules }, 'a'.repeat(length))).toMatchObject({
      stage: 0,
      message: expect.stringContaining('120'),
    });
  });

  test('refuses a letter under a million accents, and survives ten million spaces', () => {
    expect(seen({ rules }, `a${'\u0301'.repeat(1e6)}`).message).toContain('120');
    expect(seen({ rules }, `${' '.repeat(1e7)}a`).stage).toBe(1);
  });

  test('a megabyte guess is free, and names the limit', () => {
    expectFree(play({ rules }, 'cat'), 'a'.repeat(1e6), 'That is too long: the limit is 120 characters');
  });

  test('giving up loses and reveals, and does nothing in the other stages', () => {
    const lost = giveUp(play({ rules }, 'Cat'));
    expect(view(lost)).toMatchObject({
      stage: 2,
      outcome: 'lost',
      secret: 'Cat',
      board: 'CAT',
      guessCount: 0,
    });
    expect(lost.message).toMatch(/^You gave up\. .*cat/i);
    expect(giveUp(lost)).toBe(lost);
    expect(giveUp(newGame({ rules }))).toEqual(newGame({ rules }));
  });
});

describe('options', () => {
  test('default to six lives of English classic', () => {
    expect(view(newGame())).toMatchObject({ rules: 'classic', language: 'en', remaining: 6 });
  });

  test.each([
    [{ rules: 'ten' }, /rules "ten"/],
    [{ rules: 'constructor' }, /rules/],
    [{ language: 'xx' }, /language "xx"/],
    [{ language: 5 }, /language/],
    [{ lives: 2 }, /3 to 12/],
    [{ lives: 13 }, /3 to 12/],
    [{ lives: 4.5 }, /whole number/],
  ])('%j throws', (options, cause) => {
    expect(() => newGame(options)).toThrow(cause);
  });
});

describe('classic', () => {
  const apple = play({}, 'apple');

  test('prompts for a common noun', () => {
    expect(seen({}).prompt).toBe('Enter the word for the guesser');
    expect(seen({}).advice).toContain('common noun');
  });

  test('tidies the secret, and shows all but its letters from the start', () => {
    expect(seen({}, "  it's \t 4  me! ").board).toBe("__'_ 4 __!");
    expect(view(giveUp(play({}, '  Ice \n cream '))).secret).toBe('Ice cream');
  });

  test('takes 120 characters, however many code units they are', () => {
    expect(seen({}, `a${'👨‍👩‍👧‍👦'.repeat(119)}`).slots).toHaveLength(120);
  });

  test('needs a letter', () => {
    expect(seen({}, '12 3!')).toMatchObject({ stage: 0, message: expect.stringContaining('letter') });
  });

  test.each([
    ['p', "The letter P is in the secret word! There are 2 P's in the word.", '_PP__', 6, []],
    ['e', 'The letter E is in the secret word! There is 1 E in the word.', '____E', 6, []],
    [' e! ', 'The letter E is in the secret word! There is 1 E in the word.', '____E', 6, []],
    ['z', 'The letter Z is not in the secret word.', '_____', 5, ['Z']],
    ['mango', 'MANGO is not the secret word.', '_____', 5, []],
  ])('counts the guess %j', (guess, message, board, remaining, wrong) => {
    expect(view(submit(apple, guess))).toMatchObject({ message, board, remaining, wrong, guessCount: 1 });
  });

  test.each([
    ['Z', 'You already guessed this letter! Try again. Your previous guesses: E, Z, P'],
    ['Mango', 'You already tried MANGO.'],
    ['pear', 'Incorrect number of letters'],
    ['4?', 'Guess a letter or the whole word'],
    ['', 'Guess a letter or the whole word'],
  ])('the guess %j is free', (guess, message) => {
    expectFree(play({}, 'apple', 'e', 'z', 'mango', 'p'), guess, message);
  });

  test.each([[['e', 'z', 'E', 'p', 'apple']], [['a', 'p', 'l', 'e']]])('wins with %j', (guesses) => {
    expect(seen({}, 'apple', ...guesses)).toMatchObject({
      message: 'You guessed the entire word APPLE correctly! It took you 4 attempts!',
      status: 'SAVED!',
      outcome: 'won',
    });
  });

  test('only the letters of a whole guess matter', () => {
    expect(seen({}, "it's 4 me", 'ITSME').message).toMatch(/It took you 1 attempt!$/);
  });

  test('counts down the lives, and loses on the last', () => {
    expect(view(apple).status).toBe('6 lives left');
    expect(seen({ lives: 3 }, 'apple', 'x', 'y').status).toBe('1 life left');
    expect(seen({ lives: 3 }, 'apple', 'x', 'y', 'mango')).toMatchObject({
      message: 'Out of lives. The word was APPLE.',
      status: 'HUNG!',
      outcome: 'lost',
      remaining: 0,
      guessCount: 3,
    });
  });
});

describe('nine', () => {
  const nine = { rules: 'nine' };

  test.each([
    ['apple', 'A letter can appear only once in the word: P is repeated'],
    ['Alpha', 'A letter can appear only once in the word: A is repeated'],
    ['big cat', 'The secret must be one word, with no spaces'],
    ['r2d', 'The word can hold only letters: 2 is not a letter'],
    ['background', "The word can have at most nine letters, or it can't be won: this one has 10"],
  ])('refuses %s', (secret, message) => {
    expect(seen(nine, secret)).toMatchObject({ stage: 0, message });
  });

  test('a new letter costs one of the nine, hit or miss', () => {
    expect(seen(nine, 'plant')).toMatchObject({ board: '-----', status: '9 guesses left' });
    expect(seen(nine, 'plant', ' a ')).toMatchObject({
      board: '--A--',
      status: '8 guesses left',
      message: 'The letter A is in the secret word! There is 1 A in the word.',
    });
    expect(seen(nine, 'plant', 'a', 'ab', 'z')).toMatchObject({
      status: '7 guesses left',
      message: 'The letter Z is not in the secret word.',
      wrong: ['Z'],
    });
  });

  test.each([
    ['', 'Pls enter exactly 1 character!'],
    ['ab', 'Pls enter exactly 1 character!'],
    ['plant', 'Pls enter exactly 1 character!'],
    ['7', 'That is not a letter'],
    ['👍🏽', 'That is not a letter'],
    ['A', 'You already guessed this letter! Try again. Your previous guesses: A'],
  ])('the guess %j is free', (guess, message) => {
    expectFree(play(nine, 'plant', 'a'), guess, message);
  });

  test('the ninth guess can still win', () => {
    expect(seen(nine, 'plant', ...'wxyzplan').status).toBe('1 guess left');
    expect(seen(nine, 'plant', ...'wxyzplant')).toMatchObject({
      message: 'You guessed the entire word PLANT correctly! It took you 9 attempts!',
      status: 'SAVED!',
    });
  });

  test('a ninth guess that leaves it incomplete loses, even as a hit', () => {
    expect(seen(nine, 'plant', ...'vwxyzplan')).toMatchObject({
      message: 'Out of guesses. The word was PLANT.',
      status: 'HUNG!',
      board: 'PLANT',
    });
  });
});

describe('phrase', () => {
  const phrase = { rules: 'phrase' };

  test('shows only the number of positions', () => {
    expect(seen(phrase).prompt).toBe('Enter the secret phrase');
    expect(seen(phrase, 'hello, 2 u!')).toMatchObject({
      prompt: 'Guess the secret phrase (11 letters)',
      advice: expect.stringContaining('Spaces, digits and punctuation'),
      slots: Array(11).fill(null),
      remaining: null,
      keys: [],
    });
    expect(seen(phrase, '7').prompt).toBe('Guess the secret phrase (1 letter)');
  });

  test('an empty guess is free', () => {
    expectFree(play(phrase, 'hello world'), '', 'Type a guess first');
  });

  test.each([
    ['hello', 'Incorrect number of letters', null],
    [' hello world', 'Incorrect number of letters', null],
    ['hello there', 'Incorrect guess: 6 of 11 letters correct', 6],
    ['hello there  ', 'Incorrect guess: 6 of 11 letters correct', 6],
    ['hello         ', 'Incorrect guess: 6 of 11 letters correct', 6],
    ['           ', 'Incorrect guess: 1 of 11 letters correct', 1],
  ])('counts the guess %j', (guess, message, correct) => {
    expect(seen(phrase, 'hello world', guess)).toMatchObject({
      message,
      guessCount: 1,
      history: [{ correct }],
    });
  });

  test('the right phrase wins', () => {
    expect(seen(phrase, 'hello world', 'hello', 'hello there', 'Hello World').message).toBe(
      'Congratulations! The secret phrase was "hello world". It took you 3 guesses.',
    );
    expect(seen(phrase, 'hi', 'hi ').message).toMatch(/It took you 1 guess\.$/);
  });
});
