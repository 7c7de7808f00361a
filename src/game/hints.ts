// Hints: showing the clue, uncovering a letter, and counting advice.
import { message, type Message } from '../messages/message.ts';
import { showClue } from './clues/clue.ts';
import type { Game, Move } from './types.ts';
import { letterName } from './letters/slots.ts';
import { prove } from './notebook.ts';
import { hintedPositions, replay } from './replay.ts';
import { RULE_SETS } from './rules/index.ts';
import { withMove } from './game.ts';
import { view } from './view.ts';

function hasHints({ options }: Game): boolean {
  return RULE_SETS[options.rules].guesses !== 'spellings';
}

/** The next hint: the clue, if it is still hidden, and then letters. */
export function nextHint(game: Game): Game {
  const hasHiddenClue = game.clue?.shown === false && view(game).stage === 1 && hasHints(game);
  return hasHiddenClue ? withMove(showClue(game), { kind: 'advice' }, null) : uncoverLetter(game);
}

/** Counts a hint that was worked out elsewhere, and makes it the message. Asking twice counts once. */
export function takeAdvice(game: Game, advice: Message | null): Game {
  if (replay(game)?.outcome !== null || !hasHints(game)) return game;
  if (game.moves.at(-1)?.kind === 'advice') return { ...game, message: advice };
  return withMove(game, { kind: 'advice' }, advice);
}

/** Uncovers the first unknown letter, but never the last one. It costs no life or guess. */
export function uncoverLetter(game: Game): Game {
  const round = replay(game);
  if (round?.outcome !== null || !hasHints(game)) return game;

  const rules = RULE_SETS[game.options.rules];
  const known =
    rules.guesses === 'letters'
      ? round.visible
      : prove(view(game)).positions.map((each) => each.known !== null);
  const unknown = [...known.keys()].filter((index) => !known[index]);
  if (unknown.length === 0) return { ...game, message: message('hint.allProven') };
  const position =
    unknown.find((index) => {
      const hinted = hintedPositions(round, index, rules);
      return unknown.some((other) => !hinted.includes(other));
    }) ?? -1;
  const slot = round.secret[position];
  if (!slot) return { ...game, message: message('hint.noMore') };

  const move: Move = { kind: 'uncover', position };
  if (rules.guesses === 'letters') {
    return withMove(game, move, message('hint.letter', { letter: letterName(slot, round.language) }));
  }
  const id = slot.shown === ' ' ? 'hint.positionIsSpace' : 'hint.position';
  return withMove(game, move, message(id, { position: position + 1, letter: slot.shown }));
}
