import { spell } from '../game/letters.ts';

/** Why the computer won't take on this secret, or null if it will. To guess a rude word is to show it. */
export function objectionTo(secret: string, language: string, blocked: readonly string[]): string | null {
  const plain = spell(secret, language)
    .map((slot) => slot.identity)
    .join('');
  if (/[^ -~]/.test(plain)) {
    return 'The computer guesses only English: use A to Z, digits and plain punctuation';
  }
  const isRude = plain.split(/[^a-z]+/).some((word) => blocked.includes(word));
  return isRude ? 'The computer would rather not guess that one: try another secret' : null;
}
