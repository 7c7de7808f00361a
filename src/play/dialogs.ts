// The game's own small dialogs. Those of the lists and the homework each have a state of their own.
import { clueRefusalOf, withClue } from '../game/clue.ts';
import type { Dialog } from './actions.ts';
import { step, withGame, type Handlers, type State, type Step } from './state.ts';

export const dialogHandlers: Handlers = {
  open(state, { dialog }) {
    if (dialog === 'help') return show(state, { name: 'help', problem: null });
    if (dialog === 'clue') {
      return show(state, { name: 'clue', text: '', shown: true, ...state.session.game.clue });
    }
    return step(state, { kind: 'open', dialog });
  },
  show: (state, { dialog }) => show(state, dialog),
  setClue(state, { text, shown }) {
    const { game } = state.session;
    if (game.secret !== null || clueRefusalOf(text)) return step(state);
    return step(withGame({ ...state, linked: null, dialog: null }, withClue(game, text, shown)));
  },
  downloadGame: (state) => step(state, { kind: 'downloadGame' }),
};

function show(state: State, dialog: Dialog | null): Step {
  return step({ ...state, dialog }, ...(dialog ? [{ kind: 'showDialogs' } as const] : []));
}
