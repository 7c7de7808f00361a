/** A won round of each rule set: the secret, the guesses, and the last message. */
export const WON_ROUNDS = [
  [
    'classic',
    'apple',
    ['e', 'z', 'E', 'p', 'apple'],
    'You guessed the entire word APPLE correctly! It took you 4 attempts!',
  ],
  [
    'nine',
    'plant',
    ['a', 'ab', ...'zplnt'],
    'You guessed the entire word PLANT correctly! It took you 6 attempts!',
  ],
  [
    'phrase',
    'hello world',
    ['hello', 'hello there', 'Hello World'],
    'Congratulations! The secret phrase was "hello world". It took you 3 guesses.',
  ],
] as const;
