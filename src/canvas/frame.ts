// A frame is all that one call of `draw` needs: what is on the screen, and how long ago it changed.
import { toSlots } from '../game/letters/slots.ts';
import { MAX_CHARACTERS } from '../game/letters/text.ts';
import type { Piece } from '../game/spelling.ts';
import type { View } from '../game/view.ts';
import { say } from '../platform/say.ts';
import type { Screen } from '../play/mode.ts';
import { listNotes } from '../play/screen.ts';
import type { Box } from './layout/box.ts';
import type { Notes } from './layout/regions.ts';
import type { Pen } from './pen.ts';

/** It has no `Game`, so it can't show the secret. An animation is a function of `before`, `view` and the time between. */
export interface Frame extends Surroundings {
  readonly stage: View['stage'];
  readonly view: View;
  /** The view before the last move. */
  readonly before: View;
  readonly scene: string;
  readonly takesSecret: boolean;

  readonly headline: string;
  readonly notes: Notes;
  readonly status: string;
  readonly message: string;
  /** What Enter will do with the guess that is being typed. */
  readonly intent: string;
  readonly correction: readonly Piece[] | null;

  /** What is being typed, as text and as one string for each tile. The tiles from `firstTyped` on are new. */
  readonly typed: string;
  readonly draft: readonly string[];
  readonly firstTyped: number;

  /** Milliseconds since the stage began, since the view changed, and since the draft grew. */
  readonly sinceStage: number;
  readonly sinceMove: number;
  readonly sinceTyping: number;
  readonly isMoving: boolean;
}

/** What the page adds to the screen. */
interface Surroundings {
  readonly drawing: Drawing | null;
  /** How far the earlier phrase guesses are scrolled, in pixels. */
  readonly scroll: number;
  /** The player asked for reduced motion. */
  readonly still: boolean;
}

/** What a mode adds to the picture. */
export interface Drawing {
  /** Draws a character of its own across from the lives, while letters are guessed and at the reveal. */
  readonly scene?: (pen: Pen, frame: Frame, box: Box) => void;
  /** Draws a whole screen in place of the reveal. */
  readonly end?: (pen: Pen, frame: Frame) => void;
  /** Draws in a box under the revealed word. */
  readonly underWord?: (pen: Pen, frame: Frame, box: Box, unit: number) => void;
}

/** How long, at most, each kind of change keeps the canvas moving, in milliseconds. */
export const SETTLES = { typing: 160, move: 900, stage: 900, reveal: 2200, end: 4000 } as const;

/** The tiles of a longer draft are too small for their pop to be seen. */
const MOST_POPPING = 30;

/** Enough for the longest secret, even if each of its characters takes two tiles, as œ does. */
const MOST_TILES = MAX_CHARACTERS * 2 + 1;

/** Gives a function that turns a screen into a frame. It remembers when things last changed. */
export function createTimeline(): (screen: Screen, surroundings: Surroundings, now: number) => Frame {
  let last: Frame | undefined;
  // A screen lasts for many frames, and is put into words once.
  let said: { screen: Screen; words: Words } | undefined;
  const changedAt = { stage: -Infinity, move: -Infinity, typing: -Infinity };

  return (screen, surroundings, now) => {
    const { view, stage, scene, typed, correction } = screen;
    if (said?.screen !== screen) said = { screen, words: sayScreen(screen) };
    const { draft } = said.words;
    const isEnd = surroundings.drawing?.end !== undefined;
    // The phrase game's table is not animated.
    const isTable = view.stage === 1 && view.guesses === 'phrases';
    const previous = last ?? { view, before: view, draft, firstTyped: 0 };
    const hasMoved = view !== previous.view;
    const hasGrown = draft.length > previous.draft.length;
    if (view.stage !== last?.view.stage || isEnd !== (last.drawing?.end !== undefined)) changedAt.stage = now;
    if (hasMoved) changedAt.move = now;
    if (hasGrown) changedAt.typing = isTable || draft.length > MOST_POPPING ? -Infinity : now;

    const since = (change: keyof typeof changedAt): number =>
      surroundings.still ? Infinity : now - changedAt[change];
    last = {
      ...surroundings,
      stage,
      view,
      before: hasMoved ? previous.view : previous.before,
      scene,
      takesSecret: screen.takesSecret,
      ...said.words,
      correction,
      typed,
      firstTyped: hasGrown ? previous.draft.length : previous.firstTyped,
      sinceStage: since('stage'),
      sinceMove: since('move'),
      sinceTyping: since('typing'),
      isMoving:
        since('typing') < SETTLES.typing ||
        (since('move') < SETTLES.move && !isTable) ||
        since('stage') < (isEnd ? SETTLES.end : stage === 2 ? SETTLES.reveal : SETTLES.stage),
    };
    return last;
  };
}

type Words = Pick<Frame, 'headline' | 'notes' | 'status' | 'intent' | 'message' | 'draft'>;

function sayScreen(screen: Screen): Words {
  return {
    headline: say(screen.headline),
    notes: sayNotes(screen),
    status: [screen.status, screen.spare].map(say).join('\n').trim(),
    intent: say(screen.intent),
    message: say(screen.message),
    draft: splitDraft(screen),
  };
}

/** What is being typed, as one string for each tile. */
export function splitDraft({ typed, view }: Screen): string[] {
  return toSlots(typed, view.language)
    .slice(0, MOST_TILES)
    .map(({ shown }) => shown);
}

/** While a word is guessed its clue is the question, and a heading that says more than "guess" becomes small print. */
export function sayNotes(screen: Screen): Notes {
  const { view, headline, advice } = screen;
  const { emoji, lines } = listNotes(screen);
  const said = lines.map(say);
  if (screen.stage !== 1 || view.clue === null) return { emoji, question: '', text: said.join('\n') };
  const small = [view.guesses === 'letters' ? null : headline, advice].map(say);
  return { emoji, question: emoji ? '' : (said[0] ?? ''), text: small.filter(Boolean).join(' · ') };
}

/** How far, from 0 to 1, an animation has come. */
export function progress(elapsed: number, duration: number, delay: number = 0): number {
  return Math.min(1, Math.max(0, (elapsed - delay) / duration));
}

export function easeOut(amount: number): number {
  return 1 - (1 - amount) ** 3;
}

/** Rises from 0 to 1 and falls back. */
export function arch(amount: number): number {
  return 4 * amount * (1 - amount);
}

/** Swings between -1 and 1 and dies away. */
export function swing(amount: number, times: number): number {
  return Math.sin(amount * times * 2 * Math.PI) * (1 - amount);
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Whether the last change was a guess that counted and found nothing. */
export function justMissed({ view, before }: Frame): boolean {
  return view.guessCount > before.guessCount && !view.history.at(-1)?.correct;
}
