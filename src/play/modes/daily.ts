// Today's word: the same for everyone with that language, and played once.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { parseOptions } from '../../game/options.ts';
import { message } from '../../messages/message.ts';
import type { ActionOf } from '../actions.ts';
import {
  freeSession,
  step,
  viewOf,
  withNotice,
  withSession,
  type Session,
  type State,
  type Step,
} from '../state.ts';
import { isClueShown } from './computerSets.ts';
import type { Way } from './way.ts';

export interface Daily {
  readonly kind: 'daily';
  /** The player's calendar date when it began, as 2026-12-25. Midnight in mid-round changes nothing. */
  readonly day: string;
}

export const DAILY = v.object({
  kind: v.literal('daily'),
  day: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)),
});

export const daily: Way<Daily> = {
  next(state) {
    // The day's rules were not the player's own choice.
    const { rules, lives } = state.settings;
    return step(withSession(state, freeSession({ ...state.session.game.options, rules, lives })));
  },
  nextLabel: () => 'button.playMore',
  react({ session }, { day }, before) {
    const view = viewOf(session);
    return view.stage === 2 && before?.stage !== 2
      ? [{ kind: 'record', view, day, isNew: before?.stage === 1 }]
      : [];
  },
  banner: ({ day }) => message('daily.title', { day: { day } }),
  where: ({ day }) => message('daily.title', { day: { day } }),
};

/** It is kept as a link is, so that opening it again comes back to it. */
export function dailyLink(language: string, day: string): string {
  return `${language}-${day}`;
}

/** Always Classic with six lives, so that everyone's results compare. */
export function startDaily(state: State, { language, day, entry, isPlayed }: ActionOf<'dailyOpened'>): Step {
  if (isPlayed) return step(withNotice(state, message('daily.played'), 'stage'));
  const game = startWith(entry, parseOptions({ language }), isClueShown(language));
  const session: Session = { game, mode: { kind: 'daily', day }, link: dailyLink(language, day) };
  return step(withSession(state, session));
}
