import type { PastGuess, View } from '../game/index.ts';
import { count, messages } from '../game/messages.ts';

const MOST_MARKS = 40;

/** A finished round in a few lines, with none of its letters. */
export function makeResult(view: View): string {
  const guesses = count(view.guessCount, 'guess', 'guesses');
  const hints = view.hintCount > 0 ? `, with ${count(view.hintCount, 'hint')}` : '';
  const marks = view.history.slice(-MOST_MARKS).map((guess) => markOf(guess, view.slots.length));
  return [
    `Hushword · ${messages.rules[view.rules].name}`,
    (view.outcome === 'won' ? `Solved in ${guesses}` : `Stumped after ${guesses}`) + hints,
    (view.guessCount > MOST_MARKS ? '…' : '') + marks.join(''),
  ]
    .filter(Boolean)
    .join('\n');
}

function markOf({ kind, correct }: PastGuess, length: number): string {
  if (!correct) return '⬛';
  return kind === 'phrase' && correct < length ? '🟨' : '🟩';
}
