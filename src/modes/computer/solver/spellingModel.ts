// Models how words tend to be spelt, and searches for likely spellings that are in no dictionary.
import { encodeSymbol, GAP, symbolAt, type Lexicon } from './lexicon.ts';

const CONTEXT_LENGTH = 4;
const DISCOUNT = 0.85;
const MAX_CACHED = 20_000;

/** The symbols before a position, as the digits of a number. A word starts from 0: all gaps. */
type Context = number;

/** A character 5-gram model with interpolated Kneser-Ney smoothing. */
export class SpellingModel {
  readonly symbols: number;
  /** For each context length, the count of each context followed by a symbol. */
  readonly #counts = Array.from({ length: CONTEXT_LENGTH + 1 }, () => new Map<number, number>());
  readonly #remembered = new Map<Context, Float32Array>();

  constructor(lexicon: Lexicon) {
    this.symbols = lexicon.alphabet.length;
    for (const text of lexicon.words.keys()) {
      let context = 0;
      for (let position = 0; position <= text.length; position++) {
        const symbol = position < text.length ? symbolAt(text, position) : GAP;
        this.#count(context * this.symbols + symbol, position);
        context = this.after(context, symbol);
      }
    }
  }

  after(context: Context, symbol: number): Context {
    return symbol === GAP ? 0 : (context * this.symbols + symbol) % this.symbols ** CONTEXT_LENGTH;
  }

  /** The log of the chance of each symbol coming next. */
  next(context: Context): Float32Array {
    let logs = this.#remembered.get(context);
    if (!logs) {
      if (this.#remembered.size >= MAX_CACHED) this.#remembered.clear();
      logs = this.#chances(context).map(Math.log);
      this.#remembered.set(context, logs);
    }
    return logs;
  }

  /** A shorter run counts once for each longer run that ends in it, or every time if it starts a word. */
  #count(run: number, position: number): void {
    for (let length = CONTEXT_LENGTH; length >= 0; length--) {
      const key = run % this.symbols ** (length + 1);
      const before = this.#counts[length]?.get(key) ?? 0;
      this.#counts[length]?.set(key, before + 1);
      if (before > 0 && position >= length - 1) return;
    }
  }

  #chances(context: Context): Float32Array {
    const chances = new Float32Array(this.symbols).fill(1 / this.symbols);
    const seen = new Float32Array(this.symbols);
    for (const [length, counts] of this.#counts.entries()) {
      const start = (context % this.symbols ** length) * this.symbols;
      let [total, kinds] = [0, 0];
      for (let symbol = 0; symbol < this.symbols; symbol++) {
        const count = counts.get(start + symbol) ?? 0;
        seen[symbol] = Math.max(0, count - DISCOUNT);
        total += count;
        kinds += Math.sign(count);
      }
      if (total === 0) break;
      chances.forEach(
        (shorter, symbol) => (chances[symbol] = ((seen[symbol] ?? 0) + DISCOUNT * kinds * shorter) / total),
      );
    }
    return chances;
  }
}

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

export interface Candidate {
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

/** A beam search from left to right. It keeps about `width` drafts, none more than `depth` below the best log chance. */
export function searchSpellings<State>(
  model: SpellingModel,
  evidence: Evidence<State>,
  width: number,
  depth: number,
): Candidate[] {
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
        const outlookHere = outlook[symbol] ?? -Infinity;
        const chance =
          symbol === GAP && outlookHere > -Infinity
            ? withWordEnded(draft)
            : draft.finished + draft.current + (next[symbol] ?? 0);
        scores[index * model.symbols + symbol] = chance + outlookHere;
      }
    });

    const parents = drafts;
    drafts = topIndexes(scores, width, depth).flatMap((index) => {
      const [parent, symbol] = [parents[Math.floor(index / model.symbols)], index % model.symbols];
      if (!parent) return [];
      const isGap = symbol === GAP;
      return {
        text: parent.text + encodeSymbol(symbol),
        context: model.after(parent.context, symbol),
        state: evidence.after(parent.state, position, symbol),
        finished: isGap ? withWordEnded(parent) : parent.finished,
        current: isGap ? 0 : parent.current + (model.next(parent.context)[symbol] ?? 0),
        word: isGap ? '' : parent.word + encodeSymbol(symbol),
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
function topIndexes(scores: Float32Array, count: number, depth: number): number[] {
  let best = -Infinity;
  for (const score of scores) if (score > best) best = score;
  const candidates: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    if ((scores[index] ?? 0) > best - depth) candidates.push(index);
  }
  if (candidates.length <= count) return candidates;
  const sorted = new Float32Array(candidates.length)
    .map((_, rank) => scores[candidates[rank] ?? 0] ?? 0)
    .sort();
  const lowest = sorted[candidates.length - count] ?? 0;
  return candidates.filter((index) => (scores[index] ?? 0) >= lowest).slice(0, count * 2);
}
