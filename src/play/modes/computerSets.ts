// A run of the computer's words. On Tricky it keeps changing each one.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { COUNT } from '../../game/schemas.ts';
import { message } from '../../messages/message.ts';
import type { PickedWord } from '../../words/pick.ts';
import { dodge, hintAmong, type Dodge } from '../../words/tricky.ts';
import { nextOptionsOf, step, viewOf, withNotice, withSession, type State, type Step } from '../state.ts';
import { submitToGame } from './twoPlayers.ts';
import type { Way } from './way.ts';

export interface ComputerSets {
  readonly kind: 'computerSets';
  /** On Tricky, the words that it may still change to. */
  readonly candidates: readonly string[] | null;
  /** Those that the language has, to choose from. */
  readonly categories: readonly string[];
  /** The run's words before this one, and how many of them were guessed. */
  readonly played: number;
  readonly won: number;
}

export const COMPUTER_SETS = v.object({
  kind: v.literal('computerSets'),
  candidates: v.nullable(v.array(v.string())),
  categories: v.array(v.string()),
  played: COUNT,
  won: COUNT,
});

export const computerSets: Way<ComputerSets> = {
  submit: (state, mode, text) =>
    mode.candidates
      ? dodged(state, mode, dodge(state.session.game, mode.candidates, text))
      : submitToGame(state, text),
  hint: (state, mode) =>
    mode.candidates && dodged(state, mode, hintAmong(state.session.game, mode.candidates)),
  next: askForPick,
  nextLabel: () => 'button.nextWord',
  react({ session }, _, before) {
    const view = viewOf(session);
    return view.stage === 2 && before?.stage !== 2
      ? [{ kind: 'record', view, day: null, isNew: before?.stage === 1 }]
      : [];
  },
  controls: (usual) => [...usual, 'stop'],
  banner: ({ played, won }, { outcome }) =>
    message('pick.run', { number: played + 1, won: won + Number(outcome === 'won') }),
  where: ({ played }) => message('continue.pick', { number: played + 1 }),
};

export function askForPick(state: State): Step {
  const { level, category } = state.settings;
  return step(state, {
    kind: 'pick',
    turn: state.turn,
    request: { options: nextOptionsOf(state.session), level, category },
  });
}

/** A word that has not been touched gives way at once to a new level or category. */
export function isUntouchedPick({ session: { mode, game } }: State): boolean {
  return mode.kind === 'computerSets' && game.moves.length === 0;
}

export function startPick(state: State, pick: PickedWord | null): Step {
  if (!pick) return step(withNotice(state, message('pick.noWords'), 'stage'));
  const options = nextOptionsOf(state.session);
  const { outcome } = viewOf(state.session);
  const { played, won } =
    state.session.mode.kind === 'computerSets' ? state.session.mode : { played: 0, won: 0 };
  const { entry, candidates, categories, widened } = pick;
  const mode: ComputerSets = {
    kind: 'computerSets',
    candidates,
    categories,
    played: played + Number(outcome !== null),
    won: won + Number(outcome === 'won'),
  };
  const game = startWith(entry, options, isClueShown(options.language));
  return step(
    withSession(state, {
      game: { ...game, message: widened ?? (candidates && message('pick.tricky')) },
      mode,
      link: null,
    }),
  );
}

/** A picture is the task itself. A written clue would leave little to guess, so it waits to be asked for. */
export function isClueShown(language: string): boolean {
  return language !== 'en';
}

function dodged(state: State, mode: ComputerSets, { game, candidates }: Dodge): Step {
  return step({ ...state, session: { ...state.session, game, mode: { ...mode, candidates } } });
}
