// The player against the computer on a day's word. Fewer misses win, and a hint counts as a miss.
import { countMisses, type Facts } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Days, Result } from '../words/days.ts';
import { describeSlips } from '../words/record.ts';
import type { LetterRow } from '../words/rows.ts';

export interface Computer extends LetterRow {
  readonly misses: number;
  readonly hasRunOut: boolean;
}

/** `called` is the computer's letters, as the schedule has them. */
export function replayComputer(called: string, word: string): Computer {
  const capitals = word.toUpperCase();
  const calls = called.split('').map((letters) => ({ letters, isHit: capitals.includes(letters) }));
  const misses = calls.filter(({ isHit }) => !isHit).length;
  // It stops at the word's last letter or at its last life, so only a loss ends on a miss.
  const hasRunOut = calls.at(-1)?.isHit === false;
  return { who: message('par.computer'), how: describeSlips(misses, 0), calls, misses, hasRunOut };
}

export function findResult(view: Facts, computer: Computer | null): Result {
  const isWon = view.outcome === 'won';
  if (!computer) return { isWon };
  const overPar = countMisses(view) + view.hintCount - computer.misses;
  return { isWon, overPar, ...(computer.hasRunOut && { hasComputerRunOut: true }) };
}

/** Finding the word always beats not finding it. */
export function judge({ isWon, overPar = 0, hasComputerRunOut }: Result): 'won' | 'tie' | 'lost' {
  if (hasComputerRunOut) return isWon ? 'won' : 'tie';
  if (!isWon || overPar > 0) return 'lost';
  return overPar < 0 ? 'won' : 'tie';
}

export interface Bar {
  readonly label: Message;
  readonly days: number;
  readonly colour: 'hit' | 'soft' | 'miss';
}

export interface Standing {
  readonly streak: Message | null;
  readonly bars: readonly Bar[];
}

/** Who won how many days. Where the computer does not play, how many words were found. */
export function chartDays(days: Days, hasComputer: boolean): Bar[] {
  const results = Object.values(days).flatMap(({ finish }) => finish ?? []);
  const verdicts = hasComputer
    ? results.filter(({ overPar }) => overPar !== undefined).map(judge)
    : results.map(({ isWon }) => (isWon ? 'won' : 'lost'));
  const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
  const tie: Bar = { label: message('daily.ties'), days: count('tie'), colour: 'soft' };
  return [
    { label: message(hasComputer ? 'par.you' : 'daily.found'), days: count('won'), colour: 'hit' },
    ...(hasComputer ? [tie] : []),
    { label: message(hasComputer ? 'par.computer' : 'run.how.lost'), days: count('lost'), colour: 'miss' },
  ];
}
