import type { View } from '../game/view.ts';
import { message, type Message, type Say } from '../messages/message.ts';
import type { SceneName } from '../game/options.ts';
import type { Finale } from './finale/finale.ts';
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

/** All that the canvas is given to draw. It has a `View` and never a `Game`, so it can't show the secret. */
export interface Picture {
  readonly view: View;
  /** How a match came out, once it has ended. It takes the reveal's place in stage 2. */
  readonly finale: Finale | null;
  /** What is being typed, one string to a tile. */
  readonly draft: readonly string[];
  readonly notes: Notes;
  readonly say: Say;
  readonly scene: SceneName;
  readonly theme: Theme;
  /** The player asked for reduced motion. */
  readonly still: boolean;
  /** How far the earlier phrase guesses are scrolled, in pixels. */
  readonly scroll: number;
}

/** The status in the scene's own words: nobody is hung among the balloons. */
export function statusIn(scene: SceneName, view: View): Message | null {
  const isHung = view.guesses === 'letters' && view.outcome === 'lost';
  if (!isHung || scene !== 'balloons') return view.status;
  return message(view.remaining === 0 ? 'status.outOfGuesses' : 'status.unsolved');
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

export function notesOf({ clue, advice }: View, thought: Message | null, say: Say): Notes {
  const emoji = clue !== null && /^\p{Extended_Pictographic}\ufe0f?$/u.test(clue) ? clue : '';
  const lines = [clue === null || emoji ? null : message('round.clue', { clue }), thought ?? advice].map(say);
  return { emoji, text: lines.filter(Boolean).join('\n') };
}
