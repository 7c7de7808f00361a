// Today's word: the same for everyone with that language, and played once.
import * as v from 'valibot';
import { startWith } from '../../game/clue.ts';
import { parseOptions } from '../../game/options.ts';
import { message, type Message } from '../../messages/message.ts';
import { numberOf } from '../../words/days.ts';
import { parOf } from '../../words/par.ts';
import type { ActionOf } from '../actions.ts';
import { comparisonOf, type Comparison } from '../comparison.ts';
import { withNotice } from '../notices.ts';
import { shareResult } from '../round.ts';
import { freeSession, viewOf, type Session } from '../session.ts';
import { ending, resume, step, withSession, type State, type Step } from '../state.ts';
import { recording } from './computerSets.ts';
import type { ModeRules } from './mode.ts';

interface Daily {
  readonly kind: 'daily';
  /** The player's calendar date when it began, as 2026-12-25. Midnight in mid-round changes nothing. */
  readonly day: string;
  /** The letters that the computer calls for this word. Only English has them. */
  readonly called?: string;
}

export const daily: ModeRules<Daily> = {
  schema: v.object({
    kind: v.literal('daily'),
    day: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)),
    called: v.optional(v.string()),
  }),
  starts: { daily: askForDaily, dailyOpened: openDaily },
  on: {
    shareResult(state, _, mode) {
      const verdict = comparisonIn(state.session, mode)?.verdict ?? null;
      return shareResult(state, 'player', { title: titleOf(state.session, mode), verdict });
    },
    next: (state) => step(leave(state)),
    woken(state, { today }, { day }) {
      const isUnderWay = viewOf(state.session).stage === 1 && state.session.game.moves.length > 0;
      return today > day && !isUnderWay ? askForDaily(leave(state)) : step(state);
    },
  },
  show: ({ session }, mode, { next, advice }) => ({
    banner: titleOf(session, mode),
    advice: mode.called && session.game.moves.length === 0 ? message('par.meaning') : advice,
    comparison: comparisonIn(session, mode),
    next: next && 'button.playMore',
  }),
  where: ({ day }) => message('daily.title', { day: { day } }),
  react: (state, mode, before) =>
    recording(state, before, { day: mode.day, par: parIn(state.session, mode) }),
};

/** It is kept as a link is, so that opening it again comes back to it. */
export function dailyLink(language: string, day: string): string {
  return `${language}-${day}`;
}

function askForDaily(state: State): Step {
  return step(state, { kind: 'openDaily', language: state.session.game.options.language });
}

function openDaily(state: State, { language, day, entry, isPlayed, saved }: ActionOf<'dailyOpened'>): Step {
  const link = dailyLink(language, day);
  if (state.session.link === link) return step(state);
  if (saved) return ending('ask.cause.link', resume(state, saved));
  if (isPlayed) return step(withNotice(state, message('daily.played'), 'stage'));
  // Always Classic with six lives and no clue, so that everyone's results compare.
  const game = startWith(entry, parseOptions({ language }), false);
  const mode: Daily = { kind: 'daily', day, called: entry.called };
  return ending('ask.cause.link', step(withSession(state, { game, mode, link })));
}

/** The day's rules were not the player's own choice. */
function leave(state: State): State {
  const { rules, lives } = state.settings;
  return withSession(state, freeSession({ ...state.session.game.options, rules, lives }));
}

function parIn({ game }: Session, { called }: Daily): number | null {
  return called ? parOf(called, game.secret ?? '') : null;
}

function titleOf(session: Session, mode: Daily): Message {
  const [title, par] = [message('daily.numbered', { number: numberOf(mode.day) }), parIn(session, mode)];
  return par === null ? title : message('par.title', { title, par });
}

/** The computer's letters would tell the word, so they wait for the reveal. */
function comparisonIn(session: Session, { called }: Daily): Comparison | null {
  const view = viewOf(session);
  return called && view.stage === 2 ? comparisonOf(view, called) : null;
}
