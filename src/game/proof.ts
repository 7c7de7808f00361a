// What a phrase game's counts prove, by steps that a player could check. It never sees the secret.
// Letters here are slots' identities.
import { spell, spelling } from './letters.ts';
import type { Facts } from './view.ts';

/** A guess of the right length, and its count. */
export interface Answer {
  readonly guess: readonly string[];
  readonly correct: number;
}

export interface Position {
  known: string | null;
  readonly ruledOut: Set<string>;
}

/** The letters of a guess that are still open, with null for the rest, and how many of them are right. */
export interface Doubt {
  readonly open: readonly (string | null)[];
  readonly correct: number;
}

export interface Proof {
  readonly answers: readonly Answer[];
  readonly positions: readonly Position[];
  readonly doubts: readonly Doubt[];
}

/** "This letter stands in this position." */
type Claim = readonly [position: number, letter: string];

interface Finding {
  readonly right: readonly Claim[];
  readonly wrong: readonly Claim[];
}

export const identityOf = (shown: string, language: string): string => spelling(spell(shown, language));

/** All that follows from a view's counts and hints. */
export function proofOf({ history, slots, language }: Facts): Proof {
  const answers = history.flatMap(({ letters, correct }) =>
    correct === null ? [] : [{ guess: letters.map((shown) => identityOf(shown, language)), correct }],
  );
  const positions = slots.map((shown): Position => ({
    known: shown === null ? null : identityOf(shown, language),
    ruledOut: new Set(),
  }));
  // Compared with a blank guess, a doubt shows whether none or all of its letters are right.
  const blank: Doubt = { open: slots.map(() => null), correct: 0 };

  let doubts: Doubt[] = [];
  const waiting = answers.map(({ guess, correct }): Doubt => ({ open: guess, correct })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const doubt = narrowed(next, positions);
    if (doubt.open.every((letter) => letter === null)) continue;
    const finding = firstFinding(doubt, [blank, ...doubts]);
    if (!finding) {
      doubts.push(doubt);
      continue;
    }
    for (const [index, letter] of finding.right) positions[index] = { known: letter, ruledOut: new Set() };
    for (const [index, letter] of finding.wrong) positions[index]?.ruledOut.add(letter);
    // Every doubt that the finding touches is looked at again.
    const touched = new Set(doubts.filter((other) => hasSettledLetter(other, positions)));
    doubts = doubts.filter((other) => !touched.has(other));
    waiting.push(doubt, ...touched);
  }
  return { answers, positions, doubts };
}

/** Whether a letter is right or wrong in a position; null while that is open. */
export function isRight(position: Position | undefined, letter: string | null): boolean | null {
  if (!position || letter === null) return null;
  if (position.known !== null) return position.known === letter;
  return position.ruledOut.has(letter) ? false : null;
}

export function claimsOf({ open }: Doubt): Claim[] {
  return open.flatMap((letter, position): Claim[] => (letter === null ? [] : [[position, letter]]));
}

function hasSettledLetter({ open }: Doubt, positions: readonly Position[]): boolean {
  return open.some((letter, index) => isRight(positions[index], letter) !== null);
}

function narrowed({ open, correct }: Doubt, positions: readonly Position[]): Doubt {
  const verdicts = open.map((letter, index) => isRight(positions[index], letter));
  return {
    open: open.map((letter, index) => (verdicts[index] === null ? letter : null)),
    correct: correct - verdicts.filter(Boolean).length,
  };
}

function firstFinding(doubt: Doubt, others: readonly Doubt[]): Finding | null {
  for (const other of others) {
    const finding = compare(doubt, other);
    if (finding) return finding;
  }
  return null;
}

/** Only the letters in which two doubts differ can explain the gap between their counts. */
function compare(first: Doubt, second: Doubt): Finding | null {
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
  return { right: claimsOf(first).filter(([index, letter]) => second.open[index] === letter), wrong: [] };
}

function onlyIn(doubt: Doubt, other: Doubt): Claim[] {
  return claimsOf(doubt).filter(([index, letter]) => other.open[index] !== letter);
}
