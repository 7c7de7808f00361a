// Likely spellings that no dictionary holds, found by a beam search from left to right.
import { GAP, textOf } from './lexicon.ts';
import type { Context, SpellingModel } from './spellingModel.ts';

/** What is known about the text. `State` is whatever it must remember of the part spelt so far. */
export interface Evidence<State> {
  readonly length: number;
  readonly start: State;
  /** For each symbol at this position, the log of the chance that the rest can still fit; -Infinity if not. */
  outlook(state: State, position: number): ArrayLike<number>;
  after(state: State, position: number, symbol: number): State;
  /** The log chance of a finished word, given the model's. Lets real words count for more. */
  wordChance?(word: string, modelChance: number): number;
}

export interface Spelling {
  readonly text: string;
  readonly weight: number;
}

interface Draft<State> {
  readonly text: string;
  readonly context: Context;
  readonly state: State;
  /** Log chances of the finished words, and of the word under way. */
  readonly finished: number;
  readonly current: number;
  readonly word: string;
}

/** Keeps at most `width` drafts, and none whose log chance is more than `depth` below the best. */
export function imagine<State>(
  model: SpellingModel,
  evidence: Evidence<State>,
  width: number,
  depth: number,
): Spelling[] {
  const withWordEnded = ({ finished, current, word, context }: Draft<State>): number => {
    if (word === '') return -Infinity;
    const chance = current + (model.next(context)[GAP] ?? 0);
    return finished + (evidence.wordChance?.(word, chance) ?? chance);
  };

  let drafts: Draft<State>[] = [
    { text: '', context: 0, state: evidence.start, finished: 0, current: 0, word: '' },
  ];
  for (let position = 0; position < evidence.length; position++) {
    const scores = new Float32Array(drafts.length * model.symbols);
    drafts.forEach((draft, index) => {
      const [next, outlook] = [model.next(draft.context), evidence.outlook(draft.state, position)];
      for (let symbol = 0; symbol < model.symbols; symbol++) {
        const hope = outlook[symbol] ?? -Infinity;
        const chance =
          symbol === GAP && hope > -Infinity
            ? withWordEnded(draft)
            : draft.finished + draft.current + (next[symbol] ?? 0);
        scores[index * model.symbols + symbol] = chance + hope;
      }
    });

    const parents = drafts;
    drafts = highest(scores, width, depth).flatMap((index) => {
      const [parent, symbol] = [parents[Math.floor(index / model.symbols)], index % model.symbols];
      if (!parent) return [];
      const isGap = symbol === GAP;
      return {
        text: parent.text + textOf(symbol),
        context: model.after(parent.context, symbol),
        state: evidence.after(parent.state, position, symbol),
        finished: isGap ? withWordEnded(parent) : parent.finished,
        current: isGap ? 0 : parent.current + (model.next(parent.context)[symbol] ?? 0),
        word: isGap ? '' : parent.word + textOf(symbol),
      };
    });
  }

  const ended = drafts
    .map((draft) => ({ text: draft.text, chance: withWordEnded(draft) }))
    .filter(({ chance }) => chance > -Infinity);
  const best = Math.max(...ended.map(({ chance }) => chance));
  return ended.map(({ text, chance }) => ({ text, weight: Math.exp(chance - best) }));
}

/** The indexes of the highest scores, at most `count` of them. */
function highest(scores: Float32Array, count: number, depth: number): number[] {
  let best = -Infinity;
  for (const score of scores) if (score > best) best = score;
  const hopeful: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    if ((scores[index] ?? 0) > best - depth) hopeful.push(index);
  }
  if (hopeful.length <= count) return hopeful;
  const sorted = new Float32Array(hopeful.length).map((_, rank) => scores[hopeful[rank] ?? 0] ?? 0).sort();
  const lowest = sorted[hopeful.length - count] ?? 0;
  return hopeful.filter((index) => (scores[index] ?? 0) >= lowest).slice(0, count * 2);
}
