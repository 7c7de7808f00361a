// A run of five of the computer's words. On Tricky it keeps changing each one.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { COUNT } from '../../game/schemas.ts';
import type { View } from '../../game/view.ts';
import { message } from '../../messages/message.ts';
import { LEVELS } from '../../words/levels.ts';
import type { PickedWord } from '../../words/pick.ts';
import type { DayPlayed } from '../../words/record.ts';
import { dodge, hintAmong, type Dodge } from '../../words/tricky.ts';
import type { Effect } from '../actions.ts';
import { withNotice } from '../notices.ts';
import { giveHint, submitToGame } from '../round.ts';
import { RUN_LENGTH, runFinaleOf, runWordOf, scoreOf, type RunWord } from '../run.ts';
import { nextOptionsOf, viewOf } from '../session.ts';
import { configure, step, withGame, withMode, withSession, type State, type Step } from '../state.ts';
import type { ModeRules, Picking } from './mode.ts';

interface ComputerSets {
  readonly kind: 'computerSets';
  /** On Tricky, the words that it may still change to. */
  readonly candidates: readonly string[] | null;
  /** Those that the language has, to choose from. */
  readonly categories: readonly string[];
  /** The run's words before this one, and how many of them were guessed. */
  readonly played: number;
  readonly won: number;
  /** How they went. A run from an earlier release has only the counts, and may be longer. */
  readonly words?: readonly RunWord[];
  /** The best score before this run. It is there once the run is over. */
  readonly best?: number;
}

type Progress = Pick<ComputerSets, 'played' | 'won' | 'words'>;

const FRESH: Progress = { played: 0, won: 0, words: [] };

export const computerSets: ModeRules<ComputerSets> = {
  schema: v.object({
    kind: v.literal('computerSets'),
    candidates: v.nullable(v.array(v.string())),
    categories: v.array(v.string()),
    played: COUNT,
    won: COUNT,
    words: v.optional(
      v.array(v.object({ word: v.string(), isWon: v.boolean(), misses: COUNT, hints: COUNT })),
    ),
    best: v.optional(COUNT),
  }),
  starts: {
    pick: askForPick,
    picked: (state, { pick }) => startPick(state, pick, FRESH),
  },
  on: {
    picked: (state, { pick }, mode) =>
      startPick(state, pick, mode.best === undefined ? progressOf(state, mode) : FRESH),
    submit: (state, { text }, mode) =>
      mode.candidates
        ? dodged(state, mode, dodge(state.session.game, mode.candidates, text))
        : submitToGame(state, text),
    hint: (state, _, mode) =>
      mode.candidates ? dodged(state, mode, hintAmong(state.session.game, mode.candidates)) : giveHint(state),
    next: (state, _, mode) =>
      isLast(mode) && mode.best === undefined ? close(state, mode) : askForPick(state),
    choosePick(state, { change }) {
      const chosen = configure(state, change);
      // A word that has not been touched gives way at once.
      const isUntouched = viewOf(state.session).stage === 1 && state.session.game.moves.length === 0;
      const again = isUntouched ? askForPick(chosen.state).effects : [];
      return step(chosen.state, ...chosen.effects, ...again);
    },
  },
  show(state, mode, { controls, next }) {
    const { played, won, words } = progressOf(state, mode);
    const { categories, best } = mode;
    const picking = { ...levelsOf(state), category: categoryIn(categories, state), categories };
    if (best !== undefined) {
      const finale = runFinaleOf(words, best);
      const banner = message('match.guessed', { won, rounds: played });
      return {
        finale,
        banner,
        picking,
        message: finale.run.againstBest,
        advice: finale.run.rule,
        controls: ['stop'],
        next: 'button.oneMoreGo',
      };
    }
    const number = mode.played + 1;
    const banner = message('run.word', { number, all: Math.max(RUN_LENGTH, number), points: scoreOf(words) });
    // With no Stop here, a finished run's score can't be lost.
    if (next && isLast(mode)) return { banner, next: 'button.seeResult' };
    return { banner, picking, controls: [...controls, 'stop'], next: next && 'button.nextWord' };
  },
  where: ({ played }) => message('continue.pick', { number: played + 1 }),
  react: (state, _, before) => recording(state, before, null),
};

/** A reveal shows the record, and one that was just reached adds to it. */
export function recording({ session }: State, before: View | null, daily: DayPlayed | null): Effect[] {
  const view = viewOf(session);
  if (view.stage !== 2 || before?.stage === 2) return [];
  return [{ kind: 'record', view, daily, isNew: before?.stage === 1 }];
}

/** A picture is the task itself. A written clue would leave little to guess, so it waits to be asked for. */
export function isClueShown(language: string): boolean {
  return language !== 'en';
}

function isLast({ played }: ComputerSets): boolean {
  return played + 1 >= RUN_LENGTH;
}

/** The run so far, with the word in play once that is revealed. */
function progressOf({ session }: State, { played, won, words = [] }: Progress): Required<Progress> {
  const view = viewOf(session);
  if (view.outcome === null) return { played, won, words };
  const word = runWordOf(view);
  return { played: played + 1, won: won + Number(word.isWon), words: [...words, word] };
}

function close(state: State, mode: ComputerSets): Step {
  const [{ bestRuns }, { rules }] = [state.settings, state.session.game.options];
  const [best, score] = [bestRuns[rules] ?? 0, scoreOf(progressOf(state, mode).words)];
  const closed = withMode(state, { ...mode, best });
  return score > best ? configure(closed, { bestRuns: { ...bestRuns, [rules]: score } }) : step(closed);
}

/** Tricky dodges letters, so where whole phrases are guessed, Hard stands in for it. */
function levelsOf({ session, settings: { level } }: State): Pick<Picking, 'level' | 'levels'> {
  const levels = LEVELS.filter((each) => each !== 'tricky' || viewOf(session).guesses === 'letters');
  return { level: levels.includes(level) ? level : 'hard', levels };
}

/** One that was chosen in another language, and that this one lacks, means any. */
function categoryIn(categories: readonly string[], { settings: { category } }: State): string {
  return categories.includes(category) ? category : '';
}

function askForPick(state: State): Step {
  const { category } = state.settings;
  const request = { options: nextOptionsOf(state.session), level: levelsOf(state).level, category };
  return step(state, { kind: 'pick', turn: state.turn, request });
}

function startPick(state: State, pick: PickedWord | null, run: Progress): Step {
  if (!pick) return step(withNotice(state, message('pick.noWords'), 'stage'));
  const options = nextOptionsOf(state.session);
  const { entry, candidates, categories } = pick;
  const mode: ComputerSets = { kind: 'computerSets', candidates, categories, ...run };
  // Only a choice that is on view can be said not to fit.
  const widened = categoryIn(categories, state) === state.settings.category ? pick.widened : null;
  const game = {
    ...startWith(entry, options, isClueShown(options.language)),
    message: widened ?? (candidates && message('pick.tricky')),
  };
  return step(withSession(state, { game, mode, link: null }));
}

function dodged(state: State, mode: ComputerSets, { game, candidates }: Dodge): Step {
  return step(withMode(withGame(state, game), { ...mode, candidates }));
}
