// The matches that 96d1982 saved.
// `shown` is what that release showed: the stage, banner, message, button and any verdict.
import {
  A_CHILD,
  ACDC,
  effort,
  ENGLISH,
  game,
  GATO,
  GIVE_UP,
  guessed,
  hit,
  NINO,
  SOL,
  SPELL,
  WEEK,
} from '../fixtures.ts';

const BY_TURNS = { players: ['Owls', 'Bees'], hintsCost: true, byTurns: true };
const CLOSED_MATCH = {
  game: game(null, [], null, { round: 2 }),
  mode: {
    kind: 'teams',
    match: {
      ...BY_TURNS,
      entries: [],
      cluesShown: false,
      rounds: 2,
      results: [
        { word: 'niño', clue: 'A child', won: true, effort: effort(1), points: [6, 0], finisher: 0 },
        { word: 'AC/DC', literal: true, won: false, effort: effort(1), points: [0, 0] },
      ],
    },
    name: 'Week 3',
    deal: { each: 1, isShuffled: false, scene: 'balloons', unsaved: WEEK },
  },
  link: null,
};

export const MATCHES = {
  teamsBuiltIn: {
    shown: [
      1,
      'Word 2 of 4 · Bees: 2 points. Owls to guess',
      "The letter R is in the secret word! There are 2 R's in the word.",
      null,
    ],
    game: game('reindeer', ['r'], hit('R', 2), {
      options: ENGLISH,
      clue: { text: 'It pulls a sleigh through snow', shown: false },
      round: 1,
    }),
    mode: {
      kind: 'teams',
      match: {
        ...BY_TURNS,
        entries: [
          { word: 'meerkat', clue: 'It stands up to keep watch in the desert' },
          { word: 'reindeer', clue: 'It pulls a sleigh through snow' },
          { word: 'frog', clue: 'It starts life as a tadpole' },
          { word: 'beaver', clue: 'It builds dams' },
        ],
        cluesShown: false,
        rounds: 4,
        results: [
          {
            word: 'meerkat',
            clue: 'It stands up to keep watch in the desert',
            won: true,
            effort: effort(1),
            points: [0, 9],
            finisher: 1,
          },
        ],
      },
      name: null,
      deal: { each: 2, builtIn: { level: 'hard', category: 'Animals' } },
      before: {
        game: game('meerkat', ['z', 'meerkat'], guessed('MEERKAT', 2), {
          options: ENGLISH,
          clue: { text: 'It stands up to keep watch in the desert', shown: false },
          round: 0,
        }),
        played: 0,
        rounds: 4,
      },
    },
  },
  teamsTyped: {
    shown: [
      1,
      'Round 2 of 6 · Zoë: 1 point. Ana to guess',
      'The letter A is in the secret word! There is 1 A in the word.',
      null,
    ],
    game: game('mar', ['a'], hit('A', 1), { round: 1 }),
    mode: {
      kind: 'teams',
      match: {
        ...BY_TURNS,
        players: ['Ana', 'Ben', 'Zoë'],
        entries: null,
        cluesShown: true,
        rounds: 6,
        results: [{ word: 'sol', won: true, effort: effort(1), points: [1, 5, 0], finisher: 1 }],
      },
      name: null,
      deal: { each: 2 },
      before: { game: game('sol', ['s', 'z', 'sol'], guessed('SOL', 3), { round: 0 }), played: 0, rounds: 6 },
    },
  },
  teamsSpelling: {
    shown: [1, 'Word 2 of 4 · Bees to spell', 'Not quite. Try again.', null],
    game: game('niño', ['zzz'], { id: 'spell.wrong' }, { options: SPELL, clue: A_CHILD }),
    mode: {
      kind: 'teams',
      match: {
        ...BY_TURNS,
        entries: [SOL, NINO, GATO, ACDC],
        cluesShown: true,
        rounds: 4,
        results: [
          {
            word: 'sol',
            won: true,
            effort: effort(1),
            spelling: { isRight: false, typed: 'zzz' },
            points: [0, 5],
            finisher: 1,
          },
        ],
      },
      name: 'Week 3',
      listId: 'week3',
      task: 'both',
      isSpoken: true,
      deal: { each: 2, isShuffled: true, scene: 'balloons' },
      spelling: {
        rules: 'classic',
        repeated: 0,
        guessed: game('niño', ['niño'], guessed('NIÑO', 1), { clue: A_CHILD, round: 1 }),
      },
      before: {
        game: game('sol', ['zzz', 'sol'], { id: 'spell.right' }, { options: SPELL }),
        played: 0,
        rounds: 4,
        spelling: {
          rules: 'classic',
          repeated: 0,
          guessed: game('sol', ['z', 'sol'], guessed('SOL', 2), { round: 0 }),
        },
      },
    },
    scene: 'balloons',
    isClueSpoken: true,
  },
  teamsSaved: {
    shown: [
      1,
      'Word 3 of 4 · Owls: 1 point. Bees to guess',
      'The letter G is in the secret word! There is 1 G in the word.',
      null,
    ],
    game: game('gato', ['g'], hit('G', 1), {
      written: 'gato (m)',
      accepted: ['gato (m)'],
      clue: { text: 'It purrs', shown: true },
      round: 2,
    }),
    mode: {
      kind: 'teams',
      match: {
        ...BY_TURNS,
        entries: WEEK,
        cluesShown: true,
        rounds: 4,
        results: [
          { word: 'niño', clue: 'A child', won: true, effort: effort(0), points: [6, 0], finisher: 0 },
          { word: 'AC/DC', literal: true, won: false, effort: effort(0), points: [0, 0] },
        ],
      },
      name: 'Week 3',
      listId: 'week3',
      isSpoken: true,
      deal: { each: 2, isShuffled: false, scene: 'balloons' },
      before: {
        game: game('AC/DC', [GIVE_UP], { id: 'ending.gaveUpWord', args: { word: 'AC/DC' } }, { round: 1 }),
        played: 1,
        rounds: 4,
      },
    },
    scene: 'balloons',
    isClueSpoken: true,
  },
  teamsUnsaved: {
    shown: [
      1,
      'Word 2 of 2 · Bees: 2 points. Owls to guess',
      "The letter C is in the secret word! There are 2 C's in the word.",
      null,
    ],
    game: game('AC/DC', ['c'], hit('C', 2), { round: 1 }),
    mode: {
      kind: 'teams',
      match: {
        ...BY_TURNS,
        entries: WEEK,
        cluesShown: false,
        rounds: 2,
        results: [
          { word: 'niño', clue: 'A child', won: true, effort: effort(1), points: [6, 0], finisher: 0 },
        ],
      },
      name: 'Week 3',
      deal: { each: 1, isShuffled: false, scene: 'balloons', unsaved: WEEK },
      before: {
        game: game('niño', ['n', 'z', 'niño'], guessed('NIÑO', 3), {
          clue: { text: 'A child', shown: false },
          round: 0,
        }),
        played: 0,
        rounds: 2,
      },
    },
    scene: 'balloons',
  },
  teamsClosed: {
    shown: [0, '', '', null],
    game: game(null, [], null),
    mode: { kind: 'plain' },
    ended: CLOSED_MATCH,
  },
  teamsPractice: {
    shown: [
      1,
      'Word 1 of 1 · Owls to guess',
      "The letter C is in the secret word! There are 2 C's in the word.",
      null,
    ],
    game: game('AC/DC', ['c'], hit('C', 2), { round: 0 }),
    mode: {
      kind: 'teams',
      match: { ...BY_TURNS, entries: [ACDC], cluesShown: false, rounds: 1, results: [], guessers: [1] },
      name: 'Week 3',
    },
    scene: 'balloons',
    ended: CLOSED_MATCH,
  },
};
