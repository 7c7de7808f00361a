import { entryRefusalOf } from '../game/clue.ts';
import type { Entry } from '../game/game.ts';
import { isLetter, spell } from '../game/letters.ts';
import type { Options } from '../game/options.ts';
import { tidy } from '../game/text.ts';
import { message, type Message } from '../messages/message.ts';

type Setup = Pick<Options, 'rules' | 'language'>;

interface Judgement extends Setup {
  readonly refusal: Message | null;
  /** Equal for two entries that differ only in case, or in how their characters are encoded. */
  readonly identity: string;
}

/** An edit changes one entry of thousands, so the others are not judged again. */
const judgements = new WeakMap<Entry, Judgement>();

/** For each entry, why a match under these options would leave it out, or null if it plays. */
export function refusalsOf(entries: readonly Entry[], options: Setup): (Message | null)[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const { refusal, identity } = judge(entry, options);
    if (refusal !== null) return refusal;
    if (seen.has(identity)) return message('list.repeatedWord');
    seen.add(identity);
    return null;
  });
}

export function playableOf(entries: readonly Entry[], options: Setup): Entry[] {
  const refusals = refusalsOf(entries, options);
  return entries.filter((_, index) => refusals[index] === null);
}

function judge(entry: Entry, { rules, language }: Setup): Judgement {
  const known = judgements.get(entry);
  if (known?.rules === rules && known.language === language) return known;
  const refusal = entryRefusalOf(entry, { rules, language });
  // Accents and notes both count: `papa` is not `papá`, nor `bank (river)` `bank (money)`.
  const slots = refusal === null ? spell(tidy(entry.word), language) : [];
  const identity = slots.map((slot) => (isLetter(slot) ? slot.shown : slot.identity)).join('');
  const judgement = { rules, language, refusal, identity };
  judgements.set(entry, judgement);
  return judgement;
}
