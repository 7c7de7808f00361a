import type { Facts } from '../game/view.ts';
import { Knowledge, type GuesserOptions, type Thought } from './knowledge.ts';
import { guessLetter } from './letterGuesser.ts';
import { guessPhrase } from './phraseGuesser.ts';

/** Openings recur and take the longest to work out, so thoughts about many words are kept. */
const WORTH_KEEPING = 8;
const MOST_KEPT = 30_000;

/** Like `createGuesser`, but each guess comes with its reason. A thought depends on the view alone. */
export function createThinker(
  words: readonly string[],
  options: GuesserOptions = {},
): (view: Facts) => Thought {
  const { weights } = options;
  if (
    weights &&
    (weights.length !== words.length || !weights.every((weight) => weight > 0 && weight < Infinity))
  ) {
    throw new RangeError('There must be one weight for each word, and each must be a positive number');
  }
  const languages = new Map<string, Knowledge>();
  const kept = new Map<string, Thought>();

  return (view) => {
    if (view.stage !== 1) return { guess: '', fitting: 0, containing: null, word: null };
    const position = JSON.stringify([
      view.rules,
      view.language,
      view.remaining,
      view.slots,
      view.scripts,
      view.history.map(({ letters, correct }) => letters.join('') + correct),
    ]);
    const earlier = kept.get(position);
    if (earlier) return earlier;

    const knowledge = languages.get(view.language) ?? new Knowledge(words, options, view.language);
    languages.set(view.language, knowledge);
    const thought = view.guesses === 'phrases' ? guessPhrase(knowledge, view) : guessLetter(knowledge, view);
    if (kept.size >= MOST_KEPT) kept.clear();
    if (thought.fitting >= WORTH_KEEPING) kept.set(position, thought);
    return thought;
  };
}
