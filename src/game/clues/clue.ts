// Checks a clue, adds it to a game, and starts a game from a word with its clue.
import { message, type Message } from '../../messages/message.ts';
import { checkSecret, newGame, submit } from '../game.ts';
import { isLongerThan, tidy } from '../letters/text.ts';
import { parseForms } from '../notation/forms.ts';
import type { Options } from '../options.ts';
import type { Entry, Game } from '../types.ts';
import { isBlankedAway } from './blanking.ts';
import { MAX_CLUE_CHARACTERS } from './length.ts';

/** Why a text can't be a clue, or null if it can. */
export function checkClue(text: string): Message | null {
  return isLongerThan(tidy(text), MAX_CLUE_CHARACTERS)
    ? message('refusal.clueTooLong', { limit: MAX_CLUE_CHARACTERS })
    : null;
}

/** Why a list's entry can't be played under these options, or null if it can. */
export function checkEntry(entry: Entry, options: Pick<Options, 'rules' | 'language'>): Message | null {
  const refusal = checkSecret(parseForms(entry, options.language).word, options);
  return refusal && checkSecret(entry.word, options) ? refusal : checkClue(entry.clue ?? '');
}

/** Gives the round a clue, shown from the start or on request. An empty text removes it. */
export function withClue(game: Game, text: string, shown: boolean): Game {
  const refusal = checkClue(text);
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

/** Like `startWith`, for a list's entry. Its clue may be a translation (el sofá, sofa), which blanking must not wipe out. */
export function startFromList(entry: Entry, options: Options, clueShown: boolean): Game {
  const game = startWithoutNotes(entry, options, clueShown);
  const { clue, secret, accepted = [] } = game;
  const isWhole = clue && secret && isBlankedAway(clue.text, [secret, ...accepted], options.language);
  return isWhole ? { ...game, clue: { ...clue, isWhole } } : game;
}

/** If the rules refuse what is left, the whole entry is played. */
function startWithoutNotes(entry: Entry, options: Options, clueShown: boolean): Game {
  const { word, accepted } = parseForms(entry, options.language);
  const game = startWith({ ...entry, word }, options, clueShown);
  if (word === entry.word) return game;
  if (game.secret !== null) return { ...game, written: tidy(entry.word), accepted: accepted.slice(1) };
  return checkSecret(entry.word, options) ? game : startWith(entry, options, clueShown);
}
