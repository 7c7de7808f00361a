// Starts a game and handles Enter in its three stages: secret, guesses and reveal.
import { message, type Message } from '../messages/message.ts';
import type { Game, Move } from './types.ts';
import { letterName, toSlots } from './letters/slots.ts';
import type { Options } from './options.ts';
import { replay } from './replay.ts';
import { RULE_SETS } from './rules/index.ts';
import type { Round } from './rules/ruleSet.ts';
import { findForeignLetter } from './letters/scripts.ts';
import { isHuge, isLongerThan, MAX_CHARACTERS, tidy } from './letters/text.ts';

export const TOO_LONG: Message = message('refusal.tooLong', { limit: MAX_CHARACTERS });

/** A game in stage 0. */
export function newGame(options: Options): Game {
  return { options, secret: null, clue: null, moves: [], message: null };
}

/** What Enter does, in any stage. Never throws, and never changes the game that it is given. */
export function submit(game: Game, text: string): Game {
  const round = replay(game);
  if (round === null) return storeSecret(game, text);
  return round.outcome === null ? guess(game, round, text) : newGame(game.options);
}

/** Loses the round and moves to the reveal. Does nothing outside stage 1. */
export function giveUp(game: Game): Game {
  return replay(game)?.outcome === null ? withMove(game, { kind: 'giveUp' }, null) : game;
}

/** Why a text can't be the secret under these options, or null if it can. */
export function checkSecret(
  text: string,
  { rules, language }: Pick<Options, 'rules' | 'language'>,
): Message | null {
  const secret = tidy(text);
  if (isLongerThan(secret, MAX_CHARACTERS)) return TOO_LONG;
  const slots = toSlots(secret, language);
  return slots.length === 0
    ? message('refusal.empty', { limit: MAX_CHARACTERS })
    : RULE_SETS[rules].refuse(slots, language);
}

/** The game after a move. Its message is the answer, or the ending if the move ends the round. */
export function withMove(game: Game, move: Move, answer: Message | null): Game {
  const next = { ...game, moves: [...game.moves, move], message: answer };
  const round = replay(next);
  return round?.outcome ? { ...next, message: RULE_SETS[game.options.rules].ending(round) } : next;
}

function storeSecret(game: Game, text: string): Game {
  const refusal = checkSecret(text, game.options);
  return refusal === null ? { ...game, secret: tidy(text), message: null } : { ...game, message: refusal };
}

function guess(game: Game, round: Round, text: string): Game {
  if (isHuge(text)) return { ...game, message: TOO_LONG };
  const rules = RULE_SETS[game.options.rules];
  const verdict = rules.judge(round, toSlots(text, round.language), text);
  if (!verdict.turn) return { ...game, message: verdict.message };
  // Not part of the rules, because older saves counted such guesses and must replay unchanged.
  const foreign =
    rules.guesses === 'letters' && verdict.costs && findForeignLetter(verdict.turn.guess, round.secret);
  if (!foreign) return withMove(game, { kind: 'guess', text }, verdict.message);
  return { ...game, message: message('guess.otherScript', { letter: letterName(foreign, round.language) }) };
}
