// The homework and practice that 96d1982 saved.
// `shown` is what that release showed: the stage, banner, message, button and any verdict.
import {
  A_CHILD,
  ACDC,
  effort,
  game,
  GATO,
  GIVE_UP,
  guessed,
  hit,
  miss,
  NINO,
  SPELL,
  WEEK,
} from '../fixtures.ts';

const ALONE = { players: ['1'], entries: WEEK, cluesShown: true, rounds: 4, hintsCost: true };
const PUPIL = { id: 3735928559, tryNumber: 1 };
const NO_REPEATS = { rules: 'classic', repeated: 0 };
const HOMEWORK = { kind: 'homework', name: 'Week 3', task: 'both', player: PUPIL, spelling: NO_REPEATS };
const MISSPELT = {
  word: 'niño',
  clue: 'A child',
  won: true,
  effort: effort(0),
  spelling: { isRight: false, typed: 'nino' },
};
const ALL_PLAYED = {
  ...ALONE,
  results: [
    MISSPELT,
    { word: 'AC/DC', literal: true, won: false, effort: effort(2), spelling: { isRight: true } },
    { word: 'gato (m)', clue: 'It purrs', won: true, effort: effort(0, 1), spelling: { isRight: true } },
    { word: 'sol', won: true, effort: effort(0), spelling: { isRight: true } },
  ],
};
const LAST_WORD = {
  game: game('niño', ['niño'], { id: 'spell.right' }, { options: SPELL, clue: A_CHILD }),
  played: 4,
  rounds: 4,
  spelling: { rules: 'classic', repeated: 0, isRepeat: true },
};

export const LISTS = {
  practice: {
    shown: [1, 'Week 3, word 1 of 3', 'The letter O is in the secret word! There is 1 O in the word.', null],
    game: game('niño', ['o'], hit('O', 1), { clue: A_CHILD }),
    mode: {
      kind: 'teams',
      match: { ...ALONE, entries: [NINO, ACDC, GATO], rounds: 3, results: [], guessers: [0, 0, 0] },
      name: 'Week 3',
      task: 'both',
      spelling: NO_REPEATS,
    },
    scene: 'balloons',
    ended: {
      game: game(null, [], null),
      mode: {
        ...HOMEWORK,
        match: ALL_PLAYED,
        attempt: 1798190640,
        spelling: { rules: 'classic', repeated: 1 },
        before: LAST_WORD,
      },
      link: '7z6hpw',
    },
  },
  classWords: {
    shown: [
      1,
      'Hard words: Week 3, word 2 of 2',
      'The letter G is in the secret word! There is 1 G in the word.',
      null,
    ],
    game: game('gato', ['g'], hit('G', 1), {
      written: 'gato (m)',
      accepted: ['gato (m)'],
      clue: { text: 'It purrs', shown: true },
    }),
    mode: {
      kind: 'teams',
      match: {
        ...ALONE,
        entries: [NINO, GATO],
        rounds: 2,
        results: [{ word: 'niño', clue: 'A child', won: false, effort: effort(0) }],
      },
      name: 'Hard words: Week 3',
      before: {
        game: game('niño', [GIVE_UP], { id: 'ending.gaveUpWord', args: { word: 'NIÑO' } }, { clue: A_CHILD }),
        played: 0,
        rounds: 2,
      },
    },
  },
  review: {
    shown: [
      1,
      'Review, word 2 of 3',
      "The letter C is in the secret word! There are 2 C's in the word.",
      null,
    ],
    game: game('AC/DC', ['c'], hit('C', 2)),
    mode: {
      kind: 'teams',
      match: {
        ...ALONE,
        entries: [NINO, ACDC, GATO],
        rounds: 3,
        results: [
          { word: 'niño', clue: 'A child', won: true, effort: effort(0), spelling: { isRight: true } },
        ],
      },
      name: 'Review',
      task: 'both',
      isSpoken: false,
      spokenWords: ['niño', 'gato (m)'],
      spelling: NO_REPEATS,
      before: {
        game: game('niño', ['niño'], { id: 'spell.right' }, { options: SPELL, clue: A_CHILD }),
        played: 0,
        rounds: 3,
        spelling: {
          rules: 'classic',
          repeated: 0,
          guessed: game('niño', ['niño'], guessed('NIÑO', 1), { clue: A_CHILD }),
        },
      },
    },
  },
  homework: {
    shown: [1, 'Week 3, word 2 of 4', 'Not quite. Try again.', null],
    game: game('AC/DC', ['ab'], { id: 'spell.wrong' }, { options: SPELL }),
    mode: {
      ...HOMEWORK,
      match: { ...ALONE, results: [MISSPELT] },
      attempt: 1798190820,
      spelling: {
        rules: 'classic',
        repeated: 0,
        guessed: game('AC/DC', ['x', 'AC/DC'], guessed('AC/DC', 2)),
      },
      before: {
        game: game('niño', ['nino', 'niño'], { id: 'spell.right' }, { options: SPELL, clue: A_CHILD }),
        played: 0,
        rounds: 4,
        spelling: {
          rules: 'classic',
          repeated: 0,
          guessed: game('niño', ['niño'], guessed('NIÑO', 1), { clue: A_CHILD }),
        },
      },
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
  homeworkSpellOnly: {
    shown: [1, 'Week 3, word 2 of 4', 'Not quite. Try again.', null],
    game: game('AC/DC', ['ab'], { id: 'spell.wrong' }, { options: SPELL }),
    mode: {
      ...HOMEWORK,
      match: {
        ...ALONE,
        cluesShown: false,
        results: [
          { word: 'niño', clue: 'A child', won: true, effort: effort(0), spelling: { isRight: true } },
        ],
      },
      task: 'spell',
      isSpoken: true,
      attempt: 1798190880,
      before: {
        game: game('niño', ['niño'], { id: 'spell.right' }, { options: SPELL, clue: A_CHILD }),
        played: 0,
        rounds: 4,
        spelling: NO_REPEATS,
      },
    },
    link: '1kbbsgo',
    scene: 'balloons',
    isClueSpoken: true,
  },
  homeworkSecondGo: {
    shown: [1, 'Week 3 · Once more: 1 of 1', 'Not quite. Try again.', null],
    game: game('niño', ['ninyo'], { id: 'spell.wrong' }, { options: SPELL, clue: A_CHILD }),
    mode: {
      ...HOMEWORK,
      match: ALL_PLAYED,
      attempt: 1798190940,
      spelling: { rules: 'classic', repeated: 0, isRepeat: true },
      before: {
        game: game('sol', ['sol'], { id: 'spell.right' }, { options: SPELL }),
        played: 3,
        rounds: 4,
        spelling: { rules: 'classic', repeated: 0, guessed: game('sol', ['sol'], guessed('SOL', 1)) },
      },
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
  homeworkEndedEarly: {
    shown: [2, 'Week 3', '', null, '1 of 4 words played, 1 guessed, 0 spelt right'],
    game: game(null, [], null),
    mode: {
      ...HOMEWORK,
      match: { ...ALONE, rounds: 1, results: [MISSPELT] },
      attempt: 1798191000,
      before: { game: game('AC/DC', ['x'], miss('X')), played: 1, rounds: 4, spelling: NO_REPEATS },
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
  homeworkUnsent: {
    shown: [2, 'Week 3', '', null, '3 of 4 words guessed, 3 spelt right'],
    game: game(null, [], null),
    mode: {
      ...HOMEWORK,
      match: ALL_PLAYED,
      attempt: 1798191060,
      spelling: { rules: 'classic', repeated: 1 },
      before: LAST_WORD,
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
  homeworkSent: {
    shown: [2, 'Week 3', '', null, '3 of 4 words guessed, 3 spelt right'],
    game: game(null, [], null),
    mode: {
      ...HOMEWORK,
      match: ALL_PLAYED,
      attempt: 1798191120,
      isSent: true,
      spelling: { rules: 'classic', repeated: 1 },
      before: LAST_WORD,
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
  homeworkSecondTry: {
    shown: [1, 'Week 3, word 1 of 4', 'The letter N is in the secret word! There is 1 N in the word.', null],
    game: game('niño', ['n'], hit('N', 1), { clue: A_CHILD }),
    mode: {
      ...HOMEWORK,
      match: { ...ALONE, results: [] },
      attempt: 1798191181,
      player: { id: 3735928559, tryNumber: 2 },
      isSent: false,
    },
    link: '7z6hpw',
    scene: 'balloons',
  },
};
