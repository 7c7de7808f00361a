// How a run is played and shown. On Tricky the computer keeps changing each word.
import * as v from 'valibot';
import { startWith } from '../../game/clues/clue.ts';
import { giveUp, submit } from '../../game/game.ts';
import { nextHint, uncoverLetter } from '../../game/hints.ts';
import { COUNT } from '../../game/schemas.ts';
import type { Game } from '../../game/types.ts';
import { message } from '../../messages/message.ts';
import type { Action } from '../../play/actions.ts';
import { control, dataIn, isGuessing, type Mode } from '../../play/mode.ts';
import { currentView, nextOptions, type Session } from '../../play/session.ts';
import { withGame, withMode, withSession, type State } from '../../play/state.ts';
import type { PickedWord } from '../words/pick.ts';
import { LEVELS, type Level } from '../words/pool.ts';
import { chosenWords, isClueShown } from '../words/saves.ts';
import { makeRunEnd, RUN_LENGTH, RUN_WORD, scoreRun, toRunWord, type RunEnd } from './score.ts';
import { dodge } from './tricky.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    picked: { pick: PickedWord };
  }
}

const SCHEMA = v.object({
  kind: v.literal('run'),
  /** On Tricky, the words that it may still change to. */
  candidates: v.nullable(v.array(v.string())),
  /** Those that the language has, to choose from. */
  categories: v.array(v.string()),
  /** The run's words before this one, and how many of them were guessed. */
  played: COUNT,
  won: COUNT,
  /** How they went. A run from an earlier release has only the counts, and may be longer. */
  words: v.optional(v.array(RUN_WORD), []),
  /** Tells the record which run a word belongs to, so that none counts twice. */
  id: v.string(),
  /** The best score before this run. */
  best: COUNT,
  isOver: v.optional(v.boolean()),
});
export type Run = v.InferOutput<typeof SCHEMA>;

type Progress = Pick<Run, 'id' | 'best' | 'played' | 'won' | 'words'>;

export const RUN: Mode<Run> = {
  kind: 'run',
  schema: SCHEMA,
  on: {
    picked: (state, { pick }, data) =>
      withSession(state, runSession(state, pick, countProgress(state.session, data))),
    stop,
    submit: (state, { text }, data) => afterMove(state, data, (game) => submit(game, text)),
    hint: (state, _, data) => afterMove(state, data, data.candidates ? uncoverLetter : nextHint),
    // Where this changes nothing, connect.ts picks the next word.
    next: (state, _, data) =>
      isLast(data) && !data.isOver ? withMode(state, { ...data, isOver: true }) : state,
  },
  isUnderWay: ({ game }, { played, isOver }) => !isOver && played + game.moves.length > 0,
  show({ session }, data, { controls, next }) {
    const { played, won, words } = countProgress(session, data);
    const stopButton = control('banner', { type: 'stop' }, 'button.stop');
    const end = findRunEnd(session, data);
    if (end) {
      return {
        isEnd: true,
        headline: end.verdict,
        banner: message('match.guessed', { won, rounds: played }),
        bannerClass: 'match',
        message: end.againstBest,
        advice: end.rule,
        reading: end.words.map(({ word, how, points }) => message('run.reading', { word, how, points })),
        controls: [stopButton],
        next: 'button.oneMoreGo',
      };
    }
    const number = data.played + 1;
    const all = Math.max(RUN_LENGTH, number);
    const banner = message('run.word', { number, all, points: scoreRun(words) });
    if (next && isLast(data)) return { banner, next: 'button.seeResult' };
    return { banner, controls: [...controls, stopButton], next: next && 'button.nextWord' };
  },
  describe: (_, { played }) => message('continue.pick', { number: played + 1 }),
};

export function findRunEnd(session: Session, data: Run): RunEnd | null {
  return data.isOver ? makeRunEnd(countProgress(session, data).words, data.best) : null;
}

/** Tricky dodges letters, so where whole phrases are guessed, Hard stands in for it. */
export function levelChoices({ session, settings }: State): { level: Level; levels: Level[] } {
  const { level } = chosenWords(settings);
  const levels = LEVELS.filter((each) => each !== 'tricky' || currentView(session).guesses === 'letters');
  return { level: levels.includes(level) ? level : 'hard', levels };
}

/** They are chosen before the run's first move, and between its words. */
export function canChooseWords({ game }: Session, data: Run, isRevealed: boolean): boolean {
  return isRevealed ? !isLast(data) || !!data.isOver : data.played + game.moves.length === 0;
}

export function runSession({ session, settings }: State, pick: PickedWord, progress: Progress): Session {
  const options = nextOptions(session);
  const { entry, candidates, categories } = pick;
  const { level, category } = chosenWords(settings);
  const mode: Run = { kind: 'run', candidates, categories, ...progress };
  // A category that was chosen in another language is not on view, so it can't be said not to fit.
  const widened = ['', ...categories].includes(category) ? pick.widened : null;
  const game = startWith(entry, options, level === 'easy' || isClueShown(options.language));
  const id = dataIn(session, RUN)?.id === progress.id ? session.id : 'run';
  return { id, game: { ...game, message: widened ?? (candidates && message('pick.tricky')) }, mode };
}

function isLast({ played }: Run): boolean {
  return played + 1 >= RUN_LENGTH;
}

/** The run so far, with the word in play once that is revealed. */
export function countProgress(session: Session, { id, best, played, won, words }: Progress): Progress {
  const view = currentView(session);
  if (view.outcome === null) return { id, best, played, won, words };
  const word = toRunWord(view);
  return { id, best, played: played + 1, won: won + Number(word.isWon), words: [...words, word] };
}

/** Stopping after a guess loses that word. */
function stop(state: State, action: Action, data: Run): State {
  const { game } = state.session;
  const isLosing = isGuessing(state.session) && game.moves.length > 0;
  if (isLosing && !action.isAgreed) {
    const question = {
      title: message('ask.end.round'),
      text: message('ask.stop.text'),
      yes: message('ask.end.round.yes'),
      action,
    };
    return { ...state, question };
  }
  const over = withMode(withGame(state, isLosing ? giveUp(game) : game), { ...data, isOver: true });
  return { ...over, isClosing: true };
}

function afterMove(state: State, data: Run, move: (game: Game) => Game): State {
  if (!data.candidates) return withGame(state, move(state.session.game));
  const { game, candidates } = dodge(state.session.game, data.candidates, move);
  return withMode(withGame(state, game), { ...data, candidates });
}
