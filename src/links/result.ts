import type { Facts, PastGuess } from '../game/view.ts';
import { message, type Say } from '../messages/message.ts';

const MOST_MARKS = 40;

/** A finished round in a few lines, with none of its letters. */
export function makeResult(
  view: Facts,
  say: Say,
  guesser: 'player' | 'computer' = 'player',
  daily?: { day: string; url: string },
): string {
  const counts = { guesses: view.guessCount, hints: view.hintCount };
  const marks = view.history.slice(-MOST_MARKS).map((guess) => markOf(guess, view.slots.length));
  return [
    say(
      message('result.title', {
        rules: daily ? message('daily.title', { day: { day: daily.day } }) : message(`rules.${view.rules}`),
      }),
    ),
    say(message(`result.${guesser}.${view.outcome ?? 'lost'}`, counts)),
    (view.guessCount > MOST_MARKS ? '…' : '') + marks.join(''),
    daily?.url,
  ]
    .filter(Boolean)
    .join('\n');
}

function markOf({ kind, correct }: PastGuess, length: number): string {
  if (!correct) return '⬛';
  return kind === 'phrase' && correct < length ? '🟨' : '🟩';
}
