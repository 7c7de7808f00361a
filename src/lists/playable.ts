import { entryRefusalOf } from '../game/clue.ts';
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import type { Options } from '../game/options.ts';
import { message, type Message } from '../messages/message.ts';

type Setup = Pick<Options, 'rules' | 'language'>;

/** For each entry, why a match under these options would leave it out, or null if it plays. */
export function refusalsOf(entries: readonly Entry[], options: Setup): (Message | null)[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const refusal = entryRefusalOf(entry, options);
    if (refusal !== null) return refusal;
    // Notes count: `bank (river)` is not `bank (money)`.
    const key = wordKey(entry.word, options.language);
    if (seen.has(key)) return message('list.repeatedWord');
    seen.add(key);
    return null;
  });
}

export function playableOf(entries: readonly Entry[], options: Setup): Entry[] {
  const refusals = refusalsOf(entries, options);
  return entries.filter((_, index) => refusals[index] === null);
}
