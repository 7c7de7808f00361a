// What outlives a tab, and coming back to it.
import { message } from '../messages/message.ts';
import type { Effect, Saved } from './actions.ts';
import { wayOf } from './modes/index.ts';
import { isAtStake } from './questions.ts';
import { step, withNotice, withSession, type Offer, type Session, type State, type Step } from './state.ts';

/** A match's scores matter until its end has been closed. */
function isUnfinished(session: Session): boolean {
  return isAtStake(session) || (session.mode.kind === 'inMatch' && session.link === null);
}

/** A finished link is kept too, so that opening it again gives no second try. */
export function saving(session: Session): Effect {
  return { kind: 'save', session, isKept: isUnfinished(session) || session.link !== null };
}

export function withOffer(state: State, saves: readonly Saved[]): State {
  const saved = saves.find(({ session }) => isUnfinished(session));
  if (!saved) return { ...state, offer: null };
  const { id, session } = saved;
  return { ...state, offer: { id, where: wayOf(session.mode).where(session.mode, session) } };
}

/** The offer shows only where taking it would lose nothing. */
export function offerOf({ offer, session: { mode, game, ended } }: State): Offer | null {
  if (mode.kind !== 'twoPlayers' || game.secret !== null) return null;
  return ended ? { id: null, where: wayOf(ended.mode).where(ended.mode, ended) } : offer;
}

export function takeOffer(state: State): Step {
  const [offer, { ended }] = [offerOf(state), state.session];
  if (offer?.id) return step(state, { kind: 'load', id: offer.id });
  return step(offer && ended ? withSession(state, ended) : state);
}

export function dismissOffer(state: State): Step {
  const { ended, ...session } = state.session;
  return step(ended ? { ...state, session } : { ...state, offer: null });
}

export function resume(state: State, saved: Saved | null): Step {
  if (!saved) {
    return step(withNotice({ ...state, offer: null }, message('continue.gone'), 'stage'), {
      kind: 'findSaves',
    });
  }
  return step({ ...withSession(state, saved.session), offer: null }, { kind: 'takeOver', id: saved.id });
}
