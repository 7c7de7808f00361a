// The actions that change what is played: another session, other options, or other settings.
import { parseOptions, type Options } from '../game/options.ts';
import { explain, message } from '../messages/message.ts';
import type { Action } from './actions.ts';
import { isUnderWay, type Handlers, type Mode } from './mode.ts';
import { toFirstScreen, withGame, withNotice, withSession, withSettings, type State } from './state.ts';

const PARAMETERS = { rules: 'rules', lang: 'language' };
const LONGEST_QUOTED = 40;

export const SESSION_HANDLERS: Handlers<Mode> = {
  start: (state, action, mode) =>
    leave(state, withSession(state, action.session), action.asked ?? action, mode),
  home: (state, action, mode) => leave(state, toFirstScreen(state), action, mode),
  reloaded: (state, { session, options }) => ({ ...state, session, options }),
  takenOver: (state) => ({ ...toFirstScreen(state), taken: state.session.id, question: null }),
  saved: (state, { isSaved }) => ({ ...state, isSaved }),
  foundGames: (state, { games }) => ({ ...state, games }),
  dismissOffer: (state) => ({ ...state, games: [], taken: null }),
  ask: (state, { question }) => ({ ...state, question }),
  woken: (state, { today }) => ({ ...state, today }),

  configure(state, { change }) {
    // The player's own choice of scene overrules a link's.
    const { scene, ...session } = state.session;
    return withSettings(change.scene && scene ? { ...state, session } : state, change);
  },
  chooseOptions: (state, { change }) => withSettings(withOptions(state, change), change),
  chooseLives(state, { lives }) {
    // A round keeps the lives that it began with.
    const session =
      state.session.game.secret === null ? state.session : { ...state.session, nextLives: lives };
    return withSettings(withOptions({ ...state, session }, { lives }), { lives });
  },
  followAddress,
  translated: (state, { language }) => ({ ...state, ui: language }),
};

/** A game stays under way when it is left. Only one that could not be saved needs a question. */
function leave(state: State, next: State, action: Action, mode: Mode): State {
  if (action.isAgreed || state.isSaved || !isUnderWay(state.session, mode)) return { ...next, taken: null };
  return askToLeave(state, action);
}

export function askToLeave(state: State, action: Action): State {
  const question = {
    title: message('ask.unsaved'),
    text: message('ask.unsaved.text'),
    yes: message('ask.unsaved.yes'),
    action,
  };
  return { ...state, question };
}

/** Changes the first screen's options, and the round's too while it has no secret. */
function withOptions(state: State, change: Partial<Options>): State {
  const { game } = state.session;
  const chosen = { ...state, options: { ...state.options, ...change } };
  return game.secret === null
    ? withGame(chosen, { ...game, options: { ...game.options, ...change }, message: null })
    : chosen;
}

/** Takes `?rules=` and `?lang=` from the address. Other options lead to the first screen, and a bad one to a notice. */
function followAddress(before: State, action: Action<'followAddress'>, mode: Mode): State {
  const query = new URLSearchParams(action.query);
  let state = before;
  for (const [parameter, option] of Object.entries(PARAMETERS)) {
    const value = query.get(parameter)?.slice(0, LONGEST_QUOTED);
    try {
      if (value !== undefined) {
        state = { ...state, options: parseOptions({ ...state.options, [option]: value }) };
      }
    } catch (error) {
      state = withNotice(state, message('notice.badAddress', { cause: explain(error) }));
    }
  }
  const { rules, language } = before.options;
  if (state.options.rules === rules && state.options.language === language) return state;
  return leave(state, toFirstScreen(state), action, mode);
}
