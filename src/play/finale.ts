// How a match or a run came out.
import { standings, type Match, type Task } from '../game/match.ts';
import { message, type Message } from '../messages/message.ts';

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
  /** For each word, whether it was got, and not misspelt. Those that were never reached were not. */
  readonly guessed: readonly boolean[];
  readonly isEarly: boolean;
  readonly run?: RunEnd;
}

export interface RunEnd {
  readonly words: readonly { readonly word: string; readonly how: Message; readonly points: number }[];
  readonly againstBest: Message;
  readonly isBest: boolean;
  /** How points are won. */
  readonly rule: Message;
}

/** More names than this make a headline too small to read. */
const MOST_NAMED = 2;

export function hasWinner({ players, guessers }: Match): boolean {
  return players.length > 1 && !guessers;
}

/** `all` is the number of rounds that were planned. */
export function verdictOf(match: Match, all: number, task: Task = 'guess'): Message {
  if (!hasWinner(match)) return countOf(match, all, task);
  const { leaders } = standings(match);
  return leaders.length === 1
    ? message('match.winner', { name: leaders.join() })
    : message('match.draw', { names: { and: leaders } });
}

function countOf(match: Match, all: number, task: Task): Message {
  const { rounds, results } = match;
  const [won, right] = [results.filter((result) => result.won).length, speltRight(match)];
  if (task === 'spell') {
    return rounds < all ? message('match.stoppedSpelling', { played: rounds, all, right }) : speltOf(match);
  }
  const verdict =
    rounds < all
      ? message('match.stopped', { played: rounds, all, won })
      : message('match.guessed', { won, rounds });
  return task === 'both' ? message('match.andSpelt', { verdict, right }) : verdict;
}

export function speltOf(match: Match): Message {
  return message('match.spelt', { right: speltRight(match), rounds: match.rounds });
}

function speltRight({ results }: Match): number {
  return results.filter(({ spelling }) => spelling?.isRight).length;
}

export function finaleOf(match: Match, all: number = match.rounds, task: Task = 'guess'): Finale {
  const { scores, leaders } = standings(match);
  const placings = scores
    .map((score, team) => ({
      ...score,
      team,
      place: 1 + scores.filter(({ points }) => points > score.points).length,
    }))
    .sort((one, other) => one.place - other.place);
  return {
    verdict:
      hasWinner(match) && leaders.length > MOST_NAMED
        ? message('canvas.end.draw')
        : verdictOf(match, all, task),
    placings: hasWinner(match) ? placings : [],
    guessed: Array.from({ length: all }, (_, round) => {
      const result = match.results[round];
      return result?.won === true && result.spelling?.isRight !== false;
    }),
    isEarly: match.rounds < all,
  };
}
