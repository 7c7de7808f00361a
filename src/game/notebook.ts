// Works out which letters the phrase game's counts prove or rule out, without seeing the secret.
import { joinSlots, toSlots } from './letters/slots.ts';
import type { Facts } from './view.ts';

export type Mark = 'proven' | 'ruledOut' | null;

export interface Notebook {
  /** For each position, the letter that is proven or was given as a hint. */
  readonly proven: readonly (string | null)[];
  /** What is certain about each of these letters, in the position where it stands. */
  markLetters(letters: readonly string[]): Mark[];
}

/** Cached, because drawing asks for the notebook once for each row. */
const notebooks = new WeakMap<Facts, Notebook>();

export function readNotebook(view: Facts): Notebook {
  const notebook = notebooks.get(view) ?? makeNotebook(view);
  notebooks.set(view, notebook);
  return notebook;
}

function makeNotebook(view: Facts): Notebook {
  const { answers, positions } = prove(view);
  const counted = view.history.filter(({ correct }) => correct !== null);
  /** A proven letter, as the guesser first wrote it. */
  const written = (position: number): string | undefined =>
    counted[answers.findIndex(({ guess }) => guess[position] === positions[position]?.known)]?.letters[
      position
    ];
  return {
    proven: view.slots.map((given, position) => given ?? written(position) ?? null),
    markLetters: (letters) =>
      letters.map((shown, position) => {
        const verdict = isRight(positions[position], toIdentity(shown, view.language));
        if (verdict === null) return null;
        return verdict ? 'proven' : 'ruledOut';
      }),
  };
}

/** Here and below, letters are slots' identities. */
export interface Position {
  known: string | null;
  readonly ruledOut: Set<string>;
}

/** The letters of a guess that are still open, with null for the rest, and how many of them are right. */
export interface OpenGuess {
  readonly open: readonly (string | null)[];
  readonly correct: number;
}

export interface Proof {
  /** The guesses of the right length, with their counts. */
  readonly answers: readonly { readonly guess: readonly string[]; readonly correct: number }[];
  readonly positions: readonly Position[];
  readonly doubts: readonly OpenGuess[];
}

/** "This letter stands in this position." */
type Claim = readonly [position: number, letter: string];

interface Finding {
  readonly right: readonly Claim[];
  readonly wrong: readonly Claim[];
}

const toIdentity = (shown: string, language: string): string => joinSlots(toSlots(shown, language));

/** All that follows from a view's counts and hints. */
export function prove({ history, slots, language }: Facts): Proof {
  const answers = history.flatMap(({ letters, correct }) =>
    correct === null ? [] : [{ guess: letters.map((shown) => toIdentity(shown, language)), correct }],
  );
  const positions = slots.map((shown): Position => ({
    known: shown === null ? null : toIdentity(shown, language),
    ruledOut: new Set(),
  }));
  // Comparing a guess with a blank one shows whether none or all of its letters are right.
  const blank: OpenGuess = { open: slots.map(() => null), correct: 0 };

  let doubts: OpenGuess[] = [];
  const waiting = answers.map(({ guess, correct }): OpenGuess => ({ open: guess, correct })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const doubt = withoutSettledLetters(next, positions);
    if (doubt.open.every((letter) => letter === null)) continue;
    const finding = firstFinding(doubt, [blank, ...doubts]);
    if (!finding) {
      doubts.push(doubt);
      continue;
    }
    for (const [index, letter] of finding.right) positions[index] = { known: letter, ruledOut: new Set() };
    for (const [index, letter] of finding.wrong) positions[index]?.ruledOut.add(letter);
    // Look again at every open guess that has a newly settled letter.
    const touched = new Set(doubts.filter((other) => hasSettledLetter(other, positions)));
    doubts = doubts.filter((other) => !touched.has(other));
    waiting.push(doubt, ...touched);
  }
  return { answers, positions, doubts };
}

/** Whether a letter is right or wrong in a position; null while that is open. */
function isRight(position: Position | undefined, letter: string | null): boolean | null {
  if (!position || letter === null) return null;
  if (position.known !== null) return position.known === letter;
  return position.ruledOut.has(letter) ? false : null;
}

export function listClaims({ open }: OpenGuess): Claim[] {
  return open.flatMap((letter, position): Claim[] => (letter === null ? [] : [[position, letter]]));
}

function hasSettledLetter({ open }: OpenGuess, positions: readonly Position[]): boolean {
  return open.some((letter, index) => isRight(positions[index], letter) !== null);
}

function withoutSettledLetters({ open, correct }: OpenGuess, positions: readonly Position[]): OpenGuess {
  const verdicts = open.map((letter, index) => isRight(positions[index], letter));
  return {
    open: open.map((letter, index) => (verdicts[index] === null ? letter : null)),
    correct: correct - verdicts.filter(Boolean).length,
  };
}

function firstFinding(doubt: OpenGuess, others: readonly OpenGuess[]): Finding | null {
  for (const other of others) {
    const finding = compare(doubt, other);
    if (finding) return finding;
  }
  return null;
}

/** Only the letters in which two guesses differ can explain the gap between their counts. */
function compare(first: OpenGuess, second: OpenGuess): Finding | null {
  let [onlyFirst, onlySecond, differing, shared] = [0, 0, 0, 0];
  for (let index = 0; index < first.open.length; index++) {
    if (first.open[index] === second.open[index]) {
      if (first.open[index] !== null) shared++;
      continue;
    }
    differing++;
    if (first.open[index] !== null) onlyFirst++;
    if (second.open[index] !== null) onlySecond++;
  }
  if (differing === 0) return null;

  const gap = first.correct - second.correct;
  if (gap === onlyFirst) return { right: onlyIn(first, second), wrong: onlyIn(second, first) };
  if (-gap === onlySecond) return { right: onlyIn(second, first), wrong: onlyIn(first, second) };
  // One letter was swapped for another and the count stayed: they can't both be right, so neither is.
  if (differing === 1) return { right: [], wrong: [...onlyIn(first, second), ...onlyIn(second, first)] };
  // A place where they differ adds at most one to the two counts, and a shared letter adds two.
  if (shared === 0 || first.correct + second.correct - differing <= 2 * (shared - 1)) return null;
  return { right: listClaims(first).filter(([index, letter]) => second.open[index] === letter), wrong: [] };
}

function onlyIn(doubt: OpenGuess, other: OpenGuess): Claim[] {
  return listClaims(doubt).filter(([index, letter]) => other.open[index] !== letter);
}
