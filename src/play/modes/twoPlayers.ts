// One player sets the secret and another guesses it, at one keyboard or by a link.
import * as v from 'valibot';
import { submit } from '../../game/stages.ts';
import { message } from '../../messages/message.ts';
import {
  freeSession,
  nextOptionsOf,
  step,
  viewOf,
  withGame,
  withSession,
  type State,
  type Step,
} from '../state.ts';
import type { Way } from './way.ts';

export interface TwoPlayers {
  readonly kind: 'twoPlayers';
}

export const TWO_PLAYERS = v.object({ kind: v.literal('twoPlayers') });

export const twoPlayers: Way<TwoPlayers> = {
  next: backToStart,
  where: (_, session) =>
    message(session.link === null ? 'continue.round' : 'continue.link', {
      status: viewOf(session).status ?? '',
    }),
};

export function submitToGame(state: State, text: string): Step {
  return step(withGame(state, submit(state.session.game, text)));
}

export function backToStart(state: State): Step {
  const { ended } = state.session;
  return step(withSession(state, { ...freeSession(nextOptionsOf(state.session)), ...(ended && { ended }) }));
}
