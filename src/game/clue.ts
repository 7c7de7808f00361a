import { message, type Message } from '../messages/message.ts';
import type { Entry, Game } from './game.ts';
import { scriptOf } from './languages.ts';
import { spell } from './letters.ts';
import type { Options } from './options.ts';
import { newGame, refusalOf, submit } from './stages.ts';
import { characters, isLongerThan, tidy } from './text.ts';

const MAX_CLUE_CHARACTERS = 300;

const BLANK = '___';
const WORD_CHARACTER = /^[\p{L}\p{N}]/u;

/** Why a text can't be a clue, or null if it can. */
export function clueRefusalOf(text: string): Message | null {
  return isLongerThan(tidy(text), MAX_CLUE_CHARACTERS)
    ? message('refusal.clueTooLong', { limit: MAX_CLUE_CHARACTERS })
    : null;
}

/** Why an entry can't be played under these options, or null if it can. */
export function entryRefusalOf(entry: Entry, options: Pick<Options, 'rules' | 'language'>): Message | null {
  return refusalOf(entry.word, options) ?? clueRefusalOf(entry.clue ?? '');
}

/** Gives the round a clue, shown from the start or on request. An empty text removes it. */
export function withClue(game: Game, text: string, shown: boolean): Game {
  const refusal = clueRefusalOf(text);
  if (refusal !== null) return { ...game, message: refusal };
  return { ...game, clue: tidy(text) === '' ? null : { text: tidy(text), shown } };
}

export function showClue(game: Game): Game {
  return game.clue ? { ...game, clue: { ...game.clue, shown: true } } : game;
}

/** A game in stage 1 for a ready-made secret, or in stage 0 with the reason that it was refused. */
export function startWith(entry: Entry, options: Options, clueShown: boolean): Game {
  const game = withClue(newGame(options), entry.clue ?? '', clueShown);
  return game.message === null ? submit(game, entry.word) : game;
}

/** The clue with each mention of the answer blanked, whatever its case, accents or punctuation. */
export function blankAnswer(clue: string, answer: string, language: string): string {
  const source = characters(clue);
  const haystack = wordLetters(source, language);
  const needle = wordLetters(characters(answer), language);
  if (needle.length === 0) return clue.replaceAll(answer, BLANK);
  // Blanking the "a" inside every word would ruin the clue, and tell the answer too.
  const wholeWordsOnly = needle.length < 3 && needle.every(({ identity }) => scriptOf(identity));

  for (let start = 0; start + needle.length <= haystack.length; start++) {
    const found = needle.every((wanted, offset) => {
      const letter = haystack[start + offset];
      return letter?.identity === wanted.identity && (wanted.startsWord || !letter.startsWord);
    });
    const first = haystack[start];
    const last = haystack[start + needle.length - 1];
    if (!found || !first || !last) continue;
    if (wholeWordsOnly && !(first.startsWord && (haystack[start + needle.length]?.startsWord ?? true))) {
      continue;
    }
    source.fill('', first.index, last.index + 1)[first.index] = BLANK;
    start += needle.length - 1;
  }
  return source.join('');
}

interface WordLetter {
  readonly identity: string;
  /** Which character of the text it came from. */
  readonly index: number;
  readonly startsWord: boolean;
}

function wordLetters(source: readonly string[], language: string): WordLetter[] {
  const isInWord = (character: string = ''): boolean =>
    WORD_CHARACTER.test(spell(character, language)[0]?.identity ?? '');
  return source.flatMap((character, index) =>
    isInWord(character)
      ? spell(character, language).map(({ identity }, part) => ({
          identity,
          index,
          startsWord: part === 0 && !isInWord(source[index - 1]),
        }))
      : [],
  );
}
