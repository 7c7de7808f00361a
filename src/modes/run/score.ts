// How a run of picked words is scored, and how it came out.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import { countMisses, type View } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import { describeSlips } from '../words/record.ts';

export const RUN_LENGTH = 5;

/** A found word's points, and what each miss or hint takes off. Five clean words make 100. */
const POINTS = { most: 20, cost: 2 };

export const RUN_WORD = v.object({ word: v.string(), isWon: v.boolean(), misses: COUNT, hints: COUNT });
export type RunWord = v.InferOutput<typeof RUN_WORD>;

export interface RunEnd {
  readonly verdict: Message;
  readonly words: readonly (RunWord & { readonly how: Message; readonly points: number })[];
  readonly againstBest: Message;
  readonly isBest: boolean;
  /** How points are won. */
  readonly rule: Message;
}

export function toRunWord(view: View): RunWord {
  const { secret, outcome, hintCount } = view;
  return { word: secret ?? '', isWon: outcome === 'won', misses: countMisses(view), hints: hintCount };
}

/** A word that was found is always worth more than one that was not. */
function pointsFor({ isWon, misses, hints }: RunWord): number {
  return isWon ? Math.max(POINTS.cost, POINTS.most - POINTS.cost * (misses + hints)) : 0;
}

export function scoreRun(words: readonly RunWord[]): number {
  return words.reduce((sum, word) => sum + pointsFor(word), 0);
}

/** `best` is the best score before this run, or 0. */
export function makeRunEnd(words: readonly RunWord[], best: number): RunEnd {
  const points = scoreRun(words);
  return {
    verdict: message('run.points', { points }),
    words: words.map((each) => ({
      ...each,
      how: each.isWon ? describeSlips(each.misses, each.hints) : message('run.how.lost'),
      points: pointsFor(each),
    })),
    againstBest: againstBest(points, best),
    isBest: points > best,
    rule: message('run.rule', POINTS),
  };
}

function againstBest(points: number, best: number): Message {
  if (best === 0) return message(points > 0 ? 'run.best.first' : 'canvas.end.some');
  return message(points > best ? 'run.best.beaten' : 'run.best.stands', { best });
}
