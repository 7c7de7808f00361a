// The player sets the secret, and the computer guesses it: it thinks, shows its move, waits, and makes it.
import * as v from 'valibot';
import { spell } from '../../game/letters.ts';
import { newGame } from '../../game/stages.ts';
import { message } from '../../messages/message.ts';
import type { Thought } from '../../solver/knowledge.ts';
import type { Effect } from '../actions.ts';
import { nextOptionsOf, step, viewOf, withMessage, withSession, type State, type Step } from '../state.ts';
import { submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

export interface ComputerGuesses {
  readonly kind: 'computerGuesses';
}

export const COMPUTER_GUESSES = v.object({ kind: v.literal('computerGuesses') });

export const computerGuesses: Way<ComputerGuesses> = {
  submit(state, _, text) {
    const view = viewOf(state.session);
    if (view.stage === 0) {
      const isEnglish = spell(text, view.language).every(({ identity }) => /^[ -~]+$/.test(identity));
      return isEnglish
        ? submitToGame(state, text)
        : step(withMessage(state, message('computer.onlyEnglish')));
    }
    // Enter hurries a move that is ready, and asks again for one that never came.
    return hurried(nextMoveOf(state) === null ? step(state, ...think(state)) : makeMove(state));
  },
  next: (state, mode) =>
    step(withSession(state, { game: newGame(nextOptionsOf(state.session)), mode, link: null })),
  ending({ outcome, remaining, secret, guessCount }) {
    const args = { secret: secret ?? '', count: guessCount };
    if (outcome === 'won') return message('computer.took', args);
    return remaining === 0 ? null : message('reading.reveal', args);
  },
  react: think,
  controls: (usual) => usual.filter((control) => control !== 'hint'),
  banner(_, { stage, outcome, remaining }) {
    if (stage === 0) return message('computer.invites');
    if (stage === 1) return message('computer.guessing');
    if (outcome === 'won') return message('computer.won');
    return message(remaining === 0 ? 'computer.lost' : 'computer.stopped');
  },
  where: (_, session) => message('continue.computer', { status: viewOf(session).status ?? '' }),
};

/** The guess that the computer is about to make, or null. */
export function nextMoveOf({ thought, turn }: State): string | null {
  return thought?.turn === turn ? thought.guess : null;
}

export function showThought(state: State, thought: Thought): Step {
  const { turn } = state;
  // Long enough to read each move. A long round speeds up.
  const milliseconds = Math.max(120, 1500 - Math.max(0, viewOf(state.session).guessCount - 8) * 120);
  return step(
    { ...state, thought: { ...thought, turn } },
    { kind: 'wait', milliseconds, action: { type: 'computerMoves', turn } },
  );
}

export function makeMove(state: State): Step {
  const guess = nextMoveOf(state);
  return guess === null ? step(state) : submitToGame(state, guess);
}

/** Until Enter has been left alone for a moment, it is still hurrying, and does not leave the result. */
export function hurried({ state, effects }: Step): Step {
  const hurries = state.hurries + 1;
  return step({ ...state, hurries }, ...effects, {
    kind: 'wait',
    milliseconds: 800,
    action: { type: 'calm', hurries },
  });
}

function think({ session, turn }: State): Effect[] {
  const view = viewOf(session);
  return view.stage === 1 ? [{ kind: 'think', turn, view }] : [];
}
