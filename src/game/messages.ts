/** `1 life`, `6 lives`. */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

const guesses = (amount: number): string => count(amount, 'guess', 'guesses');

/** Everything that the rules say to a player. */
export const messages = {
  rules: {
    classic: { name: 'Classic', summary: 'Find the letters. A wrong guess costs a life.' },
    nine: { name: 'Nine', summary: 'Nine guesses, hit or miss. No letter twice.' },
    phrase: { name: 'Phrase', summary: 'You only learn how many letters are in place.' },
  },

  enterWord: 'Enter the word for the guesser',
  enterPhrase: 'Enter the secret phrase',
  classicAdvice: 'Pick a common noun, not a person’s name or slang.',
  nineAdvice: 'One word, up to nine letters, with no letter twice.',
  phraseAdvice: 'Spaces, digits and punctuation count too.',
  guessWord: 'Guess the secret word',
  guessLetter: 'Guess one letter',
  guessPhrase: (length: number): string => `Guess the secret phrase (${count(length, 'letter')})`,
  typeGuesses: 'There are no keys for this script: type your guesses.',
  playAgain: 'Press Enter to play again',

  emptySecret: (limit: number): string =>
    `The secret is empty: type a word or phrase of up to ${limit} characters`,
  tooLong: (limit: number): string => `That is too long: the limit is ${limit} characters`,
  clueTooLong: (limit: number): string => `That clue is too long: the limit is ${limit} characters`,
  needsLetter: 'The secret needs at least one letter to guess',
  oneWordOnly: 'The secret must be one word, with no spaces',
  lettersOnly: (other: string): string => `The word can hold only letters: ${other} is not a letter`,
  tooManyLetters: (length: number): string =>
    `The word can have at most nine letters, or it can't be won: this one has ${length}`,
  repeatedLetter: (letter: string): string =>
    `A letter can appear only once in the word: ${letter} is repeated`,

  hit: (letter: string, times: number): string =>
    `The letter ${letter} is in the secret word! There ${times === 1 ? `is 1 ${letter}` : `are ${times} ${letter}'s`} in the word.`,
  miss: (letter: string): string => `The letter ${letter} is not in the secret word.`,
  alreadyGuessed: (letters: readonly string[]): string =>
    `You already guessed this letter! Try again. Your previous guesses: ${letters.join(', ')}`,
  wrongWord: (word: string): string => `${word} is not the secret word.`,
  alreadyTried: (word: string): string => `You already tried ${word}.`,
  wrongLength: 'Incorrect number of letters',
  noLetter: 'Guess a letter or the whole word',
  oneCharacterOnly: 'Pls enter exactly 1 character!',
  notALetter: 'That is not a letter',
  emptyGuess: 'Type a guess first',
  inPlace: (correct: number, length: number): string =>
    `Incorrect guess: ${correct} of ${count(length, 'letter')} correct`,

  wordGuessed: (word: string, attempts: number): string =>
    `You guessed the entire word ${word} correctly! It took you ${count(attempts, 'attempt')}!`,
  phraseGuessed: (phrase: string, attempts: number): string =>
    `Congratulations! The secret phrase was "${phrase}". It took you ${guesses(attempts)}.`,
  outOfLives: (word: string): string => `Out of lives. The word was ${word}.`,
  outOfGuesses: (word: string): string => `Out of guesses. The word was ${word}.`,
  gaveUpWord: (word: string): string => `You gave up. The word was ${word}.`,
  gaveUpPhrase: (phrase: string): string => `You gave up. The secret phrase was "${phrase}".`,

  livesLeft: (lives: number): string => `${count(lives, 'life', 'lives')} left`,
  guessesLeft: (left: number): string => `${guesses(left)} left`,
  guessesSoFar: (made: number): string => `${guesses(made)} so far`,
  saved: 'SAVED!',
  hung: 'HUNG!',
  solved: 'SOLVED!',
  unsolved: 'NOT THIS TIME',

  letterHint: (letter: string): string => `Hint: there is the letter ${letter}.`,
  positionHint: (position: number, shown: string): string =>
    `Hint: position ${position} is ${shown === ' ' ? 'a space' : shown}.`,
  noMoreHints: 'Only one letter is left, and that one is yours to find.',
} as const;
