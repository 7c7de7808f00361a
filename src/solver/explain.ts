// A thought as a message.
import { message, type Message } from '../messages/message.ts';
import type { Thought } from './knowledge.ts';

/** The best next guess, and why. */
export function asHint({ guess, fitting, containing, word }: Thought): Message {
  const args = { guess: guess.toUpperCase(), fitting, word: word ?? 0 };
  if (containing === null) return message('hint.phrase', args);
  if (containing === 0) return message('hint.unknown', args);
  const percent = Math.min(
    containing < fitting ? 99 : 100,
    Math.max(1, Math.round((100 * containing) / fitting)),
  );
  return message('hint.likely', { ...args, percent });
}

/** What the computer says before it makes its own guess. */
export function asMusing({ guess, fitting, containing, word }: Thought): Message {
  const known = message(word === null || fitting === 0 ? 'computer.knows' : 'computer.knowsPart', {
    fitting,
    word: word ?? 0,
  });
  return containing === null ? known : message('computer.tries', { known, letter: guess.toUpperCase() });
}
