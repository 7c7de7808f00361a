import { spell, spelling, type Slot } from '../letters.ts';
import type { Round } from './ruleSet.ts';

const unpunctuated = (slots: readonly Slot[]): string =>
  spelling(slots.filter(({ identity }) => !/^[\p{P} =]/u.test(identity)));

/** Whether a guess is an accepted form other than the board's, which each rule set judges in its own way. */
export function isOtherForm({ accepted, secret, language }: Round, guess: readonly Slot[]): boolean {
  const typed = unpunctuated(guess);
  return accepted.some((form) => {
    const slots = spell(form, language);
    return typed === unpunctuated(secret)
      ? slots.length !== secret.length && spelling(slots) === spelling(guess)
      : typed !== '' && typed === unpunctuated(slots);
  });
}
