// Secrets sent back and forth by link. Each link carries the score so far, so nothing grows with the rounds.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import { newGame } from '../../game/stages.ts';
import { tidy } from '../../game/text.ts';
import type { Rally } from '../../links/invitation.ts';
import { message, type Message } from '../../messages/message.ts';
import { copySecretLink, submitToGame } from '../round.ts';
import { nextOptionsOf, viewOf } from '../session.ts';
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
}

export const inRally: ModeRules<InRally> = {
  schema: v.object({
    kind: v.literal('inRally'),
    me: v.string(),
    friend: v.string(),
    mine: COUNT,
    theirs: COUNT,
    last: v.nullable(COUNT),
  }),
  on: {
    submit: (state, { text }, mode) =>
      state.session.game.secret === null ? send(state, mode) : submitToGame(state, text),
    copyLink: (state, _, mode) => send(state, mode),
    sendBack: (state, _, mode) => sendBack(state, mode),
    setName: (state, { text }, mode) => configure(withMode(state, { ...mode, me: text }), { name: text }),
  },
  show({ session }, { me, friend, mine, theirs, last }, { stage, controls }) {
    const score = message('rally.score', {
      me: me || message('rally.you'),
      friend: friend || message('rally.friend'),
      mine: mine + Number(viewOf(session).outcome === 'won'),
      theirs,
    });
    const banner = last === null ? null : score;
    if (stage === 0) return { banner, controls: ['copyLink', 'stop'], name: me };
    return { banner, controls: stage === 2 ? ['sendBack', ...controls] : controls };
  },
  where: (_, session) => message('continue.link', { status: viewOf(session).status ?? '' }),
  outlivesOptions: (stage) => stage === 0,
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

function send(state: State, { me, friend, mine, theirs, last }: InRally): Step {
  return copySecretLink(state, [tidy(me), friend, mine, theirs, last ?? 0]);
}

function sendBack(state: State, before: InRally): Step {
  const { outcome, guessCount } = viewOf(state.session);
  const isWon = outcome === 'won';
  const mode: InRally = { ...before, mine: before.mine + Number(isWon), last: isWon ? guessCount : 0 };
  const game = newGame(nextOptionsOf(state.session));
  return step(withSession(state, { ...state.session, game, mode, link: null }));
}
