import { message, type Message } from '../messages/message.ts';
import type { Game, Move } from './game.ts';
import { letterName } from './letters.ts';
import { roundOf } from './replay.ts';
import { afterMove } from './round.ts';
import { RULE_SETS } from './rules/index.ts';
import { withMove } from './stages.ts';

/** Counts a hint that was worked out elsewhere, and makes it the message. Asking twice counts once. */
export function takeAdvice(game: Game, advice: Message | null): Game {
  if (roundOf(game)?.outcome !== null) return game;
  if (game.moves.at(-1)?.kind === 'advice') return { ...game, message: advice };
  return withMove(game, { kind: 'advice' }, advice);
}

/** A hint that uncovers the first hidden letter that leaves another to find. It costs no life or guess. */
export function uncoverLetter(game: Game): Game {
  const round = roundOf(game);
  if (round?.outcome !== null) return game;

  const rules = RULE_SETS[game.options.rules];
  const position = round.visible.findIndex(
    (isVisible, index) =>
      !isVisible && afterMove(round, { kind: 'uncover', position: index }, rules).outcome === null,
  );
  const slot = round.secret[position];
  if (!slot) return { ...game, message: message('hint.noMore') };

  const move: Move = { kind: 'uncover', position };
  if (rules.guesses === 'letters') {
    return withMove(game, move, message('hint.letter', { letter: letterName(slot, round.language) }));
  }
  const id = slot.shown === ' ' ? 'hint.positionIsSpace' : 'hint.position';
  return withMove(game, move, message(id, { position: position + 1, letter: slot.shown }));
}
