// What the guesser knows of a language, and the types of its options and its answer.
import { Lexicon, totalWeight } from './lexicon.ts';
import { SpellingModel } from './spellingModel.ts';

export interface GuesserOptions {
  /** How familiar each word is, in the order of the words. Familiar words are tried first. */
  readonly weights?: readonly number[];
  /** Texts that must not show up inside a made-up guess. */
  readonly avoid?: readonly string[];
}

/** A move, and the reason for it. */
export interface Thought {
  readonly guess: string;
  /** How many known words still fit. In a phrase, those that fit the word that it is working on. */
  readonly fitting: number;
  /** How many of those have the letter; null when the guess is not a letter. */
  readonly containing: number | null;
  /** Which word of a phrase it is working on, from 1; null when there is only one. */
  readonly word: number | null;
}

/** All that the guesser knows of one language. It holds nothing about any round. */
export class Knowledge extends Lexicon {
  readonly totalWeight = totalWeight([...this.words.values()]);
  readonly #avoid: readonly string[];
  #model: SpellingModel | undefined;

  constructor(words: readonly string[], { weights = [], avoid = [] }: GuesserOptions, language: string) {
    super(words, weights, language);
    this.#avoid = avoid;
  }

  /** Built the first time that it is needed. */
  get model(): SpellingModel {
    return (this.#model ??= new SpellingModel(this));
  }

  /** Words from the list are trusted, so that "class" is not refused for its last three letters. */
  isDecent(text: string): boolean {
    const madeUp = text
      .toLowerCase()
      .split(/\P{L}+/u)
      .filter((word) => !this.words.has(word))
      .join(' ');
    return !this.#avoid.some((banned) => madeUp.includes(banned));
  }
}
