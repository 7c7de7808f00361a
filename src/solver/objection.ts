import { spell } from '../game/letters.ts';
import { message, type Message } from '../messages/message.ts';

/** Why the computer won't take on this secret, or null if it will. To guess a rude word is to show it. */
export function objectionTo(secret: string, language: string, blocked: readonly string[]): Message | null {
  const plain = spell(secret, language)
    .map((slot) => slot.identity)
    .join('');
  if (/[^ -~]/.test(plain)) {
    return message('computer.onlyEnglish');
  }
  const isRude = plain.split(/[^a-z]+/).some((word) => blocked.includes(word));
  return isRude ? message('computer.ratherNot') : null;
}
