// One pupil's homework. She can stop and go on, and try again.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import { message } from '../../messages/message.ts';
import type { Match } from '../../modes/teams/match.ts';
import { isMatchUnderWay } from '../../modes/teams/mode.ts';
import {
  beginSpelling,
  beginWord,
  endWith,
  guessingOptions,
  hasEnded,
  leaveReveal,
  repeatsLeft,
  withRound,
  withWordInPlay,
} from '../../modes/teams/rounds.ts';
import { showMatch } from '../../modes/teams/screen.ts';
import type { Action } from '../../play/actions.ts';
import { control, without, type Control, type Mode } from '../../play/mode.ts';
import { currentView, plainSession, type Session } from '../../play/session.ts';
import { withMode, withSession, type State } from '../../play/state.ts';
import { askToLeave } from '../../play/switching.ts';
import { toHomework, type Homework } from '../results/link.ts';
import {
  describeList,
  LINKED_LIST,
  PLAYER,
  toUnplayed,
  withLinkWords,
  withoutLinkWords,
  type AtDoor,
  type LinkedList,
} from './door.ts';
import { PUPIL, type Pupil } from './pupils.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    playAgain: Plain;
    goOn: Plain;
    toDoor: Plain;
    sendResult: Plain;
    editName: Plain;
    rename: { name: string };
    renamed: { pupil: Pupil; attempt: number };
  }
}

const IN_HOMEWORK = v.object({
  ...LINKED_LIST.entries,
  pupil: PUPIL,
  /** Her id and try in the result. The id is the pupil's, unless an earlier release began the work under another. */
  player: PLAYER,
  /** Higher for a later try, and after her name is corrected. */
  attempt: COUNT,
});

export type InHomework = Readonly<v.InferOutput<typeof IN_HOMEWORK>>;

const DONE = { type: 'toDoor' } as const;

export const HOMEWORK: Mode<InHomework> = {
  kind: 'homework',
  schema: v.pipe(IN_HOMEWORK, v.transform(withLinkWords)),
  pack: withoutLinkWords,
  hasOwnLives: true,
  on: {
    next: (state, _, data) => leaveReveal(state, data),
    // She can go on later, so there is nothing to ask.
    endMatch: (state, _, data) => endWith(state, data, findFinished(state.session, data)),
    goOn: (state, _, data) => goOn(state, data),
    toDoor: askIfUnsaved,
    playAgain: askIfUnsaved,
    renamed: (state, { pupil, attempt }, data) => withMode(state, { ...data, pupil, attempt }),
  },
  show({ session }, data, usual) {
    const screen = { ...showMatch(session, data, usual, countWords(data)), bannerClass: 'homework' };
    if (screen.isEnd) {
      const banner = message('match.named', { name: data.pupil.name, news: describeList(data) });
      return { ...screen, banner, controls: listEndControls(data) };
    }
    // Before her first word there is no end screen to stop at.
    const hasBegun = findFinished(session, data).results.length > 0;
    const stop = control('banner', hasBegun ? { type: 'endMatch' } : DONE, 'button.stop');
    return { ...screen, controls: [...without(screen.controls, 'endMatch'), stop], hasSwitches: false };
  },
  describe: (_, data) => describeList(data),
  isUnderWay: (session, data) => isMatchUnderWay(session, data) || isStopped(data),
  entrance: findDoor,
};

function listEndControls(data: InHomework): Control[] {
  return [
    control('banner', { type: 'editName' }, 'door.rename'),
    isStopped(data)
      ? control('end', { type: 'goOn' }, 'button.continue')
      : control('banner', { type: 'playAgain' }, 'button.playAgain'),
    { ...control('end', { type: 'sendResult' }, 'dialog.finale.send'), isPrimary: true },
    control('end', DONE, 'dialog.done'),
  ];
}

/** Her work's id is the door's, then her own. */
export function findDoor(work: Session, data: InHomework): Session {
  const mode: AtDoor = { kind: 'door', list: toUnplayed(data) };
  return {
    ...plainSession(guessingOptions(work)),
    id: work.id.replace(/-\d+$/, ''),
    scene: work.scene,
    mode,
  };
}

export function makeResult(session: Session, data: InHomework): Homework {
  const { name, pupil, attempt, player, task } = data;
  return toHomework(findFinished(session, data), name ?? '', pupil.name, attempt, player, task);
}

/** The word in play counts as soon as it has been guessed and spelt. */
function findFinished(session: Session, data: InHomework): Match {
  const isWordDone = currentView(session).stage === 2 && !beginSpelling(session, data);
  return isWordDone ? withWordInPlay(data, session.game) : data.match;
}

/** All of the list's words, however early she stopped. */
export function countWords({ match }: LinkedList): number {
  return match.entries?.length ?? 0;
}

/** Whether it was ended early, and can go on. */
export function isStopped(data: LinkedList): boolean {
  return hasEnded(data) && (data.match.rounds < countWords(data) || repeatsLeft(data) > 0);
}

function askIfUnsaved(state: State, action: Action): State {
  return state.isSaved || action.isAgreed ? state : askToLeave(state, action);
}

/** A word that was left half played comes back as it stood, so that stopping wins no lives or tries. */
function goOn(state: State, stopped: InHomework): State {
  if (!isStopped(stopped)) return state;
  const { session } = state;
  const { before, match, ...rest } = stopped;
  const data = { ...rest, match: { ...match, rounds: countWords(stopped) } };
  const isHalfPlayed =
    before?.played === match.rounds && before.spelling?.repeated === data.spelling?.repeated;
  if (!isHalfPlayed) return withSession(state, beginWord(session, data));
  return withSession(state, withRound(session, { ...data, spelling: before.spelling }, before.game));
}
