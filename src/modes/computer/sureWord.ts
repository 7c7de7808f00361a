// The computer calls the whole word once it is sure. The library's solver calls only letters.
import type { Facts } from '../../game/view.ts';
import type { Thought } from './solver/knowledge.ts';
import type { Dictionary } from './solver/thinker.ts';

/** A wrong call costs a life, so it keeps one in hand. The word is its dictionary's, so never a blocked one. */
export function callWordIfSure(thought: Thought, view: Facts, { levels }: Dictionary): Thought {
  const isOneWord = view.slots.every((slot) => slot === null || /^[A-Z]$/.test(slot));
  if (view.rules !== 'classic' || !isOneWord || thought.fitting !== 1 || view.remaining === 1) return thought;
  const blank = `[^ ${[...view.wrong, ...view.slots].join('')}]`;
  const pattern = new RegExp(`\\b${view.slots.map((slot) => slot ?? blank).join('')}\\b`, 'i');
  const [word] = pattern.exec(levels.join(' ')) ?? [];
  return word ? { ...thought, guess: word, containing: null } : thought;
}
