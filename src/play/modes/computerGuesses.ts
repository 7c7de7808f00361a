// The player sets the secret, and the computer guesses it: it thinks, shows its move, waits, and makes it.
import * as v from 'valibot';
import { spell } from '../../game/letters.ts';
import type { View } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import { explainThought } from '../../solver/explain.ts';
import type { Effect } from '../actions.ts';
import { shareResult, submitToGame } from '../round.ts';
import { viewOf } from '../session.ts';
import { step, withMessage, withMode, type State, type Step } from '../state.ts';
import type { ModeRules } from './mode.ts';

export const computerGuesses: ModeRules<{ readonly kind: 'computerGuesses' }> = {
  schema: v.object({ kind: v.literal('computerGuesses') }),
  starts: { computerGuesses: start },
  on: {
    submit(state, { text }) {
      // Earlier releases saved this way to play before it had a secret.
      if (state.session.game.secret === null) {
        return submitToGame(withMode(state, { kind: 'twoPlayers' }), text);
      }
      // Enter hurries a move that is ready, and asks again for one that never came.
      return nextMoveOf(state) === null ? step(state, ...think(state)) : makeMove(state);
    },
    thought(state, { thought, turn }) {
      // Long enough to read each move. A long round speeds up.
      const milliseconds = Math.max(120, 1500 - Math.max(0, viewOf(state.session).guessCount - 8) * 120);
      return step(
        { ...state, thought: { ...thought, turn } },
        { kind: 'wait', milliseconds, action: { type: 'computerMoves', turn } },
      );
    },
    computerMoves: makeMove,
    shareResult: (state) => shareResult(state, 'computer', null),
  },
  show(state, _, usual) {
    const view = viewOf(state.session);
    if (view.stage === 0) return {};
    return {
      isComputerGuessing: true,
      banner: bannerOf(view),
      message: endingOf(view) ?? usual.message,
      advice: state.thought ? explainThought(state.thought) : usual.advice,
      typed: nextMoveOf(state) ?? usual.typed,
      placeholder: view.stage === 1 ? 'field.hurry' : usual.placeholder,
      controls: usual.controls.filter((control) => control !== 'hint'),
    };
  },
  where: (_, session) => message('continue.computer', { status: viewOf(session).status ?? '' }),
  react: think,
};

/** A secret that is refused stays in the field, for either guesser. */
function start(state: State): Step {
  const { draft, session } = state;
  const isEnglish = spell(draft, session.game.options.language).every(({ identity }) =>
    /^[ -~]+$/.test(identity),
  );
  if (!isEnglish) return step(withMessage(state, message('computer.onlyEnglish')));
  const set = submitToGame(state, draft).state;
  return step(set.session.game.secret === null ? set : withMode(set, { kind: 'computerGuesses' }));
}

function bannerOf({ stage, outcome, remaining }: View): Message {
  if (stage === 1) return message('computer.guessing');
  if (outcome === 'won') return message('computer.won');
  return message(remaining === 0 ? 'computer.lost' : 'computer.stopped');
}

/** The rules' own ending says "you", which would not be true. */
function endingOf({ outcome, remaining, secret, guessCount }: View): Message | null {
  if (secret === null) return null;
  if (outcome === 'won') return message('computer.took', { secret, count: guessCount });
  return remaining === 0 ? null : message('reading.reveal', { secret });
}

/** The guess that the computer is about to make, or null. */
function nextMoveOf({ thought, turn }: State): string | null {
  return thought?.turn === turn ? thought.guess : null;
}

function makeMove(state: State): Step {
  const guess = nextMoveOf(state);
  return guess === null ? step(state) : submitToGame(state, guess);
}

function think({ session, turn }: State): Effect[] {
  const view = viewOf(session);
  return view.stage === 1 ? [{ kind: 'think', turn, view }] : [];
}
