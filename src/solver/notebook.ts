// The phrase game's bookkeeping: what the counts so far prove and rule out. It never sees the secret.
import { spell, spelling } from '../game/letters.ts';
import type { Facts, PastGuess } from '../game/view.ts';
import { isSure, NO_PROOF, withCount, type Claim, type Proof } from './proof.ts';

export type Mark = 'proven' | 'ruledOut' | null;

export interface Notebook {
  /** For each position, the letter that is proven or was given as a hint. */
  readonly proven: readonly (string | null)[];
  /** What is certain about each of these letters, in the position where it stands. */
  marksOf(letters: readonly string[]): Mark[];
}

const notebooks = new WeakMap<Facts, Notebook>();

/** The latest history that was worked through, so that the next one costs only its new guess. */
let latest: { readonly view: Facts; readonly proof: Proof } | undefined;

export function notebookOf(view: Facts): Notebook {
  const notebook = notebooks.get(view) ?? writeNotebook(view);
  notebooks.set(view, notebook);
  return notebook;
}

/** Whether a history begins with all the guesses of an earlier one. */
export function continues(history: readonly PastGuess[], earlier: readonly PastGuess[]): boolean {
  return earlier.every((guess, index) => {
    const other = history[index];
    return (
      guess === other ||
      (guess.correct === other?.correct && guess.letters.join('\0') === other.letters.join('\0'))
    );
  });
}

function writeNotebook(view: Facts): Notebook {
  const claimOf = (shown: string, position: number): Claim => ({
    position,
    shown,
    letter: spelling(spell(shown, view.language)),
  });
  const start =
    latest?.view.language === view.language && continues(view.history, latest.view.history) ? latest : null;
  const counted = view.history
    .slice(start?.view.history.length)
    .reduce(
      (proof, { letters, correct }) =>
        correct === null ? proof : withCount(proof, letters.map(claimOf), correct),
      start?.proof ?? NO_PROOF,
    );
  latest = { view, proof: counted };

  // Hints come last, because a view doesn't tell when each was given.
  const hints = view.slots.flatMap((shown, position) => (shown === null ? [] : [claimOf(shown, position)]));
  const proof = withCount(counted, hints, hints.length);
  return {
    proven: view.slots.map((given, position) => given ?? proof.proven.get(position)?.shown ?? null),
    marksOf: (letters) =>
      letters.map((shown, position) => {
        const verdict = isSure(proof, claimOf(shown, position));
        if (verdict === null) return null;
        return verdict ? 'proven' : 'ruledOut';
      }),
  };
}
