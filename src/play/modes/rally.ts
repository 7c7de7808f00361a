// Secrets sent back and forth by link. Each link carries the score so far, so nothing grows with the rounds.
import * as v from 'valibot';
import { newGame } from '../../game/stages.ts';
import { COUNT } from '../../game/schemas.ts';
import type { Rally } from '../../links/invitation.ts';
import { message, type Message } from '../../messages/message.ts';
import { nextOptionsOf, step, viewOf, withSession, type State, type Step } from '../state.ts';
import { backToStart, copySecretLink, submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

/** In stage 0 the player is sending one back. Names are '' until they are given. */
export interface InRally {
  readonly kind: 'inRally';
  readonly me: string;
  readonly friend: string;
  /** A point for each secret guessed, before the one in play. */
  readonly mine: number;
  readonly theirs: number;
  /** How the last secret went: its guesses if it was found, or 0. Null before the first has been played. */
  readonly last: number | null;
}

export const IN_RALLY = v.object({
  kind: v.literal('inRally'),
  me: v.string(),
  friend: v.string(),
  mine: COUNT,
  theirs: COUNT,
  last: v.nullable(COUNT),
});

export const inRally: Way<InRally> = {
  submit: (state, _, text) =>
    viewOf(state.session).stage === 0 ? copySecretLink(state) : submitToGame(state, text),
  next: backToStart,
  controls(usual, { session }) {
    const { stage } = viewOf(session);
    return stage === 0 ? ['copyLink', 'stop'] : stage === 2 ? ['sendBack', ...usual] : usual;
  },
  banner({ me, friend, mine, theirs, last }, { outcome }) {
    if (last === null) return null;
    return message('rally.score', {
      me: me || message('rally.you'),
      friend: friend || message('rally.friend'),
      mine: mine + Number(outcome === 'won'),
      theirs,
    });
  },
  where: (_, session) => message('continue.link', { status: viewOf(session).status ?? '' }),
};

/** The rally as the receiver of a link sees it, and what to tell them. */
export function received(rally: Rally | undefined, ownName: string): [InRally, Message | null] {
  const [friend, me, theirs, mine, last] = rally ?? ['', '', 0, 0, null];
  const news =
    last === null
      ? null
      : message(last > 0 ? 'rally.found' : 'rally.missed', {
          friend: friend || message('rally.friend'),
          count: last,
        });
  return [{ kind: 'inRally', me: me || ownName, friend, mine, theirs, last }, news];
}

export function sendBack(state: State, mode: InRally): Step {
  const { outcome, guessCount } = viewOf(state.session);
  const next = {
    ...mode,
    mine: mode.mine + Number(outcome === 'won'),
    last: outcome === 'won' ? guessCount : 0,
  };
  return step(
    withSession(state, {
      ...state.session,
      game: newGame(nextOptionsOf(state.session)),
      mode: next,
      link: null,
    }),
  );
}
