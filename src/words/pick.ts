import type { Entry } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { isLetter, spell } from '../game/letters.ts';
import type { Random } from '../game/random.ts';
import { RULE_SETS } from '../game/rules/index.ts';
import { refusalOf } from '../game/stages.ts';
import type { Level } from './levels.ts';
import type { PoolWord } from './pool.ts';

export interface Wish {
  readonly options: Options;
  readonly level: Level;
  /** '' for any. */
  readonly category: string;
}

export interface Pick {
  readonly entry: Entry;
  /** What the player is told about the word. */
  readonly level: Level;
  readonly category: string;
  /** On Tricky, the words that the computer may change to. */
  readonly candidates: readonly string[] | null;
  /** The words not to pick next time, oldest first. */
  readonly used: readonly string[];
}

/** Only at these lengths are there enough words to dodge among. */
const TRICKY_LENGTHS = [4, 5, 6, 7];

/** Picks a word that is not in `used`, until all that suit the wish are. Null for an empty pool. */
export function pickWord(
  pool: readonly PoolWord[],
  wish: Wish,
  used: readonly string[],
  random: Random,
): Pick | null {
  const { options } = wish;
  const isTricky = wish.level === 'tricky' && RULE_SETS[options.rules].guesses === 'letters';
  const playable = pool.filter(({ word }) => refusalOf(word, options) === null);
  const lengthOf = (word: string): number => {
    const slots = spell(word, options.language);
    return slots.every(isLetter) ? slots.length : 0;
  };
  const suitable = isTricky
    ? playable.filter(({ word }) => TRICKY_LENGTHS.includes(lengthOf(word)))
    : narrowed(playable, wish);

  const kept = refreshed(
    used,
    suitable.map(({ word }) => word),
  );
  const fresh = suitable.filter(({ word }) => !kept.includes(word));
  // A fresh start must not bring the last word straight back.
  const choices = fresh.length > 1 ? fresh.filter(({ word }) => word !== used.at(-1)) : fresh;
  const chosen = choices[Math.floor(random() * choices.length)];
  if (!chosen) return null;

  const { word, clue, category, level } = chosen;
  if (!isTricky) {
    return {
      entry: { word, clue },
      level,
      category,
      candidates: null,
      used: [...kept, word],
    };
  }
  // Which word gets used is known only at the end.
  const candidates = choices.map((other) => other.word).filter((other) => lengthOf(other) === lengthOf(word));
  return { entry: { word }, level: 'tricky', category: '', candidates, used: kept };
}

/** Honours as much of the wish as the rules leave room for: no phrase is one word of nine letters. */
function narrowed(words: readonly PoolWord[], { level, category }: Wish): readonly PoolWord[] {
  const orAll = (all: readonly PoolWord[], some: readonly PoolWord[]): readonly PoolWord[] =>
    some.length > 0 ? some : all;
  const inCategory = orAll(
    words,
    words.filter((word) => word.category === category),
  );
  return orAll(
    inCategory,
    inCategory.filter((word) => word.level === (level === 'tricky' ? 'hard' : level)),
  );
}

/** Forgets a pool's words once every one of them has been used. */
function refreshed(used: readonly string[], words: readonly string[]): readonly string[] {
  return words.every((word) => used.includes(word)) ? used.filter((word) => !words.includes(word)) : used;
}
