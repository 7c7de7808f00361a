// The rules, the language and the settings: from the controls, or from the address.
import { parseOptions, type Options } from '../game/options.ts';
import { newGame } from '../game/stages.ts';
import { message, Problem } from '../messages/message.ts';
import { rulesOf } from './modes/index.ts';
import { optionsIn } from './modes/matchRounds.ts';
import { withNotice } from './notices.ts';
import { freeSession, viewOf } from './session.ts';
import { configure, ending, step, type Handlers, type State, type Step } from './state.ts';

const PARAMETERS = { rules: 'rules', lang: 'language' };
const LONGEST_QUOTED = 40;

export const optionHandlers: Handlers = {
  chooseOptions: (state, { change }) =>
    ending('ask.cause.options', configure(restarted(state, change), change)),
  chooseLives(state, { lives }) {
    const { game } = state.session;
    // A round keeps the lives that it began with.
    const session =
      game.secret === null
        ? { ...state.session, game: { ...game, options: { ...game.options, lives } } }
        : { ...state.session, nextLives: lives };
    return configure({ ...state, session }, { lives });
  },
  configure(state, { change }) {
    // The player's own choice of scene overrules a link's.
    const { scene, ...session } = state.session;
    return configure(change.scene && scene ? { ...state, session } : state, change);
  },
  translated: (state, { language }) => step({ ...state, ui: language }),
  loaded: (state, { query }) => followAddress(state, new URLSearchParams(query ?? '')),
  fillScreen: (state) => step(state, { kind: 'fillScreen' }),
};

function followAddress(before: State, query: URLSearchParams): Step {
  const current = optionsIn(before.session);
  let [state, wanted] = [before, current];
  for (const [parameter, option] of Object.entries(PARAMETERS)) {
    const value = query.get(parameter)?.slice(0, LONGEST_QUOTED);
    try {
      if (value !== undefined) wanted = parseOptions({ ...wanted, [option]: value });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      state = withNotice(state, message('notice.badAddress', { cause: error.reason }));
    }
  }
  if (wanted.rules === current.rules && wanted.language === current.language) return step(state);
  return ending('ask.cause.address', step(restarted(state, wanted)));
}

/** A secret that is being typed survives the change, and so does its clue. */
function restarted(state: State, change: Partial<Options>): State {
  const { game, mode, ended } = state.session;
  const { stage } = viewOf(state.session);
  const options = { ...optionsIn(state.session), ...change };
  return {
    ...state,
    draft: stage === 0 ? state.draft : '',
    session: {
      ...freeSession(options),
      ...(ended && { ended }),
      ...(stage === 0 && { game: { ...newGame(options), clue: game.clue } }),
      ...(rulesOf(mode).outlivesOptions?.(stage) && { mode }),
    },
  };
}
