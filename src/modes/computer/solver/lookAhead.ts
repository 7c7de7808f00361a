// Searches ahead for the letter that loses the fewest words.
import { symbolAt, totalWeight, type Word } from './lexicon.ts';

/** How many words one move may look at. A count and not a clock, so every machine plays alike. */
const WORK_LIMIT = 500_000;

/** How many of the commonest letters each pass tries at every step. The last pass that finishes decides. */
const WIDTHS = [1, 2, 3, 4, 6, 9, 14];

interface Plan {
  readonly symbol: number;
  /** The weight of the words that it fails to find. */
  readonly loss: number;
}

/** One move's search, over an alphabet of so many symbols. */
export class Search {
  readonly #weights: Float64Array;
  readonly #counts: Int32Array;
  /** For a set of words and lives: the loss found, or a bound that this pass could not beat. */
  readonly #known = new Map<number, { loss: number; isExact: boolean }>();
  #width = 1;
  #work = 0;

  constructor(symbols: number) {
    this.#weights = new Float64Array(symbols);
    this.#counts = new Int32Array(symbols);
  }

  /** The best letter to guess with `lives` misses to go, or -1 if none tells these words apart. */
  bestLetter(words: readonly Word[], lives: number): number {
    let best: Plan = { symbol: -1, loss: Infinity };
    for (const width of WIDTHS) {
      this.#width = width;
      for (const [key, { loss }] of this.#known) if (loss > 0) this.#known.delete(key);
      // Only the first step is played, so it tries the most letters.
      const plan = this.#plan(words, lives, best.loss, width * 2 + 2);
      if (plan.loss < best.loss) best = plan;
      if (best.loss === 0 || this.#work > WORK_LIMIT) break;
    }
    return best.symbol >= 0 ? best.symbol : (this.#splitters(words)[0] ?? -1);
  }

  /** The letters that tell the words apart, commonest first. If one can't miss, only that one is returned. */
  #splitters(words: readonly Word[]): number[] {
    const [weights, counts] = [this.#weights.fill(0), this.#counts.fill(0)];
    this.#work += words.length;
    for (const { distinct, weight } of words) {
      for (let index = 0; index < distinct.length; index++) {
        const symbol = symbolAt(distinct, index);
        weights[symbol] = (weights[symbol] ?? 0) + weight;
        counts[symbol] = (counts[symbol] ?? 0) + 1;
      }
    }
    const symbols: number[] = [];
    for (let symbol = 1; symbol < counts.length; symbol++) {
      if (counts[symbol] === 0) continue;
      if (counts[symbol] !== words.length) symbols.push(symbol);
      else if (isPlacedDifferently(words, symbol)) return [symbol];
    }
    return symbols.sort((first, second) => (weights[second] ?? 0) - (weights[first] ?? 0));
  }

  #plan(words: readonly Word[], lives: number, toBeat: number, width: number): Plan {
    let best: Plan = { symbol: -1, loss: toBeat };
    for (const symbol of this.#splitters(words).slice(0, width)) {
      const { missing, families } = split(words, symbol);
      this.#work += words.length;
      let loss = this.#loss(missing, lives - 1, best.loss);
      for (const family of families) {
        if (loss < best.loss) loss += this.#loss(family, lives, best.loss - loss);
      }
      if (this.#work > WORK_LIMIT) break;
      if (loss < best.loss) best = { symbol, loss };
      if (best.loss === 0) break;
    }
    return best;
  }

  /** The least loss, or `toBeat` if it is at least that. */
  #loss(words: readonly Word[], lives: number, toBeat: number): number {
    if (lives === 0) return totalWeight(words);
    // Each miss rules out a word, so with this many lives no word is lost.
    if (words.length <= lives || this.#work > WORK_LIMIT) return 0;
    const key = words.reduce((sum, { salt }) => sum + salt, 0) * 16 + lives + words.length * 2 ** 40;
    const known = this.#known.get(key);
    if (known && (known.isExact || known.loss >= toBeat)) return known.loss;
    const { symbol, loss } = this.#plan(words, lives, toBeat, this.#width);
    this.#known.set(key, { loss, isExact: symbol >= 0 });
    return loss;
  }
}

/** The words without the letter, and those with it grouped by where it stands. */
function split(words: readonly Word[], symbol: number): { missing: Word[]; families: Iterable<Word[]> } {
  const missing: Word[] = [];
  const families = new Map<number, Word[]>();
  for (const word of words) {
    const places = positionMask(word.text, symbol);
    const family = places === 0 ? missing : families.get(places);
    if (family) family.push(word);
    else families.set(places, [word]);
  }
  return { missing, families: families.values() };
}

function isPlacedDifferently(words: readonly Word[], symbol: number): boolean {
  const first = positionMask(words[0]?.text ?? '', symbol);
  return words.some(({ text }) => positionMask(text, symbol) !== first);
}

/** A bit is set for each position that holds the symbol. */
function positionMask(text: string, symbol: number): number {
  let places = 0;
  for (let position = 0; position < text.length; position++) {
    if (symbolAt(text, position) === symbol) places |= 1 << position;
  }
  return places;
}
