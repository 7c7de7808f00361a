// One player sets the secret and another guesses it, at one keyboard.
import * as v from 'valibot';
import { refusalOf, submit } from '../../game/stages.ts';
import { tidy } from '../../game/text.ts';
import type { Rally } from '../../links/invitation.ts';
import { message } from '../../messages/message.ts';
import {
  freeSession,
  nextOptionsOf,
  step,
  viewOf,
  sceneOf,
  withGame,
  withMessage,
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
  // A secret can still be sent until its first guess.
  controls: (usual, { session: { game } }) =>
    game.secret !== null && game.moves.length === 0 ? [...usual, 'copyLink'] : usual,
  banner: (_, { stage, guessCount, hintCount }) =>
    stage === 1 && guessCount + hintCount === 0 ? message('way.sendIt') : null,
  where: (_, session) => message('continue.round', { status: viewOf(session).status ?? '' }),
};

export function submitToGame(state: State, text: string): Step {
  return step(withGame(state, submit(state.session.game, text)));
}

export function backToStart(state: State): Step {
  const { ended } = state.session;
  return step(withSession(state, { ...freeSession(nextOptionsOf(state.session)), ...(ended && { ended }) }));
}

export function copySecretLink(state: State): Step {
  const {
    game: { options, clue, secret },
    mode,
  } = state.session;
  const word = secret ?? tidy(state.draft);
  const refusal = refusalOf(word, options);
  if (refusal !== null) return step(withMessage(state, refusal));
  const entries = [{ word, ...(clue && { clue: clue.text }) }];
  const rally: Rally | null =
    mode.kind === 'inRally' ? [tidy(mode.me), mode.friend, mode.mine, mode.theirs, mode.last ?? 0] : null;
  const shared = {
    options,
    cluesShown: clue?.shown ?? true,
    name: null,
    entries,
    scene: sceneOf(state),
    ...(rally && { rally }),
  };
  return step({ ...state, linked: clue && { secret: word, clue } }, { kind: 'copyLink', shared });
}
