// The rounds, runs and rallies that 96d1982 saved.
// `shown` is what that release showed: the stage, banner, message, button and any verdict.
import { ADVICE, ENGLISH, game, GIVE_UP, guessed, hit, miss, UNCOVER } from '../fixtures.ts';

const CATEGORIES = [
  'Animals',
  'Food',
  'Home',
  'School',
  'Nature',
  'Sea',
  'Space and science',
  'Sports and games',
  'Travel',
  'People and clothes',
  'Music and stories',
  'Everyday phrases',
];
const RUN_WORDS = [
  { word: 'frog', isWon: true, misses: 0, hints: 0 },
  { word: 'lynx', isWon: false, misses: 2, hints: 0 },
];
const RALLY = { kind: 'rally', me: 'Ben', friend: 'Ana', mine: 2, theirs: 3, last: 7 };
const STOPPED_RALLY = {
  game: game('luna', ['z', GIVE_UP], { id: 'ending.gaveUpWord', args: { word: 'LUNA' } }),
  mode: RALLY,
  link: '1hhgxzo',
};

export const ROUNDS = {
  twoPlayers: {
    shown: [1, '', 'The letter Z is not in the secret word.', null],
    game: game('mariposa', ['a', ADVICE, UNCOVER, 'z'], miss('Z'), {
      clue: { text: 'Tiene alas', shown: true },
    }),
    mode: { kind: 'plain' },
    nextLives: 9,
  },
  twoPlayersPhrase: {
    shown: [1, '', 'Hint: position 1 is H.', null],
    game: game(
      'hello world',
      ['hello there', UNCOVER],
      { id: 'hint.position', args: { position: 1, letter: 'H' } },
      { options: { rules: 'phrase', language: 'en', lives: 6 } },
    ),
    mode: { kind: 'plain' },
  },
  computerGuesses: {
    shown: [1, '', 'The letter A is in the secret word! There is 1 A in the word.', null],
    game: game('plant', ['a'], hit('A', 1), { options: { rules: 'nine', language: 'en', lives: 6 } }),
    mode: { kind: 'computer' },
  },
  run: {
    shown: [1, 'Word 3 of 5 · 20 points', 'The letter Z is not in the secret word.', null],
    game: game('skunk', ['z'], miss('Z'), {
      options: ENGLISH,
      clue: { text: 'It sprays a terrible smell', shown: false },
    }),
    mode: { kind: 'run', candidates: null, categories: CATEGORIES, played: 2, won: 1, words: RUN_WORDS },
  },
  runReveal: {
    shown: [
      2,
      'Word 3 of 5 · 34 points',
      'You guessed the entire word SKUNK correctly! It took you 2 attempts! You used 2 hints.',
      'button.nextWord',
    ],
    game: game('skunk', ['z', ADVICE, UNCOVER, 'skunk'], guessed('SKUNK', 2), {
      options: ENGLISH,
      clue: { text: 'It sprays a terrible smell', shown: true },
    }),
    mode: { kind: 'run', candidates: null, categories: CATEGORIES, played: 2, won: 1, words: RUN_WORDS },
  },
  runEnd: {
    shown: [2, '4 of 5 words guessed', 'A new best! It was 40.', 'button.oneMoreGo', '74 points'],
    game: game('platypus', ['z', 'platypus'], guessed('PLATYPUS', 2), {
      options: ENGLISH,
      clue: { text: 'It has fur and a bill, and lays eggs', shown: false },
    }),
    mode: {
      kind: 'run',
      candidates: null,
      categories: CATEGORIES,
      played: 4,
      won: 3,
      words: [
        { word: 'frog', isWon: true, misses: 0, hints: 0 },
        { word: 'lynx', isWon: false, misses: 2, hints: 0 },
        { word: 'skunk', isWon: true, misses: 1, hints: 1 },
        { word: 'guinea pig', isWon: true, misses: 0, hints: 0 },
      ],
      best: 40,
    },
  },
  runTricky: {
    shown: [1, 'Word 1 of 5 · 0 points', 'The letter E is not in the secret word.', null],
    game: game('raccoon', ['e'], miss('E'), { options: ENGLISH }),
    mode: {
      kind: 'run',
      candidates: ['raccoon', 'ostrich', 'gorilla'],
      categories: CATEGORIES,
      played: 0,
      won: 0,
      words: [],
    },
  },
  daily: {
    shown: [
      1,
      "Today's word #25 · Computer: no misses",
      'The letter B is in the secret word! There is 1 B in the word.',
      null,
    ],
    game: game('better late than never', ['z', 'b'], hit('B', 1), {
      options: ENGLISH,
      clue: { text: 'At least you came in the end', shown: false },
    }),
    mode: { kind: 'daily', day: '2026-12-25', called: 'ERATNHVLB' },
    link: 'en-2026-12-25',
  },
  dailyDone: {
    shown: [
      2,
      "Today's word #25",
      'You guessed the entire word BETTER LATE THAN NEVER correctly! It took you 3 attempts!',
      'button.playMore',
    ],
    game: game(
      'better late than never',
      ['z', 'q', 'better late than never'],
      guessed('BETTER LATE THAN NEVER', 3),
      { options: ENGLISH, clue: { text: 'At least you came in the end', shown: false } },
    ),
    mode: { kind: 'daily', day: '2026-12-25', called: 'ERATNHVLB' },
    link: 'en-2026-12-25',
  },
  dailyNoPar: {
    shown: [1, "Today's word #25", 'The letter U is not in the secret word.', null],
    game: game('trébol', ['u'], miss('U'), {
      options: { rules: 'classic', language: 'es', lives: 6 },
      clue: { text: '☘️', shown: false },
    }),
    mode: { kind: 'daily', day: '2026-12-25' },
    link: 'es-2026-12-25',
  },
  rallyFirst: {
    shown: [1, 'A secret from Zoë', 'The letter B is in the secret word! There is 1 B in the word.', null],
    game: game('Bär', ['b'], hit('B', 1), {
      options: { rules: 'nine', language: 'de', lives: 5 },
      clue: { text: 'Er mag Honig', shown: false },
    }),
    mode: { kind: 'rally', me: 'Ben', friend: 'Zoë', mine: 0, theirs: 0, last: null },
    link: '19tx6ui',
    scene: 'balloons',
  },
  rally: {
    shown: [1, 'Ben 2 – 3 Ana', 'The letter U is in the secret word! There is 1 U in the word.', null],
    game: game('luna', ['u'], hit('U', 1)),
    mode: RALLY,
    link: '1hhgxzo',
    scene: 'balloons',
  },
  rallySendBack: {
    shown: [0, 'Benito 3 – 3 Ana', '', null],
    game: game(null, [], null),
    mode: { kind: 'rally', me: 'Benito', friend: 'Ana', mine: 3, theirs: 3, last: 2 },
    scene: 'balloons',
  },
  rallyOwn: {
    shown: [
      1,
      'You made this link here, so this round is only a try-out.',
      "The letter O is in the secret word! There are 2 O's in the word.",
      null,
    ],
    game: game('globo', ['o'], hit('O', 2)),
    mode: { kind: 'rally', me: '', friend: 'Zoë', mine: 0, theirs: 0, last: null, isOwn: true },
    link: '101p0lw',
    scene: 'gallows',
  },
  rallyStopped: {
    shown: [1, '', '', null],
    game: game('mar', [], null),
    mode: { kind: 'plain' },
    ended: STOPPED_RALLY,
  },
  rallyStoppedFirstScreen: {
    shown: [0, '', '', null],
    game: game(null, [], null),
    mode: { kind: 'plain' },
    ended: STOPPED_RALLY,
  },
};
