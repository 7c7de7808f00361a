// Picks unused words of a level and category, for one round or for a match.
import { checkSecret } from '../../game/game.ts';
import { isLetter, toSlots } from '../../game/letters/slots.ts';
import type { Options } from '../../game/options.ts';
import { RULE_SETS } from '../../game/rules/index.ts';
import type { Entry } from '../../game/types.ts';
import { message, type Message } from '../../messages/message.ts';
import { categoryName, LEVELS, type Level, type PoolWord } from './pool.ts';

export interface PickRequest {
  readonly options: Options;
  readonly level: Level;
  /** '' for any. */
  readonly category: string;
}

export interface PickedWord {
  readonly entry: Entry;
  /** On Tricky, the words that the computer may change to. */
  readonly candidates: string[] | null;
  /** The words not to pick next time, oldest first. */
  readonly used: readonly string[];
  /** Every category that the language has. */
  readonly categories: string[];
  /** A notice, if the word is not of the level or category asked for. */
  readonly widened: Message | null;
}

/** These lengths have the most words for the computer to switch between. */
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
  const playable = pool.filter(({ word }) => checkSecret(word, options) === null);
  const unused = playable.filter(({ word }) => !used.includes(word));
  // Once all have come they start afresh, but not with the last word.
  const fresh = unused.length > 0 ? unused : nearest(playable, ({ word }) => Number(word === used.at(-1)));
  const kept = unused.length > 0 ? used : used.filter((word) => !playable.some((each) => each.word === word));

  const countLetters = (word: string): number => {
    const slots = toSlots(word, options.language);
    return slots.every(isLetter) ? slots.length : 0;
  };
  const choices = nearest(fresh, (each) =>
    isTricky
      ? categoryDistance(each, request) + Number(!TRICKY_LENGTHS.includes(countLetters(each.word)))
      : distance(each, request),
  );
  const chosen = choices[Math.floor(random() * choices.length)];
  if (!chosen) return null;

  const { word, clue, category, level } = chosen;
  const categories = [...new Set(pool.map((each) => each.category))];
  if (isTricky) {
    const candidates = choices
      .map((other) => other.word)
      .filter((other) => countLetters(other) === countLetters(word));
    const widened = categoryDistance(chosen, request) === 0 ? null : message('pick.widenedTricky');
    // Which word gets used is known only at the end.
    return { entry: { word }, candidates, used: kept, categories, widened };
  }
  const widened =
    distance(chosen, request) === 0
      ? null
      : message('pick.widened', { category: categoryName(category), level: message(`level.${level}`) });
  return { entry: { word, clue }, candidates: null, used: [...kept, word], categories, widened };
}

/** A wrong category counts as further away than any wrong level. */
function categoryDistance(word: PoolWord, { category }: PickRequest): number {
  return category === '' || word.category === category ? 0 : LEVELS.length;
}

function distance(word: PoolWord, request: PickRequest): number {
  return (
    categoryDistance(word, request) + Math.abs(LEVELS.indexOf(word.level) - LEVELS.indexOf(request.level))
  );
}

function nearest(words: readonly PoolWord[], measure: (word: PoolWord) => number): PoolWord[] {
  const least = Math.min(...words.map(measure));
  return words.filter((word) => measure(word) === least);
}

export interface DealtWords extends Pick<PickedWord, 'used' | 'widened'> {
  readonly entries: readonly Entry[];
}

/** The unused words nearest to the request, then those used longest ago. Fewer only if the rules can play no more. */
export function dealWords(
  pool: readonly PoolWord[],
  request: PickRequest,
  count: number,
  used: readonly string[],
  random: Random,
): DealtWords {
  const playable = pool.filter(({ word }) => checkSecret(word, request.options) === null);
  const lastUse = ({ word }: PoolWord): number => used.lastIndexOf(word);
  const chosen = shuffled(playable, random)
    .sort((a, b) => lastUse(a) - lastUse(b) || distance(a, request) - distance(b, request))
    .slice(0, count);
  const words = chosen.map(({ word }) => word);
  const others = chosen.filter((word) => distance(word, request) > 0).length;
  return {
    entries: shuffled(chosen, random).map(({ word, clue }) => ({ word, clue })),
    used: [...used.filter((word) => !words.includes(word)), ...words],
    widened: others > 0 ? message('match.widened', { count: others }) : null,
  };
}

/** Gives a number from 0 up to, but not including, 1. It is passed in so that logic stays repeatable. */
export type Random = () => number;

/** A copy in random order, every order being equally likely. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((first, second) => first.place - second.place)
    .map(({ item }) => item);
}
