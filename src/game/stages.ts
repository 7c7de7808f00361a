// The stage machine that every rule set shares: secret, guesses, reveal, and round again.
import { message, type Message } from '../messages/message.ts';
import type { Game, Move } from './game.ts';
import { letterName, spell } from './letters.ts';
import type { Options } from './options.ts';
import { roundOf } from './replay.ts';
import { RULE_SETS } from './rules/index.ts';
import type { Round } from './rules/ruleSet.ts';
import { foreignLetterOf } from './scripts.ts';
import { isHuge, isLongerThan, MAX_CHARACTERS, tidy } from './text.ts';

export const TOO_LONG: Message = message('refusal.tooLong', { limit: MAX_CHARACTERS });

/** A game in stage 0. */
export function newGame(options: Options): Game {
  return { options, secret: null, clue: null, moves: [], message: null };
}

/** What Enter does, in any stage. Never throws, and never changes the game that it is given. */
export function submit(game: Game, text: string): Game {
  const round = roundOf(game);
  if (round === null) return storeSecret(game, text);
  return round.outcome === null ? guess(game, round, text) : newGame(game.options);
}

/** Loses the round and moves to the reveal. Does nothing outside stage 1. */
export function giveUp(game: Game): Game {
  return roundOf(game)?.outcome === null ? withMove(game, { kind: 'giveUp' }, null) : game;
}

/** Why a text can't be the secret under these options, or null if it can. */
export function refusalOf(
  text: string,
  { rules, language }: Pick<Options, 'rules' | 'language'>,
): Message | null {
  const secret = tidy(text);
  if (isLongerThan(secret, MAX_CHARACTERS)) return TOO_LONG;
  const slots = spell(secret, language);
  return slots.length === 0
    ? message('refusal.empty', { limit: MAX_CHARACTERS })
    : RULE_SETS[rules].refuse(slots, language);
}

/** The game after a move. Its message is the answer, or the ending if the move ends the round. */
export function withMove(game: Game, move: Move, answer: Message | null): Game {
  const next = { ...game, moves: [...game.moves, move], message: answer };
  const round = roundOf(next);
  return round?.outcome ? { ...next, message: RULE_SETS[game.options.rules].ending(round) } : next;
}

function storeSecret(game: Game, text: string): Game {
  const refusal = refusalOf(text, game.options);
  return refusal === null ? { ...game, secret: tidy(text), message: null } : { ...game, message: refusal };
}

function guess(game: Game, round: Round, text: string): Game {
  if (isHuge(text)) return { ...game, message: TOO_LONG };
  const rules = RULE_SETS[game.options.rules];
  const verdict = rules.judge(round, spell(text, round.language), text);
  if (!verdict.turn) return { ...game, message: verdict.message };
  // Checked here and not by the rules, so that a saved game in which such a guess was counted replays as it was.
  const foreign =
    rules.guesses === 'letters' && verdict.costs && foreignLetterOf(verdict.turn.guess, round.secret);
  if (foreign) {
    return {
      ...game,
      message: message('guess.otherScript', { letter: letterName(foreign, round.language) }),
    };
  }
  return withMove(game, { kind: 'guess', text }, verdict.message);
}
