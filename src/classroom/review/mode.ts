// One pupil plays her words that are due. Each is noted as it ends, so a review leaves nothing to continue.
import * as v from 'valibot';
import { COUNT } from '../../game/schemas.ts';
import { beginWord, leaveReveal, MATCH_DATA, roundInPlay } from '../../modes/teams/rounds.ts';
import { describeMatch, showMatch } from '../../modes/teams/screen.ts';
import type { Action } from '../../play/actions.ts';
import { control, without, type Mode } from '../../play/mode.ts';
import { toFirstScreen, withSession, type State } from '../../play/state.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    dropWord: { round: number };
    leaveReview: Plain;
  }
}

const SCHEMA = v.object({
  ...MATCH_DATA.entries,
  kind: v.literal('review'),
  pupil: v.nullable(COUNT),
  /** The id of the session that it began on, unless that was the first screen. */
  from: v.nullable(v.string()),
});

export type InReview = Readonly<v.InferOutput<typeof SCHEMA>>;

const LEAVE = { type: 'leaveReview' } as const;

export const REVIEW: Mode<InReview> = {
  kind: 'review',
  schema: SCHEMA,
  on: {
    next: (state, _, data) => leaveReveal(state, data),
    dropWord,
    // No offer to take it back, which would show her words to whoever comes next.
    takenOver: (state) => ({ ...toFirstScreen(state), question: null }),
  },
  show({ session }, data, usual) {
    const screen = { ...showMatch(session, data, usual, data.match.rounds), bannerClass: 'homework' };
    if (screen.isEnd) {
      return { ...screen, controls: [{ ...control('end', LEAVE, 'dialog.done'), isPrimary: true }] };
    }
    // Only at the reveal does she see which word she would drop.
    const drop =
      usual.stage === 2
        ? [control('round', { type: 'dropWord', round: roundInPlay(data) }, 'review.drop')]
        : [];
    const stop = control('banner', LEAVE, 'button.stop');
    return { ...screen, controls: [...without(screen.controls, 'endMatch'), ...drop, stop] };
  },
  describe: (_, data) => describeMatch(data),
  isUnderWay: () => false,
};

function dropWord(state: State, { round }: Action<'dropWord'>, data: InReview): State {
  const isKept = (_: unknown, index: number): boolean => index !== round;
  const entries = data.match.entries?.filter(isKept) ?? [];
  const match = {
    ...data.match,
    entries,
    rounds: entries.length,
    results: data.match.results.filter(isKept),
  };
  return withSession(state, beginWord(state.session, { ...data, match, before: undefined }));
}
