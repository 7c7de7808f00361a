// What the canvas is told about a match that has ended.
import { standings, type Match } from '../../game/match.ts';
import { message, type Message } from '../../messages/message.ts';

export interface Placing {
  /** Picks the colour and the shape. */
  readonly team: number;
  readonly name: string;
  readonly points: number;
  /** Counted from 1. Equal scores share a place. */
  readonly place: number;
}

export interface Finale {
  readonly verdict: Message;
  /** Best first. Empty when there is nothing to win: for one player, or a practice. */
  readonly placings: readonly Placing[];
  /** For each word, whether it was guessed. */
  readonly guessed: readonly boolean[];
}

/** More names than this make a headline too small to read. */
const MOST_NAMED = 2;

export function finaleOf(match: Match, verdict: Message, hasWinner: boolean): Finale {
  const { scores, leaders } = standings(match);
  const placings = scores
    .map((score, team) => ({
      ...score,
      team,
      place: 1 + scores.filter(({ points }) => points > score.points).length,
    }))
    .sort((one, other) => one.place - other.place);
  return {
    verdict: hasWinner && leaders.length > MOST_NAMED ? message('canvas.end.draw') : verdict,
    placings: hasWinner ? placings : [],
    guessed: match.results.map(({ won }) => won),
  };
}

/** Left to right: the best in the middle, and the rest to either side in turn. */
export function podiumOrder(placings: readonly Placing[]): Placing[] {
  return [
    ...placings.filter((_, rank) => rank % 2 === 1).reverse(),
    ...placings.filter((_, rank) => rank % 2 === 0),
  ];
}
