import { expect, test } from 'vitest';
import { Sessions } from '../../src/saves/sessions.ts';
import { memoryDevice, savesOn } from '../saves/storage.ts';
import {
  ACDC,
  CLEAN,
  CLOSE,
  FIRST_WEEK,
  GATO,
  jsonOf,
  MISSED,
  NINO,
  SOL,
  SPANISH,
  WEEK,
} from './fixtures.ts';

const ENGLISH = { rules: 'classic', language: 'en', lives: 6 };
const NINE = { ...ENGLISH, rules: 'nine' };
const WINGS = { text: 'Tiene alas', shown: false };
const UNCOVER = { kind: 'uncover', position: 0 };

/** A move given as text is a guess. */
const game = (secret, moves, message, rest = {}) => ({
  options: SPANISH,
  secret,
  clue: null,
  moves: moves.map((move) => (typeof move === 'string' ? { kind: 'guess', text: move } : move)),
  message,
  ...rest,
});
const said = (text) => ({ id: 'verbatim', args: { text } });
const hit = (letter, times) => ({ id: 'guess.hit', args: { letter, times } });
const miss = (letter) => ({ id: 'guess.miss', args: { letter } });
const guessed = (word) => ({ id: 'ending.wordGuessed', args: { word, count: 1 } });

const TURNS = {
  kind: 'inMatch',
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
const FIRST = {
  twoPlayers: {
    game: game('mariposa', ['a', UNCOVER, { kind: 'advice' }, 'z'], NO_Z, { clue: WINGS }),
    mode: { kind: 'twoPlayers' },
  },
  computerGuesses: {
    game: game('plant', ['a'], said('The letter A is in the secret word! There is 1 A in the word.'), {
      options: NINE,
    }),
    mode: { kind: 'computerGuesses' },
  },
  computerSets: {
    game: game('deer', ['z'], NO_Z, { options: ENGLISH }),
    mode: { kind: 'computerSets', candidates: ['deer', 'goat', 'mole'], categories: [], played: 0, won: 0 },
  },
  teams: {
    game: game('gato', ['g'], said('The letter G is in the secret word! There is 1 G in the word.'), {
      clue: { text: 'It purrs', shown: false },
    }),
    mode: {
      kind: 'inMatch',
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
const SPOKEN = { kind: 'inMatch', name: 'Week 3', isSpoken: true };
const ALONE = { players: ['1'], entries: WEEK, cluesShown: false, rounds: 4, hintsCost: true };
const ENDED_EARLY = {
  game: game(null, [], null),
  mode: { ...SPOKEN, attempt: 1798189200, match: { ...ALONE, rounds: 3, results: RESULTS } },
  link: 'fq460h',
};
const SECOND = {
  twoPlayers: {
    game: game('mariposa', ['a', UNCOVER, 'z'], miss('Z'), { clue: WINGS }),
    mode: { kind: 'twoPlayers' },
    nextLives: 9,
  },
  computerGuesses: {
    game: game('plant', ['a'], hit('A', 1), { options: NINE }),
    mode: { kind: 'computerGuesses' },
  },
  computerSets: {
    game: game('goat', ['e'], miss('E'), { options: ENGLISH }),
    mode: { kind: 'computerSets', candidates: ['goat'], categories: ['Animals'], played: 2, won: 1 },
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
    mode: { kind: 'inRally', me: 'Ben', friend: 'Ana', mine: 2, theirs: 3, last: 7 },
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
  },
  homeworkDone: {
    ...ENDED_EARLY,
    mode: { ...ENDED_EARLY.mode, before: { game: game('sol', [], null), played: 3, rounds: 4 } },
    scene: 'balloons',
  },
  practice: {
    game: game('AC/DC', ['c'], hit('C', 2)),
    mode: { ...SPOKEN, match: { ...ALONE, entries: [ACDC, GATO], rounds: 2, results: [], guessers: [0, 0] } },
    scene: 'balloons',
    ended: ENDED_EARLY,
  },
};

const first = jsonOf('30f3371/sessions.json');
const second = jsonOf('3ba813d/sessions.json');
const open = ({ device, tab }) => new Sessions(savesOn(memoryDevice(device), memoryDevice(tab)));

test.each(Object.keys(first))('a tab of 30f3371 reloads: %s', (name) => {
  const session = { link: null, ...FIRST[name] };
  expect(open(first[name]).loadTab()).toEqual({ session, query: '?lang=es', time: 0, id: null });
});

test.each(Object.keys(second))('a tab of 3ba813d reloads, and a new tab finds its copy: %s', (name) => {
  const session = { link: null, ...SECOND[name] };
  // They were saved a minute apart.
  const time = Date.UTC(2026, 11, 25, 9, Object.keys(second).indexOf(name) + 1);
  const later = open({ device: second[name].device });
  const [{ id }] = later.find();
  expect(later.load(id).session).toEqual(session);
  expect(open(second[name]).loadTab()).toEqual({ session, query: '?lang=es', time, id });
});
