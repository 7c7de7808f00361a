// A thought as a message.
import { message, type Message } from '../messages/message.ts';
import type { Thought } from './knowledge.ts';

/** What the computer says before it makes its own guess. */
export function explainThought({ guess, fitting, containing, word }: Thought): Message {
  const known = message(word === null || fitting === 0 ? 'computer.knows' : 'computer.knowsPart', {
    fitting,
    word: word ?? 0,
  });
  return containing === null ? known : message('computer.tries', { known, letter: guess.toUpperCase() });
}
