// A thought in words.
import { count } from '../game/messages.ts';
import type { Thought } from './knowledge.ts';

function wordsThatFit({ fitting, word }: Thought): string {
  return `${count(fitting, 'word that fits', 'words that fit')}${word === null ? '' : ` word ${word}`}`;
}

/** The best next guess, and why. */
export function asHint(thought: Thought): string {
  const { fitting, containing } = thought;
  const guess = thought.guess.toUpperCase();
  if (containing === null) {
    if (fitting === 0) return `Hint: no single word that I know fits. Try "${guess}".`;
    return fitting === 1
      ? `Hint: only one word that I know fits. Try ${guess}.`
      : `Hint: ${guess} best narrows down the ${wordsThatFit(thought)}.`;
  }
  if (containing === 0) return `Hint: no word that I know fits, but ${guess} looks likeliest.`;
  if (fitting === 1) return `Hint: ${guess} is in the ${wordsThatFit(thought)}.`;
  const percent = Math.min(
    containing < fitting ? 99 : 100,
    Math.max(1, Math.round((100 * containing) / fitting)),
  );
  return `Hint: ${guess} is in ${percent}% of the ${wordsThatFit(thought)}.`;
}

/** What the computer says before it makes its own guess. */
export function asMusing(thought: Thought): string {
  const known = thought.fitting === 0 ? 'No single word that I know fits' : `I know ${wordsThatFit(thought)}`;
  return thought.containing === null ? `${known}.` : `${known}. I’ll try ${thought.guess.toUpperCase()}.`;
}
