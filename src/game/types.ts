import type { Message } from '../messages/message.ts';
import type { Options } from './options.ts';

export type Move =
  | { readonly kind: 'guess'; readonly text: string }
  /** A hint that only advised. */
  | { readonly kind: 'advice' }
  /** A hint that uncovered the slot at this position. */
  | { readonly kind: 'uncover'; readonly position: number }
  | { readonly kind: 'giveUp' };

export interface Clue {
  readonly text: string;
  /** False until the guesser asks for it. */
  readonly shown: boolean;
  /** It shows as written, answer and all. */
  readonly isWhole?: true;
}

/** Plain data that survives JSON. The stage, the board and the outcome are all derived from it. */
export interface Game<Text = Message | null> {
  readonly options: Options;
  /** Null in stage 0. */
  readonly secret: string | null;
  /** A list's whole entry, if the secret is only a part of it. */
  readonly written?: string;
  /** With `written`: the texts that win besides the secret. */
  readonly accepted?: readonly string[];
  /** The entry's, in a round of spelling. */
  readonly synonyms?: string[];
  readonly clue: Clue | null;
  /** Free guesses leave no move. */
  readonly moves: readonly Move[];
  /** The answer to the last submit. The library's entry gives it in English. */
  readonly message: Text;
  /** In a match by turns: which of its rounds this is, counted from 0. */
  readonly round?: number;
}

/** A secret from a list, a link or the computer. */
export interface Entry {
  readonly word: string;
  readonly clue?: string;
  /** In a list, it is played exactly as written, brackets and slashes too. */
  readonly literal?: true;
  /** The other words of its list that have the same clue. */
  readonly synonyms?: string[];
}
