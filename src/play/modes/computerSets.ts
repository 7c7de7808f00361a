// The computer picks the secret, and on Tricky keeps changing it.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { message } from '../../messages/message.ts';
import { categoryName, LEVELS, type Level } from '../../words/levels.ts';
import type { Pick } from '../../words/pick.ts';
import { dodge } from '../../words/tricky.ts';
import { nextOptionsOf, step, viewOf, withNotice, withSession, type State, type Step } from '../state.ts';
import { backToStart, submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

export interface ComputerSets {
  readonly kind: 'computerSets';
  readonly level: Level;
  readonly category: string;
  /** On Tricky, the words that it may still change to. */
  readonly candidates: readonly string[] | null;
}

export const COMPUTER_SETS = v.object({
  kind: v.literal('computerSets'),
  level: v.picklist(LEVELS),
  category: v.string(),
  candidates: v.nullable(v.array(v.string())),
});

export const computerSets: Way<ComputerSets> = {
  submit(state, mode, text) {
    if (!mode.candidates) return submitToGame(state, text);
    const { game, candidates } = dodge(state.session.game, mode.candidates, text);
    return step({ ...state, session: { ...state.session, game, mode: { ...mode, candidates } } });
  },
  next: backToStart,
  react({ session }, _, before) {
    const view = viewOf(session);
    return before?.stage === 1 && view.stage === 2 ? [{ kind: 'record', view }] : [];
  },
  controls: (usual, { session }) => (viewOf(session).stage === 2 ? ['pick', ...usual] : usual),
  banner: ({ level, category }) =>
    level === 'tricky'
      ? message('pick.tricky')
      : message('pick.label', { category: categoryName(category), level: message(`level.${level}`) }),
  where: (_, session) => message('continue.pick', { status: viewOf(session).status ?? '' }),
};

export function askForPick(state: State): Step {
  const { level, category } = state.settings;
  return step(state, {
    kind: 'pick',
    turn: state.turn,
    wish: { options: nextOptionsOf(state.session), level, category },
  });
}

export function startPick(state: State, pick: Pick | null): Step {
  const options = nextOptionsOf(state.session);
  if (!pick) {
    const language = LANGUAGES[options.language]?.name ?? '';
    return step(withNotice(state, message('pick.noWords', { language }), 'stage'));
  }
  const { entry, level, category, candidates } = pick;
  // A picture is the task itself, and so is an easy word's clue. Harder clues wait to be asked for.
  const game = startWith(entry, options, options.language !== 'en' || state.settings.level === 'easy');
  return step(
    withSession(state, { game, mode: { kind: 'computerSets', level, category, candidates }, link: null }),
  );
}
