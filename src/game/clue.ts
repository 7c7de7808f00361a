import { message, type Message } from '../messages/message.ts';
import { formsOf } from './forms.ts';
import type { Entry, Game } from './game.ts';
import type { Options } from './options.ts';
import { newGame, refusalOf, submit } from './stages.ts';
import { isLongerThan, tidy } from './text.ts';

const MAX_CLUE_CHARACTERS = 300;

/** Why a text can't be a clue, or null if it can. */
export function clueRefusalOf(text: string): Message | null {
  return isLongerThan(tidy(text), MAX_CLUE_CHARACTERS)
    ? message('refusal.clueTooLong', { limit: MAX_CLUE_CHARACTERS })
    : null;
}

/** Why a list's entry can't be played under these options, or null if it can. */
export function entryRefusalOf(entry: Entry, options: Pick<Options, 'rules' | 'language'>): Message | null {
  const refusal = refusalOf(formsOf(entry, options.language).word, options);
  return refusal && refusalOf(entry.word, options) ? refusal : clueRefusalOf(entry.clue ?? '');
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

/** As `startWith`, but without the entry's notes. If the rules refuse what is left, it plays whole. */
export function startFromList(entry: Entry, options: Options, clueShown: boolean): Game {
  const { word, accepted } = formsOf(entry, options.language);
  const game = startWith({ ...entry, word }, options, clueShown);
  if (word === entry.word) return game;
  if (game.secret !== null) return { ...game, written: tidy(entry.word), accepted: accepted.slice(1) };
  return refusalOf(entry.word, options) ? game : startWith(entry, options, clueShown);
}
