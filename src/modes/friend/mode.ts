// Secrets sent back and forth by link. Each link carries the score so far, so nothing grows with the rounds.
import * as v from 'valibot';
import { startWith } from '../../game/clues/clue.ts';
import { newGame, submit } from '../../game/game.ts';
import { tidy } from '../../game/letters/text.ts';
import { COUNT } from '../../game/schemas.ts';
import { message, type Message } from '../../messages/message.ts';
import { control, dataIn, isGuessing, type Mode } from '../../play/mode.ts';
import { currentView, nextOptions, type Session } from '../../play/session.ts';
import { toFirstScreen, typedClue, withGame, withMode, withSession, type State } from '../../play/state.ts';
import { readRow, type LetterRow } from '../words/rows.ts';
import { linkId, TRIED, type Shared } from './link.ts';
import { packTried, triedRow } from './tried.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    sendBack: Plain;
    linkMade: Plain;
    /** Copies the link again, with the sender's name. */
    signLink: { name: string };
  }
}

/** In stage 0 the player is sending one back. Names are '' until they are given. */
const IN_RALLY = v.object({
  kind: v.literal('rally'),
  me: v.string(),
  friend: v.string(),
  /** A point for each secret guessed, before the one in play. */
  mine: COUNT,
  theirs: COUNT,
  /** How the last secret went: its guesses if it was found, or 0. Null before the first has been played. */
  last: v.nullable(COUNT),
  /** What was tried on it. Links of earlier versions don't say. */
  tried: v.optional(TRIED),
  /** The link was made on this device. Its round counts only if a friend who shares the device sends one back. */
  isOwn: v.optional(v.literal(true)),
  /** One has been sent back, or the player has stopped. */
  isOver: v.optional(v.literal(true)),
});

type InRally = Readonly<v.InferOutput<typeof IN_RALLY>>;

export const RALLY: Mode<InRally> = {
  kind: 'rally',
  schema: IN_RALLY,
  on: {
    // In stage 0, Enter sends the secret, which connect.ts does.
    submit: (state, { text }) =>
      state.session.game.secret === null ? state : withGame(state, submit(state.session.game, text)),
    sendBack: (state, _, data) => sendBack(state, data),
    next: (state, _, data) => (data.isOwn ? toFirstScreen(state) : sendBack(state, data)),
    stop: (state, _, data) => ({ ...withMode(state, { ...data, isOver: true }), isClosing: true }),
    signLink: (state, { name }, data) => withMode(state, { ...data, me: name }),
    linkMade: (state, _, data) => withMode(state, { ...data, isOver: true }),
  },
  show({ session }, data, { stage, controls }) {
    const { friend, last, isOwn } = data;
    const banner = describeScore(session, data);
    const withStop = [...controls, control('banner', { type: 'stop' }, 'button.stop')];
    if (stage === 0) return { banner, controls: withStop };
    const reading = compareRounds(session).map(readRow);
    if (isOwn) {
      const back = stage === 2 ? [control('round', { type: 'sendBack' }, 'button.sendBack')] : [];
      return { banner: message('rally.own'), reading, controls: [...back, ...controls] };
    }
    if (stage === 2) return { banner, reading, controls: withStop, next: 'button.sendBack' };
    if (last !== null) return { banner };
    return { banner: friend ? message('rally.from', { friend }) : null };
  },
  describe(session, data) {
    const { stage, status } = currentView(session);
    return stage === 1
      ? message('continue.link', { status: status ?? '' })
      : message('continue.rally', { score: describeScore(session, data) });
  },
  isUnderWay: (session, { isOver }) =>
    session.game.secret === null ? !isOver : isGuessing(session) && session.game.moves.length > 0,
  hasOwnLives: true,
};

/** The round that a link to one secret starts. */
export function receiveSecret(shared: Shared, ownName: string, isOwn: boolean): Session {
  const { options, cluesShown, entries, scene, rally, tried, from = '' } = shared;
  const [friend, me, theirs, mine, last] = rally ?? [from, '', 0, 0, null];
  const mode: InRally = {
    kind: 'rally',
    me: isOwn ? me : me || ownName,
    friend,
    mine,
    theirs,
    last,
    ...(tried && { tried }),
    ...(isOwn && { isOwn }),
  };
  const sender = friend || message('rally.friend');
  const news =
    isOwn || last === null
      ? null
      : message(last > 0 ? 'rally.found' : 'rally.missed', { friend: sender, count: last });
  const game = { ...startWith(entries[0] ?? { word: '' }, options, cluesShown), message: news };
  return { id: linkId(shared), game, mode, ...(scene && { scene }) };
}

export function senderName({ session, settings }: State): string {
  return tidy(dataIn(session, RALLY)?.me ?? settings.name);
}

/** The secret in the field, as a link carries it. */
export function secretToShare(state: State): Shared {
  const { session, draft, settings } = state;
  const { options } = session.game;
  const clue = tidy(typedClue(state));
  const data = dataIn(session, RALLY);
  const from = senderName(state);
  return {
    options,
    cluesShown: true,
    name: null,
    entries: [{ word: tidy(draft), ...(clue && { clue }) }],
    scene: session.scene ?? settings.scene,
    ...(data
      ? { rally: [from, data.friend, data.mine, data.theirs, data.last ?? 0], tried: data.tried }
      : from && { from }),
  };
}

/** At the reveal: the player's guesses at this secret, and the friend's at the one before. */
export function compareRounds(session: Session): LetterRow[] {
  const view = currentView(session);
  const data = dataIn(session, RALLY);
  if (!data?.tried || view.stage !== 2) return [];
  return [
    triedRow(message('rally.you'), packTried(view), view.outcome === 'won'),
    triedRow(data.friend || message('rally.friend'), data.tried, data.last !== 0),
  ];
}

function describeScore(session: Session, { me, friend, mine, theirs }: InRally): Message {
  return message('rally.score', {
    me: me || message('rally.you'),
    friend: friend || message('rally.friend'),
    mine: mine + Number(currentView(session).outcome === 'won'),
    theirs,
  });
}

function sendBack(state: State, before: InRally): State {
  const view = currentView(state.session);
  const isWon = view.outcome === 'won';
  const mine = before.mine + Number(isWon);
  const last = isWon ? view.guessCount : 0;
  const mode: InRally = { ...before, mine, last, tried: packTried(view), isOver: undefined };
  return withSession(state, { ...state.session, game: newGame(nextOptions(state.session)), mode });
}
