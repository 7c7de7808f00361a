import { startFromList } from './clue.ts';
import type { Entry } from './game.ts';
import type { Options } from './options.ts';
import { view, type View } from './view.ts';

/** A list's entry before any guess: its clue without the answer, and a board that shows spaces and punctuation. */
export function puzzleOf(entry: Entry, options: Options): View {
  const classic = startFromList(entry, { ...options, rules: 'classic' }, true);
  // Only the phrase game takes a secret with no letter.
  return view(classic.secret === null ? startFromList(entry, options, true) : classic);
}
