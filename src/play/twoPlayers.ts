// Two players at one keyboard: one round at a time, or taking turns to set the secret.
import * as v from 'valibot';
import { newGame } from '../game/game.ts';
import { COUNT } from '../game/schemas.ts';
import { message, type Message } from '../messages/message.ts';
import { control, isGuessing, type Mode } from './mode.ts';
import { currentView, nextOptions, type Session } from './session.ts';
import { withSession, type State } from './state.ts';

/** One player sets the secret and another guesses it. */
export const PLAIN: Mode = {
  kind: 'plain',
  schema: v.object({ kind: v.literal('plain') }),
  on: { swap: (state) => swapSides(state, { kind: 'swap', found: [0, 0], setter: 0 }) },
  show: (_state, _data, { stage, controls }) =>
    stage === 2 ? { controls: [control('round', { type: 'swap' }, 'button.swap'), ...controls] } : {},
  // Entering the secret is its first move.
  isUnderWay: isGuessing,
  describe: (session) => message('continue.round', { status: currentView(session).status ?? '' }),
};

interface Swapping {
  readonly kind: 'swap';
  /** How many secrets each player has found, before the one in play. */
  readonly found: readonly [number, number];
  readonly setter: 0 | 1;
}

/** The same, but the players change sides after each round, and their finds are counted. */
export const SWAP: Mode<Swapping> = {
  kind: 'swap',
  schema: v.object({ kind: v.literal('swap'), found: v.tuple([COUNT, COUNT]), setter: v.picklist([0, 1]) }),
  on: { next: (state, _, data) => swapSides(state, data) },
  show({ session }, data, { stage, next }) {
    const typist = [data.setter, 1 - data.setter][stage] ?? null;
    const tally = describeTally(session, data);
    return {
      tally: { points: countFound(session, data), typist },
      banner: typist === null ? tally : message('swap.turn', { player: typist + 1, tally }),
      next: next && 'button.swap',
    };
  },
  // It has no end screen, so it stays until another round replaces it.
  isUnderWay: () => true,
  describe: describeTally,
};

function countFound(session: Session, { found: [first, second], setter }: Swapping): Swapping['found'] {
  const point = Number(currentView(session).outcome === 'won');
  return setter === 0 ? [first, second + point] : [first + point, second];
}

function describeTally(session: Session, data: Swapping): Message {
  const [first, second] = countFound(session, data);
  return message('swap.tally', { first, second });
}

function swapSides(state: State, data: Swapping): State {
  const { session } = state;
  const mode: Swapping = { ...data, found: countFound(session, data), setter: data.setter ? 0 : 1 };
  return withSession(state, { id: session.id, game: newGame(nextOptions(session)), mode });
}
