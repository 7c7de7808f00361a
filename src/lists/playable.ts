import { entryRefusalOf } from '../game/clue.ts';
import type { Entry } from '../game/game.ts';
import { spell, spelling } from '../game/letters.ts';
import type { Options } from '../game/options.ts';
import { message, type Message } from '../messages/message.ts';

/** For each entry, why a match under these options would leave it out, or null if it plays. */
export function refusalsOf(
  entries: readonly Entry[],
  options: Pick<Options, 'rules' | 'language'>,
): (Message | null)[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const refusal = entryRefusalOf(entry, options);
    if (refusal !== null) return refusal;
    const word = spelling(spell(entry.word, options.language));
    if (seen.has(word)) return message('list.repeatedWord');
    seen.add(word);
    return null;
  });
}

export function playableOf(entries: readonly Entry[], options: Pick<Options, 'rules' | 'language'>): Entry[] {
  const refusals = refusalsOf(entries, options);
  return entries.filter((_, index) => refusals[index] === null);
}
