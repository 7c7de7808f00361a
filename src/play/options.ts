// The rules and the language: from the controls, or from the address.
import { parseOptions, type Options } from '../game/options.ts';
import { newGame } from '../game/stages.ts';
import { message, Problem } from '../messages/message.ts';
import type { ActionOf } from './actions.ts';
import { replacing } from './questions.ts';
import { step, viewOf, withNotice, type State, type Step } from './state.ts';

const PARAMETERS = { rules: 'rules', lang: 'language' };
const LONGEST_QUOTED = 40;

export function chooseOptions(state: State, action: ActionOf<'chooseOptions'>): Step {
  const { change } = action;
  return replacing(state, action, 'ask.cause.options', () =>
    step(
      { ...restarted(state, change), settings: { ...state.settings, ...change } },
      { kind: 'saveSettings', change },
    ),
  );
}

/** A round keeps the lives that it began with. */
export function chooseLives(state: State, lives: number): Step {
  const { game } = state.session;
  const session =
    game.secret === null
      ? { ...state.session, game: { ...game, options: { ...game.options, lives } } }
      : { ...state.session, nextLives: lives };
  return step(
    { ...state, session, settings: { ...state.settings, lives } },
    { kind: 'saveSettings', change: { lives } },
  );
}

export function followAddress(before: State, action: ActionOf<'loaded'>): Step {
  const query = new URLSearchParams(action.query ?? '');
  const current = before.session.game.options;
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
  return replacing(state, action, 'ask.cause.address', () => step(restarted(state, wanted)));
}

/** A secret that is being typed survives the change, and so does its clue. */
function restarted(state: State, change: Partial<Options>): State {
  const { game, mode } = state.session;
  const isTyping = viewOf(state.session).stage === 0;
  return {
    ...state,
    draft: isTyping ? state.draft : '',
    session: {
      game: { ...newGame({ ...game.options, ...change }), clue: isTyping ? game.clue : null },
      mode:
        mode.kind === 'computerGuesses' || (isTyping && mode.kind === 'inRally')
          ? mode
          : { kind: 'twoPlayers' },
      link: null,
    },
  };
}
