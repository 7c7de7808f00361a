import type { Entry } from '../game/game.ts';
import type { Options } from '../game/options.ts';
import { isLetter, spell } from '../game/letters.ts';
import type { Random } from '../game/random.ts';
import { RULE_SETS } from '../game/rules/index.ts';
import { refusalOf } from '../game/stages.ts';
import { message, type Message } from '../messages/message.ts';
import { categoryName, LEVELS, type Level } from './levels.ts';
import type { PoolWord } from './pool.ts';

export interface PickRequest {
  readonly options: Options;
  readonly level: Level;
  /** '' for any. */
  readonly category: string;
}

export interface PickedWord {
  readonly entry: Entry;
  /** On Tricky, the words that the computer may change to. */
  readonly candidates: readonly string[] | null;
  /** The words not to pick next time, oldest first. */
  readonly used: readonly string[];
  /** All that the language has. */
  readonly categories: string[];
  /** Says so if the word is not of the level or category asked for. */
  readonly widened: Message | null;
}

/** At these lengths there are most words to dodge among. */
const TRICKY_LENGTHS = [4, 5, 6, 7];

/** Picks the unused word that comes nearest to the request. Null if the rules can play none of the pool. */
export function pickWord(
  pool: readonly PoolWord[],
  request: PickRequest,
  used: readonly string[],
  random: Random,
): PickedWord | null {
  const { options } = request;
  const isTricky = request.level === 'tricky' && RULE_SETS[options.rules].guesses === 'letters';
  const playable = pool.filter(({ word }) => refusalOf(word, options) === null);
  const { fresh, kept } = unused(playable, used);

  const lengthOf = (word: string): number => {
    const slots = spell(word, options.language);
    return slots.every(isLetter) ? slots.length : 0;
  };
  const fitsCategory = ({ category }: PoolWord): boolean =>
    request.category === '' || category === request.category;
  const choices = nearest(
    nearest(fresh, (each) => Number(!fitsCategory(each))),
    ({ word, level }) =>
      isTricky
        ? Number(!TRICKY_LENGTHS.includes(lengthOf(word)))
        : Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(request.level)),
  );
  const chosen = choices[Math.floor(random() * choices.length)];
  if (!chosen) return null;

  const { word, clue, category, level } = chosen;
  const categories = [...new Set(pool.map((each) => each.category))];
  if (isTricky) {
    const candidates = choices
      .map((other) => other.word)
      .filter((other) => lengthOf(other) === lengthOf(word));
    const widened = fitsCategory(chosen) ? null : message('pick.widenedTricky');
    // Which word gets used is known only at the end.
    return { entry: { word }, candidates, used: kept, categories, widened };
  }
  const widened =
    fitsCategory(chosen) && level === request.level
      ? null
      : message('pick.widened', { category: categoryName(category), level: message(`level.${level}`) });
  return { entry: { word, clue }, candidates: null, used: [...kept, word], categories, widened };
}

function nearest(words: readonly PoolWord[], distanceOf: (word: PoolWord) => number): PoolWord[] {
  const distances = words.map(distanceOf);
  const least = Math.min(...distances);
  return words.filter((_, index) => distances[index] === least);
}

/** The words that may come next, and the used ones to remember. Once all have come, they start afresh. */
function unused(
  words: readonly PoolWord[],
  used: readonly string[],
): { fresh: readonly PoolWord[]; kept: readonly string[] } {
  const seen = new Set(used);
  const fresh = words.filter(({ word }) => !seen.has(word));
  if (fresh.length > 0) return { fresh, kept: used };
  const forgotten = new Set(words.map(({ word }) => word));
  return {
    // A fresh start must not bring the last word straight back.
    fresh: nearest(words, ({ word }) => Number(word === used.at(-1))),
    kept: used.filter((word) => !forgotten.has(word)),
  };
}
