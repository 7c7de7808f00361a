// Secrets sent back and forth by link. Each link carries the score so far, so nothing grows with the rounds.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import { newGame } from '../../game/stages.ts';
import { tidy } from '../../game/text.ts';
import type { Shared } from '../../links/invitation.ts';
import { message, type Message } from '../../messages/message.ts';
import { backToStart, copySecretLink, submitToGame } from '../round.ts';
import { nextOptionsOf, viewOf, type Session } from '../session.ts';
import { configure, step, withMode, withSession, type State, type Step } from '../state.ts';
import type { ModeRules } from './mode.ts';

/** In stage 0 the player is sending one back. Names are '' until they are given. */
interface InRally {
  readonly kind: 'inRally';
  readonly me: string;
  readonly friend: string;
  /** A point for each secret guessed, before the one in play. */
  readonly mine: number;
  readonly theirs: number;
  /** How the last secret went: its guesses if it was found, or 0. Null before the first has been played. */
  readonly last: number | null;
  /** The link was made on this device. Its round counts only if a friend who shares the device sends one back. */
  readonly isOwn?: true;
}

export const inRally: ModeRules<InRally> = {
  schema: v.object({
    kind: v.literal('inRally'),
    me: v.string(),
    friend: v.string(),
    mine: COUNT,
    theirs: COUNT,
    last: v.nullable(COUNT),
    isOwn: v.optional(v.literal(true)),
  }),
  on: {
    submit: (state, { text }, mode) =>
      state.session.game.secret === null ? send(state, mode) : submitToGame(state, text),
    copyLink: (state, _, mode) => send(state, mode),
    sendBack: (state, _, mode) => sendBack(state, mode),
    next: (state, _, mode) => (mode.isOwn ? backToStart(state) : sendBack(state, mode)),
    stop,
    setName(state, { text }, mode) {
      const named = withMode(state, { ...mode, me: text });
      return mode.isOwn ? step(named) : configure(named, { name: text });
    },
  },
  show({ session }, mode, { stage, controls }) {
    const { me, friend, last, isOwn } = mode;
    const banner = scoreOf(mode, session);
    if (stage === 0) return { banner, controls: ['copyLink', 'stop'], name: me };
    if (isOwn) {
      return { banner: message('rally.own'), controls: stage === 2 ? ['sendBack', ...controls] : controls };
    }
    if (stage === 2) return { banner, controls: [...controls, 'stop'], next: 'button.sendBack' };
    if (last !== null) return { banner };
    return { banner: friend ? message('rally.from', { friend }) : null };
  },
  where(mode, session) {
    const { stage, status } = viewOf(session);
    return stage === 1
      ? message('continue.link', { status: status ?? '' })
      : message('continue.rally', { score: scoreOf(mode, session) });
  },
  outlivesOptions: (stage) => stage === 0,
};

/** The rally as the receiver of a link sees it, and what to tell them. */
export function received(
  { rally, from = '' }: Shared,
  ownName: string,
  isOwn: boolean,
): [InRally, Message | null] {
  const [friend, me, theirs, mine, last] = rally ?? [from, '', 0, 0, null];
  const mode: InRally = { kind: 'inRally', me, friend, mine, theirs, last };
  if (isOwn) return [{ ...mode, isOwn }, null];
  const news =
    last === null
      ? null
      : message(last > 0 ? 'rally.found' : 'rally.missed', {
          friend: friend || message('rally.friend'),
          count: last,
        });
  return [{ ...mode, me: me || ownName }, news];
}

function scoreOf({ me, friend, mine, theirs }: InRally, session: Session): Message {
  return message('rally.score', {
    me: me || message('rally.you'),
    friend: friend || message('rally.friend'),
    mine: mine + Number(viewOf(session).outcome === 'won'),
    theirs,
  });
}

/** The first screen offers the rally again, with its score and its last result, so stopping wipes out no loss. */
function stop(state: State): Step {
  const { game, mode, link } = state.session;
  const ended = { game: game.secret === null ? { ...game, clue: null } : game, mode, link };
  return backToStart({ ...state, linked: null, session: { ...state.session, ended } });
}

function send(state: State, { me, friend, mine, theirs, last }: InRally): Step {
  return copySecretLink(state, { rally: [tidy(me), friend, mine, theirs, last ?? 0] });
}

function sendBack(state: State, before: InRally): Step {
  const { outcome, guessCount } = viewOf(state.session);
  const isWon = outcome === 'won';
  const mode: InRally = { ...before, mine: before.mine + Number(isWon), last: isWon ? guessCount : 0 };
  const game = newGame(nextOptionsOf(state.session));
  return step(withSession(state, { ...state.session, game, mode, link: null }));
}
