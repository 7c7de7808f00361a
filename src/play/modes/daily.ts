// Today's word: the same for everyone with that language, and played once.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { parseOptions } from '../../game/options.ts';
import { message } from '../../messages/message.ts';
import type { ActionOf } from '../actions.ts';
import { withNotice } from '../notices.ts';
import { shareResult } from '../round.ts';
import { freeSession } from '../session.ts';
import { ending, resume, step, withSession, type State, type Step } from '../state.ts';
import { isClueShown, recording } from './computerSets.ts';
import type { ModeRules } from './mode.ts';

interface Daily {
  readonly kind: 'daily';
  /** The player's calendar date when it began, as 2026-12-25. Midnight in mid-round changes nothing. */
  readonly day: string;
}

export const daily: ModeRules<Daily> = {
  schema: v.object({ kind: v.literal('daily'), day: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)) }),
  starts: {
    daily: (state) => step(state, { kind: 'openDaily', language: state.session.game.options.language }),
    dailyOpened: openDaily,
  },
  on: {
    shareResult: (state, _, { day }) => shareResult(state, 'player', day),
    next(state) {
      // The day's rules were not the player's own choice.
      const { rules, lives } = state.settings;
      return step(withSession(state, freeSession({ ...state.session.game.options, rules, lives })));
    },
  },
  show: (_, { day }, { next }) => ({
    banner: message('daily.title', { day: { day } }),
    next: next && 'button.playMore',
  }),
  where: ({ day }) => message('daily.title', { day: { day } }),
  react: (state, { day }, before) => recording(state, before, day),
};

/** It is kept as a link is, so that opening it again comes back to it. */
export function dailyLink(language: string, day: string): string {
  return `${language}-${day}`;
}

function openDaily(state: State, { language, day, entry, isPlayed, saved }: ActionOf<'dailyOpened'>): Step {
  const link = dailyLink(language, day);
  if (state.session.link === link) return step(state);
  if (saved) return ending('ask.cause.link', resume(state, saved));
  if (isPlayed) return step(withNotice(state, message('daily.played'), 'stage'));
  // Always Classic with six lives, so that everyone's results compare.
  const game = startWith(entry, parseOptions({ language }), isClueShown(language));
  const mode: Daily = { kind: 'daily', day };
  return ending('ask.cause.link', step(withSession(state, { game, mode, link })));
}
