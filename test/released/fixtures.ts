// Reading the releases' folders, and the values that went into them.
import { readFileSync } from 'node:fs';

export const bytesOf = (path) => new Uint8Array(readFileSync(new URL(path, import.meta.url)));
export const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const jsonOf = (path) => JSON.parse(textOf(path));

export const SPANISH = { rules: 'classic', language: 'es', lives: 4 };

export const ENGLISH = { rules: 'classic', language: 'en', lives: 6 };
export const SPELL = { ...SPANISH, rules: 'spell' };

export const NINO = { word: 'niño', clue: 'A child' };
export const ACDC = { word: 'AC/DC', literal: true };
export const GATO = { word: 'gato (m)', clue: 'It purrs' };
export const SOL = { word: 'sol' };
export const WEEK = [NINO, ACDC, GATO, SOL];
/** 30f3371 had no literal entries, and no notes in a word. */
export const FIRST_WEEK = [NINO, SOL, { word: 'gato', clue: 'It purrs' }];

export const CLEAN = { won: true, effort: { hints: 0, misses: 0, wasClose: false } };
export const MISSED = { won: false, effort: { hints: 0, misses: 2, wasClose: false } };
export const CLOSE = { won: true, effort: { hints: 1, misses: 3, wasClose: true } };

const ZOE = { pupil: 'Zoë', fingerprint: 0x884a892420b1f1cen, mark: 32825 };
const ONE_SLIP = { won: true, effort: { hints: 0, misses: 1, wasClose: false } };
/** Outcomes are in the order AC/DC, gato, niño, sol. */
export const FIRST_TRY = { ...ZOE, attempt: 1798189200, outcomes: [MISSED, CLOSE, CLEAN, null] };
export const SECOND_TRY = { ...ZOE, attempt: 1798189201, outcomes: [CLEAN, CLEAN, CLEAN, ONE_SLIP] };

export const effort = (misses, hints = 0) => ({ hints, misses, wasClose: false });
const RIGHT = { isRight: true };
const wrong = (typed) => ({ isRight: false, typed });

/** The results in the class link of 96d1982, in its order. `cut` is by a second Ana. */
export const CLASS = {
  result: { ...FIRST_TRY, player: { id: 3735928559, tryNumber: 1 } },
  secondTry: { ...SECOND_TRY, player: { id: 3735928559, tryNumber: 2 } },
  spelt: {
    ...ZOE,
    pupil: 'Ana',
    attempt: 1798189260,
    player: { id: 1, tryNumber: 1 },
    outcomes: [
      { ...MISSED, spelling: RIGHT },
      { ...CLOSE, spelling: { isRight: false } },
      { ...CLEAN, spelling: wrong('nino') },
      CLEAN,
    ],
  },
  spellOnly: {
    ...ZOE,
    pupil: 'Ben',
    attempt: 1798189320,
    player: { id: 2, tryNumber: 1 },
    outcomes: [
      { ...MISSED, spelling: wrong('=acdc'), isSpellOnly: true },
      { ...CLEAN, spelling: RIGHT, isSpellOnly: true },
      { ...ONE_SLIP, spelling: wrong('nino'), isSpellOnly: true },
      null,
    ],
  },
  cut: {
    ...ZOE,
    pupil: 'Ana',
    attempt: 1798189380,
    player: { id: 3, tryNumber: 1 },
    outcomes: [
      { ...CLEAN, spelling: RIGHT },
      { ...CLEAN, spelling: RIGHT },
      {
        ...CLEAN,
        spelling: { ...wrong('el niño pequeño que vive en la casa grande junto al río y'), isCut: true },
      },
      { ...CLEAN, spelling: wrong('zol') },
    ],
  },
};
export const UNKNOWN_LIST = {
  pupil: 'Ben',
  fingerprint: 0x345f942399fa473fn,
  mark: 32569,
  attempt: 1798189440,
  player: { id: 2, tryNumber: 1 },
  outcomes: [MISSED],
};

export const A_CHILD = { text: 'A child', shown: true };
export const ADVICE = { kind: 'advice' };
export const GIVE_UP = { kind: 'giveUp' };
export const UNCOVER = { kind: 'uncover', position: 0 };

/** A move given as text is a guess. */
export const game = (secret, moves, message, rest = {}) => ({
  options: SPANISH,
  secret,
  clue: null,
  moves: moves.map((move) => (typeof move === 'string' ? { kind: 'guess', text: move } : move)),
  message,
  ...rest,
});
export const hit = (letter, times) => ({ id: 'guess.hit', args: { letter, times } });
export const miss = (letter) => ({ id: 'guess.miss', args: { letter } });
export const guessed = (word, count = 1) => ({ id: 'ending.wordGuessed', args: { word, count } });
