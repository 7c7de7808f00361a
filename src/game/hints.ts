import { message, type Message } from '../messages/message.ts';
import type { Game, Move } from './game.ts';
import { letterName } from './letters.ts';
import { afterMove, roundOf } from './round.ts';
import { RULE_SETS } from './rules/index.ts';
import { withMove } from './stages.ts';

/** Counts a hint that was worked out elsewhere, and makes it the message. Asking twice counts once. */
export function takeAdvice(game: Game, advice: Message | null): Game {
  if (roundOf(game)?.outcome !== null) return game;
  if (game.moves.at(-1)?.kind === 'advice') return { ...game, message: advice };
  return withMove(game, { kind: 'advice' }, advice);
}

/** A hint that uncovers the first hidden letter. It costs no life or guess, and never wins the round. */
export function uncoverLetter(game: Game): Game {
  const round = roundOf(game);
  const position = round?.visible.indexOf(false) ?? -1;
  const slot = round?.secret[position];
  if (round?.outcome !== null || !slot) return game;

  const rules = RULE_SETS[game.options.rules];
  const move: Move = { kind: 'uncover', position };
  if (afterMove(round, move, rules).outcome !== null) return { ...game, message: message('hint.noMore') };
  if (rules.guesses === 'letters') {
    return withMove(game, move, message('hint.letter', { letter: letterName(slot, round.language) }));
  }
  const id = slot.shown === ' ' ? 'hint.positionIsSpace' : 'hint.position';
  return withMove(game, move, message(id, { position: position + 1, letter: slot.shown }));
}
