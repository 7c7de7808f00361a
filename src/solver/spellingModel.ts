// What words tend to look like: a character 5-gram with interpolated Kneser-Ney smoothing.
import { GAP, symbolAt, type Lexicon } from './lexicon.ts';

const CONTEXT_LENGTH = 4;
const DISCOUNT = 0.85;
const MOST_REMEMBERED = 20_000;

/** The symbols before a position, as the digits of a number. A word starts from 0: all gaps. */
export type Context = number;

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
      if (this.#remembered.size >= MOST_REMEMBERED) this.#remembered.clear();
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
