// Makes the function that chooses the computer's next guess, from a list of words or the built-in dictionary.
import type { Facts } from '../../../game/view.ts';
import { Knowledge, type GuesserOptions, type Thought } from './knowledge.ts';
import { guessLetter } from './letterGuesser.ts';
import { guessPhrase } from './phraseGuesser.ts';

/** Opening positions recur and are the slowest, so a thought is cached when this many words still fit. */
const MIN_FITTING_TO_CACHE = 8;
const MAX_CACHED = 30_000;

/** Like `createGuesser`, but each guess comes with its reason. The same view always gives the same thought. */
export function createThinker(
  words: readonly string[],
  options: GuesserOptions = {},
): (view: Facts) => Thought {
  const { weights = words.map(() => 1) } = options;
  if (weights.length !== words.length || !weights.every((weight) => weight > 0 && weight < Infinity)) {
    throw new RangeError('There must be one weight for each word, and each must be a positive number');
  }
  const languages = new Map<string, Knowledge>();
  const cache = new Map<string, Thought>();

  return (view) => {
    if (view.stage !== 1) return { guess: '', fitting: 0, containing: null, word: null };
    const { rules, language, remaining, slots, scripts, history } = view;
    const answers = history.map(({ letters, correct }) => letters.join('') + correct);
    const position = JSON.stringify([rules, language, remaining, slots, scripts, answers]);
    const earlier = cache.get(position);
    if (earlier) return earlier;

    const knowledge = languages.get(language) ?? new Knowledge(words, options, language);
    languages.set(language, knowledge);
    const thought = view.guesses === 'phrases' ? guessPhrase(knowledge, view) : guessLetter(knowledge, view);
    if (cache.size >= MAX_CACHED) cache.clear();
    if (thought.fitting >= MIN_FITTING_TO_CACHE) cache.set(position, thought);
    return thought;
  };
}

/** The English dictionary, as the build makes it. */
export interface Dictionary {
  /** From the most familiar words to the least. Each level is joined by spaces, which packs smaller than an array. */
  readonly levels: readonly string[];
  readonly blocked: readonly string[];
}

const LEVEL_WEIGHTS = [40, 12, 3, 1, 0.5];

/** In a phrase, the short everyday words (the, of, you) outnumber all the rest. */
const SHORT_WORD_BOOSTS = [0, 60, 40, 12, 4];

export function thinkerFor({ levels, blocked }: Dictionary): (view: Facts) => Thought {
  const lists = levels.map((level) => level.split(' '));
  const weights = lists.flatMap((words, level) =>
    words.map(
      (word) => (LEVEL_WEIGHTS[level] ?? 0.5) * (level === 0 ? (SHORT_WORD_BOOSTS[word.length] ?? 1) : 1),
    ),
  );
  return createThinker(lists.flat(), { weights, avoid: blocked });
}
