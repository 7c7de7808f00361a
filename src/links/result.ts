import type { Facts, PastGuess } from '../game/view.ts';
import { message, type Message, type Say } from '../messages/message.ts';

const MOST_MARKS = 40;

/** What the result of a day's word says besides: its number and par, and how the player did against par. */
export interface DailyResult {
  readonly title: Message;
  readonly verdict: Message | null;
}

/** A finished round in a few lines, with none of its letters. */
export function makeResult(
  view: Facts,
  say: Say,
  guesser: 'player' | 'computer' = 'player',
  daily: (DailyResult & { url: string }) | null = null,
): string {
  const counts = { guesses: view.guessCount, hints: view.hintCount };
  const marks = view.history.slice(-MOST_MARKS).map((guess) => markOf(guess, view.slots.length));
  return [
    say(message('result.title', { rules: daily?.title ?? message(`rules.${view.rules}`) })),
    say(message(`result.${guesser}.${view.outcome ?? 'lost'}`, counts)),
    (view.guessCount > MOST_MARKS ? '…' : '') + marks.join(''),
    say(daily?.verdict ?? null),
    daily?.url,
  ]
    .filter(Boolean)
    .join('\n');
}

function markOf({ kind, correct }: PastGuess, length: number): string {
  if (!correct) return '⬛';
  return kind === 'phrase' && correct < length ? '🟨' : '🟩';
}
