// What outlives a tab, and coming back to it.
import { message } from '../messages/message.ts';
import type { Effect } from './actions.ts';
import { rulesOf } from './modes/index.ts';
import { matchOf } from './modes/matchMode.ts';
import { isFirstScreen } from './modes/twoPlayers.ts';
import { withNotice } from './notices.ts';
import { nextOptionsOf, viewOf, type Session } from './session.ts';
import { resume, step, withSession, type Handlers, type Offer, type State } from './state.ts';

export const resumingHandlers: Handlers = {
  foundSaves(state, { saves }) {
    const saved = saves.find(({ session }) => isUnfinished(session));
    return step({ ...state, offer: saved ? offerFor(saved.session, saved.id) : null });
  },
  continue(state) {
    const [offer, { ended }] = [offerOf(state), state.session];
    if (offer?.id) return step(state, { kind: 'load', id: offer.id });
    return step(offer && ended ? withSession(state, withChosenLives(state, ended)) : state);
  },
  resume(state, { saved }) {
    if (!offerOf(state)) return step(state);
    if (saved) return resume(state, { ...saved, session: withChosenLives(state, saved.session) });
    return step(withNotice({ ...state, offer: null }, message('continue.gone'), 'stage'), {
      kind: 'findSaves',
    });
  },
  otherTab(state, { movedOn }) {
    if (movedOn) return step({ ...state, session: movedOn });
    return state.offer ? step(state, { kind: 'findSaves' }) : step(state);
  },
  dismissOffer(state) {
    const { ended, ...session } = state.session;
    return step(ended ? { ...state, session } : { ...state, offer: null });
  },
};

export function isAtStake(session: Session): boolean {
  return viewOf(session).stage === 1 || (rulesOf(session.mode).isUnderWay?.(session.mode) ?? false);
}

/** A finished link is kept too, so that opening it again gives no second try. */
export function saving({ session, linked }: State): Effect {
  // A secret that is still in the field is never saved, so neither is the clue that went out with it.
  const isSpent = linked !== null && session.game.secret === null;
  return {
    kind: 'save',
    session: isSpent ? { ...session, game: { ...session.game, clue: null } } : session,
    isKept: isUnfinished(session) || session.link !== null,
  };
}

/** The offer shows only where taking it would lose nothing. */
export function offerOf({ offer, session }: State): Offer | null {
  if (!isFirstScreen(session)) return null;
  return session.ended ? offerFor(session.ended, null) : offer;
}

/** Lives that were chosen since hold from the next round on, unless a link set them. */
function withChosenLives({ settings: { lives } }: State, session: Session): Session {
  return session.link !== null || lives === nextOptionsOf(session).lives
    ? session
    : { ...session, nextLives: lives };
}

function offerFor(session: Session, id: string | null): Offer {
  return { id, where: rulesOf(session.mode).where(session.mode, session) };
}

/** A match's scores matter until its end has been closed. */
function isUnfinished(session: Session): boolean {
  return isAtStake(session) || (matchOf(session) !== null && session.link === null);
}
