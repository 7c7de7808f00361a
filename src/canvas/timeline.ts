import type { View } from '../game/view.ts';
import type { Picture } from './picture.ts';

/** The points that a move won for a team. */
export interface Gain {
  readonly team: number;
  readonly points: number;
}

/** A picture at one moment. Every animation is a function of the old view, the new one and the time between. */
export interface Frame extends Picture {
  readonly before: View;
  readonly gains: readonly Gain[];
  /** Milliseconds since the stage began, since the view changed, and since the draft grew. */
  readonly sinceStage: number;
  readonly sinceMove: number;
  readonly sinceTyping: number;
  /** The draft's tiles from this one on are new. */
  readonly firstTyped: number;
  readonly isMoving: boolean;
}

/** How long, at most, each kind of change keeps the canvas moving, in milliseconds. */
export const SETTLES = {
  typing: 160,
  move: 900,
  stage: 900,
  points: 1800,
  ending: 2200,
  finale: 4000,
} as const;

const MOST_POPPING = 30;

/** Remembers when things last changed. */
export function createTimeline(): (picture: Picture, now: number) => Frame {
  let last: Picture | undefined;
  let before: View | undefined;
  let gains: Gain[] = [];
  let firstTyped = 0;
  const changedAt = { stage: -Infinity, move: -Infinity, typing: -Infinity };

  return (picture, now) => {
    const { view, finale, draft, still } = picture;
    if (view.stage !== last?.view.stage || !finale !== !last.finale) changedAt.stage = now;
    if (last && view !== last.view) {
      [before, gains, changedAt.move] = [last.view, gainsOf(last, picture), now];
    }
    // The notebook holds still, and a long draft's tiles are too small for a pop to show.
    const isNotebook = view.stage === 1 && view.guesses === 'phrases';
    if (last && draft.length > last.draft.length) {
      [firstTyped, changedAt.typing] = [
        last.draft.length,
        isNotebook || draft.length > MOST_POPPING ? -Infinity : now,
      ];
    }
    last = picture;

    const since = (change: keyof typeof changedAt): number => (still ? Infinity : now - changedAt[change]);
    return {
      ...picture,
      before: before ?? view,
      gains,
      sinceStage: since('stage'),
      sinceMove: since('move'),
      sinceTyping: since('typing'),
      firstTyped,
      isMoving:
        since('typing') < SETTLES.typing ||
        (since('move') < SETTLES.move && !isNotebook) ||
        (since('move') < SETTLES.points && gains.length > 0) ||
        since('stage') < (finale ? SETTLES.finale : view.stage === 2 ? SETTLES.ending : SETTLES.stage),
    };
  };
}

/** Only a guess wins points. Scores also change on Undo, and when another match is opened. */
function gainsOf(old: Picture, { view, scoreboard }: Picture): Gain[] {
  if (old.view.stage !== 1 || view.guessCount <= old.view.guessCount || !scoreboard) return [];
  return scoreboard.scores
    .map(({ points }, team) => ({ team, points: points - (old.scoreboard?.scores[team]?.points ?? points) }))
    .filter(({ points }) => points > 0);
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
