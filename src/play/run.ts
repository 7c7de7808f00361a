// How a run of picked words is scored, and how it came out.
import { missesOf, type View } from '../game/view.ts';
import { message, type Message } from '../messages/message.ts';
import type { Finale } from './finale.ts';

export const RUN_LENGTH = 5;

/** A found word's points, and what each miss or hint takes off. Five clean words make 100. */
const POINTS = { most: 20, cost: 2 };

export interface RunWord {
  readonly word: string;
  readonly isWon: boolean;
  readonly misses: number;
  readonly hints: number;
}

export function runWordOf(view: View): RunWord {
  const { secret, outcome, hintCount } = view;
  return { word: secret ?? '', isWon: outcome === 'won', misses: missesOf(view), hints: hintCount };
}

/** A word that was found is always worth more than one that was not. */
function pointsFor({ isWon, misses, hints }: RunWord): number {
  return isWon ? Math.max(POINTS.cost, POINTS.most - POINTS.cost * (misses + hints)) : 0;
}

export function scoreOf(words: readonly RunWord[]): number {
  return words.reduce((sum, word) => sum + pointsFor(word), 0);
}

/** `best` is the best score before this run, or 0. */
export function runFinaleOf(words: readonly RunWord[], best: number): Required<Finale> {
  const points = scoreOf(words);
  return {
    verdict: message('run.points', { points }),
    placings: [],
    guessed: words.map(({ isWon }) => isWon),
    isEarly: false,
    run: {
      words: words.map((each) => ({ word: each.word, how: howOf(each), points: pointsFor(each) })),
      againstBest: againstBest(points, best),
      isBest: points > best,
      rule: message('run.rule', POINTS),
    },
  };
}

function howOf({ isWon, misses, hints }: RunWord): Message {
  return isWon ? slipsOf(misses, hints) : message('run.how.lost');
}

/** As "2 misses, 1 hint". */
export function slipsOf(count: number, hints: number): Message {
  const misses = message('run.how.misses', { misses: count });
  return hints > 0 ? message('run.how.hints', { misses, hints }) : misses;
}

function againstBest(points: number, best: number): Message {
  if (best === 0) return message(points > 0 ? 'run.best.first' : 'canvas.end.some');
  return message(points > best ? 'run.best.beaten' : 'run.best.stands', { best });
}
