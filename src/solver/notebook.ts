// The phrase game's bookkeeping: what the counts so far prove and rule out. It never sees the secret.
import { identityOf, isRight, proofOf } from '../game/proof.ts';
import type { Facts, PastGuess } from '../game/view.ts';

export type Mark = 'proven' | 'ruledOut' | null;

export interface Notebook {
  /** For each position, the letter that is proven or was given as a hint. */
  readonly proven: readonly (string | null)[];
  /** What is certain about each of these letters, in the position where it stands. */
  marksOf(letters: readonly string[]): Mark[];
}

/** Every row of a view asks for its notebook. */
const notebooks = new WeakMap<Facts, Notebook>();

export function notebookOf(view: Facts): Notebook {
  const notebook = notebooks.get(view) ?? writeNotebook(view);
  notebooks.set(view, notebook);
  return notebook;
}

/** Whether a history begins with all the guesses of an earlier one. */
export function continues(history: readonly PastGuess[], earlier: readonly PastGuess[]): boolean {
  return earlier.every(
    ({ letters, correct }, index) =>
      correct === history[index]?.correct && letters.join('\0') === history[index].letters.join('\0'),
  );
}

function writeNotebook(view: Facts): Notebook {
  const { answers, positions } = proofOf(view);
  const counted = view.history.filter(({ correct }) => correct !== null);
  /** A proven letter, as the guesser first wrote it. */
  const written = (position: number): string | undefined =>
    counted[answers.findIndex(({ guess }) => guess[position] === positions[position]?.known)]?.letters[
      position
    ];
  return {
    proven: view.slots.map((given, position) => given ?? written(position) ?? null),
    marksOf: (letters) =>
      letters.map((shown, position) => {
        const verdict = isRight(positions[position], identityOf(shown, view.language));
        if (verdict === null) return null;
        return verdict ? 'proven' : 'ruledOut';
      }),
  };
}
