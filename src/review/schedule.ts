// When a missed word comes back. These are plain boxes, not a model of memory such as FSRS: a round tells only right
// or wrong, once a day at most, which gives a model little to fit, and a teacher can explain boxes to a child.
import type { Entry } from '../game/game.ts';
import { dayNumber } from '../words/days.ts';

/** How many days a word waits in each box. Past the last, it is learnt. */
export const WAITS = [1, 3, 7, 14];

export interface HardWord extends Entry {
  /** It was spoken, as its clue. */
  readonly isSpoken?: true;
}

/** Whose words, in which language. The class's are kept apart, so that a teacher is not asked to review them. */
export interface Deck {
  readonly language: string;
  readonly isClass: boolean;
}

export interface Card extends HardWord, Deck {
  /** Then only spelling it right moves it on. */
  readonly wasMisspelt?: true;
  /** On how many days it has been got right since it was last missed. */
  readonly box: number;
  /** The player's calendar date when it went into that box, as 2026-12-25. */
  readonly day: string;
}

export const isLearnt = ({ box }: Card): boolean => box >= WAITS.length;

/** The player's own words that have waited long enough. */
export function dueOn(cards: readonly Card[], today: string): Card[] {
  // A date far ahead came from a wrong clock, and must not hide its word until then.
  const waited = ({ day }: Card): number => Math.abs(dayNumber(today) - dayNumber(day));
  return cards.filter((card) => !card.isClass && waited(card) >= (WAITS[card.box] ?? Infinity));
}
