// How the computer's round is played and shown: it thinks, shows its move, and makes it.
import * as v from 'valibot';
import { submit } from '../../game/game.ts';
import type { View } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Action } from '../../play/actions.ts';
import { control, isGuessing, type Mode } from '../../play/mode.ts';
import { currentView } from '../../play/session.ts';
import { submitText, withGame, withMode, type State } from '../../play/state.ts';
import { canGuess } from './playable.ts';
import type { Thought } from './solver/knowledge.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    thought: { thought: Thought };
  }
}

export interface Computer {
  readonly kind: 'computer';
  /** The guess that it is about to make. */
  readonly thought?: Thought;
}

export const COMPUTER: Mode<Computer> = {
  kind: 'computer',
  // After a reload it thinks afresh.
  schema: v.object({ kind: v.literal('computer') }),
  on: {
    thought: (state, { thought }, data) => withMode(state, { ...data, thought }),
    submit(state, _, data) {
      const { game } = state.session;
      if (!data.thought) return state;
      return withGame(withMode(state, { kind: data.kind }), submit(game, data.thought.guess));
    },
  },
  show(_, { thought }, { view, message: answer }) {
    if (view.stage === 2) {
      return { isLocked: true, banner: describeOutcome(view), message: describeEnding(view) ?? answer };
    }
    return {
      isLocked: true,
      headline: message('computer.guessing'),
      advice: null,
      // A phrase is written into the notebook, where its marks show.
      typed: (view.guesses === 'phrases' && thought?.guess) || '',
      reading: thought ? [readThought(thought)] : [],
      placeholder: 'computer.turn',
      controls: [control('round', { type: 'giveUp', isAgreed: true }, 'button.stop')],
    };
  },
  isUnderWay: isGuessing,
  describe: (session) => message('continue.computer', { status: currentView(session).status ?? '' }),
  result: () => ({ guesser: 'computer' }),
};

/** The reason for a guess. */
export function explainThought({ fitting, word }: Thought): Message {
  const id = word === null || fitting === 0 ? 'computer.knows' : 'computer.knowsPart';
  return message(id, { fitting, word: word ?? 0 });
}

function readThought(thought: Thought): Message {
  const known = explainThought(thought);
  return thought.containing === null
    ? known
    : message('computer.tries', { known, letter: thought.guess.toUpperCase() });
}

/** Hands the secret in the field to the computer, or refuses it. */
export function challenge(state: State): Action {
  const game = submitText(state, state.draft);
  const refusal = canGuess(state) ? game.message : message('computer.onlyEnglish');
  if (refusal) return { type: 'refuse', message: refusal };
  return { type: 'start', session: { ...state.session, game, mode: { kind: 'computer' } } };
}

function describeOutcome({ outcome, remaining }: View): Message {
  if (outcome === 'won') return message('computer.won');
  return message(remaining === 0 ? 'computer.lost' : 'computer.stopped');
}

/** The rules' own ending says "you", which would not be true. */
function describeEnding({ outcome, remaining, secret, guessCount }: View): Message | null {
  if (secret === null) return null;
  if (outcome === 'won') return message('computer.took', { secret, count: guessCount });
  return remaining === 0 ? null : message('reading.reveal', { secret });
}
