// A run of the computer's words. On Tricky it keeps changing each one.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { COUNT } from '../../game/schemas.ts';
import type { View } from '../../game/view.ts';
import { message } from '../../messages/message.ts';
import type { PickedWord } from '../../words/pick.ts';
import { dodge, hintAmong, type Dodge } from '../../words/tricky.ts';
import type { Effect } from '../actions.ts';
import { withNotice } from '../notices.ts';
import { giveHint, submitToGame } from '../round.ts';
import { nextOptionsOf, viewOf } from '../session.ts';
import { configure, step, withGame, withMode, withSession, type State, type Step } from '../state.ts';
import type { ModeRules } from './mode.ts';

interface ComputerSets {
  readonly kind: 'computerSets';
  /** On Tricky, the words that it may still change to. */
  readonly candidates: readonly string[] | null;
  /** Those that the language has, to choose from. */
  readonly categories: readonly string[];
  /** The run's words before this one, and how many of them were guessed. */
  readonly played: number;
  readonly won: number;
}

export const computerSets: ModeRules<ComputerSets> = {
  schema: v.object({
    kind: v.literal('computerSets'),
    candidates: v.nullable(v.array(v.string())),
    categories: v.array(v.string()),
    played: COUNT,
    won: COUNT,
  }),
  starts: {
    pick: askForPick,
    picked: (state, { pick }) => startPick(state, pick, { played: 0, won: 0 }),
  },
  on: {
    picked: (state, { pick }, mode) => startPick(state, pick, mode),
    submit: (state, { text }, mode) =>
      mode.candidates
        ? dodged(state, mode, dodge(state.session.game, mode.candidates, text))
        : submitToGame(state, text),
    hint: (state, _, mode) =>
      mode.candidates ? dodged(state, mode, hintAmong(state.session.game, mode.candidates)) : giveHint(state),
    next: askForPick,
    choosePick(state, { change }) {
      const chosen = configure(state, change);
      // A word that has not been touched gives way at once.
      const again = state.session.game.moves.length === 0 ? askForPick(chosen.state).effects : [];
      return step(chosen.state, ...chosen.effects, ...again);
    },
  },
  show: ({ session }, { played, won, categories }, { controls, next }) => ({
    banner: message('pick.run', { number: played + 1, won: won + Number(viewOf(session).outcome === 'won') }),
    controls: [...controls, 'stop'],
    next: next && 'button.nextWord',
    categories,
  }),
  where: ({ played }) => message('continue.pick', { number: played + 1 }),
  react: (state, _, before) => recording(state, before, null),
};

/** A reveal shows the record, and one that was just reached adds to it. */
export function recording({ session }: State, before: View | null, day: string | null): Effect[] {
  const view = viewOf(session);
  if (view.stage !== 2 || before?.stage === 2) return [];
  return [{ kind: 'record', view, day, isNew: before?.stage === 1 }];
}

/** A picture is the task itself. A written clue would leave little to guess, so it waits to be asked for. */
export function isClueShown(language: string): boolean {
  return language !== 'en';
}

function askForPick(state: State): Step {
  const { level, category } = state.settings;
  const request = { options: nextOptionsOf(state.session), level, category };
  return step(state, { kind: 'pick', turn: state.turn, request });
}

function startPick(state: State, pick: PickedWord | null, run: Pick<ComputerSets, 'played' | 'won'>): Step {
  if (!pick) return step(withNotice(state, message('pick.noWords'), 'stage'));
  const options = nextOptionsOf(state.session);
  const { outcome } = viewOf(state.session);
  const { entry, candidates, categories, widened } = pick;
  const mode: ComputerSets = {
    kind: 'computerSets',
    candidates,
    categories,
    played: run.played + Number(outcome !== null),
    won: run.won + Number(outcome === 'won'),
  };
  const game = {
    ...startWith(entry, options, isClueShown(options.language)),
    message: widened ?? (candidates && message('pick.tricky')),
  };
  return step(withSession(state, { game, mode, link: null }));
}

function dodged(state: State, mode: ComputerSets, { game, candidates }: Dodge): Step {
  return step(withMode(withGame(state, game), { ...mode, candidates }));
}
