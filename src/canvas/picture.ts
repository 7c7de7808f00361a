import type { View } from '../game/view.ts';
import type { Say } from '../messages/message.ts';
import type { Screen } from '../play/screen.ts';
import type { TeamColour } from './teams.ts';

/** The style sheet holds the values. All but `paper`, `pencil` and `gold` are legible as text. */
export const COLOURS = ['paper', 'pencil', 'gold', 'ink', 'soft', 'hit', 'miss', 'warn'] as const;
export type Colour = (typeof COLOURS)[number] | TeamColour | 'backing';

export interface Theme {
  readonly colours: ReadonlyMap<Colour, string>;
  /** A CSS font stack, so that the browser shapes every script. */
  readonly font: string;
  /** The interface reads from the right. */
  readonly isMirrored: boolean;
}

/** A screen, and all else that the canvas needs to draw it. It has no `Game`, so it can't show the secret. */
export interface Picture extends Omit<Screen, 'notes'> {
  readonly notes: Notes;
  readonly say: Say;
  readonly theme: Theme;
  /** The player asked for reduced motion. */
  readonly still: boolean;
  /** How far the earlier phrase guesses are scrolled, in pixels. */
  readonly scroll: number;
  /** How far across the canvas a team's score stands, in pixels. */
  readonly scoreAt: (team: number) => number;
}

/** The wrong tries at the whole secret, in capitals, in the order guessed. */
export function wrongWordsOf({ history }: View): string[] {
  return history.flatMap(({ kind, letters, correct }) =>
    kind === 'word' && !correct ? letters.join('') : [],
  );
}

/** What stands under the prompt in stage 1, and beside the word in stage 2. */
export interface Notes {
  /** A clue that is one emoji, to be drawn large; or ''. */
  readonly emoji: string;
  readonly text: string;
}

export function notesIn({ notes: { emoji, lines } }: Screen, say: Say): Notes {
  return { emoji, text: lines.map(say).join('\n') };
}
