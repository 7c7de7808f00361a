// How today's word is played and shown.
import * as v from 'valibot';
import { startWith } from '../../game/clues/clue.ts';
import { parseOptions } from '../../game/options.ts';
import { message, type Message } from '../../messages/message.ts';
import { dataIn, type Mode } from '../../play/mode.ts';
import { currentView, type Session } from '../../play/session.ts';
import { toFirstScreen } from '../../play/state.ts';
import { DATE, wordNumber } from '../words/days.ts';
import { makeRow, readRow, type LetterRow } from '../words/rows.ts';
import type { DayEntry } from '../words/schedule.ts';
import { findResult, judge, replayComputer, type Computer } from './contest.ts';

const SCHEMA = v.object({
  kind: v.literal('daily'),
  /** The player's calendar date when it began, as 2026-12-25. Midnight in mid-round changes nothing. */
  day: v.pipe(v.string(), v.regex(DATE)),
  /** The letters that the computer calls for this word. Only English has them. */
  called: v.optional(v.string()),
});
export type Daily = v.InferOutput<typeof SCHEMA>;

export const DAILY: Mode<Daily> = {
  kind: 'daily',
  schema: SCHEMA,
  on: { next: toFirstScreen },
  hasOwnLives: true,
  show({ session, today }, data, { next, advice, controls }) {
    const ending = findEnding(session);
    if (!ending) {
      const isRace = findComputer(session)?.hasRunOut === false && session.game.moves.length === 0;
      const banner = withTarget(dailyTitle(data, today), session);
      return { banner, advice: isRace ? message('daily.aim') : advice };
    }
    return {
      banner: dailyTitle(data, today),
      reading: [ending.verdict, ending.remark, ...ending.rows.map(readRow)].filter((each) => each !== null),
      controls: controls.map((each) => ({ ...each, isPrimary: each.action.type === 'shareResult' })),
      next: next && 'button.playMore',
    };
  },
  describe: (_, { day }) => message('daily.dated', { day: { day } }),
  result({ session, today }, data) {
    const { verdict, isWon } = findEnding(session) ?? {};
    return {
      title: withTarget(dailyTitle(data, today), session),
      verdict: verdict && isWon ? message('daily.boast') : verdict,
      path: `?lang=${session.game.options.language}#today`,
    };
  },
};

/** Always Classic with six lives and no clue, so that everyone's results compare. */
export function dailySession(language: string, day: string, entry: DayEntry): Session {
  const mode: Daily = { kind: 'daily', day, called: entry.called };
  return { id: `${language}-${day}`, game: startWith(entry, parseOptions({ language }), false), mode };
}

export function findComputer(session: Session): Computer | null {
  const called = dataIn(session, DAILY)?.called;
  return called ? replayComputer(called, session.game.secret ?? '') : null;
}

export interface Ending {
  /** Who won, if the computer played too. */
  readonly verdict: Message | null;
  readonly remark: Message | null;
  /** The player beat the computer or, with none, found the word. */
  readonly isWon: boolean;
  readonly rows: readonly LetterRow[];
}

/** The computer's letters would tell the word, so they wait for the reveal. */
export function findEnding(session: Session): Ending | null {
  const view = currentView(session);
  if (!dataIn(session, DAILY) || view.stage !== 2) return null;
  const own = makeRow(message('par.you'), view);
  const computer = findComputer(session);
  if (!computer) return { verdict: null, remark: null, isWon: view.outcome === 'won', rows: [own] };
  const result = judge(findResult(view, computer));
  const verdict = message(`daily.verdict.${result}`);
  const remark = computer.hasRunOut ? message('daily.ranOut') : null;
  return { verdict, remark, isWon: result === 'won', rows: [own, computer] };
}

function dailyTitle({ day }: Daily, today: string): Message {
  return day === today
    ? message('daily.numbered', { number: wordNumber(day) })
    : message('daily.dated', { day: { day } });
}

function withTarget(first: Message, session: Session): Message {
  const computer = findComputer(session);
  if (!computer) return first;
  const second = computer.hasRunOut
    ? message('daily.ranOut')
    : message('daily.target', { how: computer.how });
  return message('daily.pair', { first, second });
}
