// The sessions that 30f3371 and 3ba813d saved.
import {
  ACDC,
  CLEAN,
  CLOSE,
  ENGLISH,
  FIRST_WEEK,
  game,
  GATO,
  guessed,
  hit,
  miss,
  MISSED,
  NINO,
  SOL,
  SPANISH,
  UNCOVER,
  WEEK,
} from '../fixtures.ts';

const NINE = { ...ENGLISH, rules: 'nine' };
const WINGS = { text: 'Tiene alas', shown: false };
const said = (text) => ({ id: 'verbatim', args: { text } });

const TURNS = {
  kind: 'teams',
  name: null,
  match: {
    players: ['Ana', 'Ben'],
    entries: null,
    cluesShown: true,
    rounds: 4,
    results: [{ ...SOL, won: true }],
  },
};

const NO_Z = said('The letter Z is not in the secret word.');
export const FIRST = {
  twoPlayers: {
    game: game('mariposa', ['a', UNCOVER, { kind: 'advice' }, 'z'], NO_Z, { clue: WINGS }),
    mode: { kind: 'plain' },
  },
  computerGuesses: {
    game: game('plant', ['a'], said('The letter A is in the secret word! There is 1 A in the word.'), {
      options: NINE,
    }),
    mode: { kind: 'computer' },
  },
  computerSets: {
    game: game('deer', ['z'], NO_Z, { options: ENGLISH }),
    mode: { kind: 'run', candidates: ['deer', 'goat', 'mole'], categories: [], played: 0, won: 0, words: [] },
  },
  teams: {
    game: game('gato', ['g'], said('The letter G is in the secret word! There is 1 G in the word.'), {
      clue: { text: 'It purrs', shown: false },
    }),
    mode: {
      kind: 'teams',
      name: null,
      match: {
        players: ['Owls', 'Bees'],
        entries: FIRST_WEEK,
        cluesShown: false,
        rounds: 3,
        results: [
          { ...NINO, won: true },
          { ...SOL, won: false },
        ],
      },
    },
  },
  turns: { game: game('mar', [], null), mode: TURNS },
};

const RESULTS = [
  { ...NINO, ...CLEAN },
  { ...ACDC, ...MISSED },
  { ...GATO, ...CLOSE },
];
const SPOKEN = { kind: 'teams', name: 'Week 3', isSpoken: true };
const ALONE = { players: ['1'], entries: WEEK, cluesShown: false, rounds: 4, hintsCost: true };
const ENDED_EARLY = {
  game: game(null, [], null),
  mode: {
    ...SPOKEN,
    kind: 'homework',
    attempt: 1798189200,
    match: { ...ALONE, rounds: 3, results: RESULTS },
  },
  link: 'fq460h',
};
export const SECOND = {
  twoPlayers: {
    game: game('mariposa', ['a', UNCOVER, 'z'], miss('Z'), { clue: WINGS }),
    mode: { kind: 'plain' },
    nextLives: 9,
  },
  computerGuesses: {
    game: game('plant', ['a'], hit('A', 1), { options: NINE }),
    mode: { kind: 'computer' },
  },
  computerSets: {
    game: game('goat', ['e'], miss('E'), { options: ENGLISH }),
    mode: { kind: 'run', candidates: ['goat'], categories: ['Animals'], played: 2, won: 1, words: [] },
  },
  daily: {
    game: game('luna', ['u'], hit('U', 1), {
      options: { ...SPANISH, lives: 6 },
      clue: { text: '🌙', shown: true },
    }),
    mode: { kind: 'daily', day: '2026-12-25' },
    link: 'es-2026-12-25',
  },
  rally: {
    game: game('luna', [], { id: 'rally.found', args: { friend: 'Ana', count: 7 } }),
    mode: { kind: 'rally', me: 'Ben', friend: 'Ana', mine: 2, theirs: 3, last: 7 },
    link: '18jfu5k',
    scene: 'gallows',
  },
  teams: {
    game: game('gato', ['g'], hit('G', 1), {
      clue: { text: 'It purrs', shown: true },
      written: 'gato (m)',
      accepted: ['gato (m)', 'gato m'],
    }),
    mode: {
      ...SPOKEN,
      listId: 'week3',
      match: { ...ALONE, players: ['Owls', 'Bees'], results: RESULTS.slice(0, 2) },
      before: {
        game: game('AC/DC', ['x', 'y', { kind: 'giveUp' }], {
          id: 'ending.gaveUpWord',
          args: { word: 'AC/DC' },
        }),
        played: 1,
        rounds: 4,
      },
    },
    isClueSpoken: true,
  },
  turns: {
    game: game('mar', [], null),
    mode: { ...TURNS, before: { game: game('sol', ['sol'], guessed('SOL')), played: 0, rounds: 4 } },
  },
  homework: {
    game: game('AC/DC', ['x'], miss('X')),
    mode: {
      ...ENDED_EARLY.mode,
      match: { ...ALONE, results: RESULTS.slice(0, 1) },
      before: {
        game: game('niño', ['niño'], guessed('NIÑO'), { clue: { text: 'A child', shown: true } }),
        played: 0,
        rounds: 4,
      },
    },
    link: 'fq460h',
    scene: 'balloons',
    isClueSpoken: true,
  },
  homeworkDone: {
    ...ENDED_EARLY,
    mode: { ...ENDED_EARLY.mode, before: { game: game('sol', [], null), played: 3, rounds: 4 } },
    scene: 'balloons',
    isClueSpoken: true,
  },
  practice: {
    game: game('AC/DC', ['c'], hit('C', 2)),
    mode: { ...SPOKEN, match: { ...ALONE, entries: [ACDC, GATO], rounds: 2, results: [], guessers: [0, 0] } },
    scene: 'balloons',
    isClueSpoken: true,
    ended: ENDED_EARLY,
  },
};
