// What is wrong with each row of a list that is being edited.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import type { Options } from '../game/options.ts';
import { message, type Message } from '../messages/message.ts';
import type { TableRow } from './corrections.ts';
import { refusalsOf } from './playable.ts';

export interface Verdict {
  /** By the row's id. */
  readonly problems: ReadonlyMap<string, Message>;
  readonly playable: number;
  readonly refused: number;
}

/** Ten thousand entries take a fifth of a second, so a keystroke checks only the one that it changed. */
const checks = new WeakMap<Entry, { options: Options; refusal: Message | null; key: string }>();

function check(entry: Entry, options: Options): { refusal: Message | null; key: string } {
  const known = checks.get(entry);
  if (known?.options === options) return known;
  const fresh = {
    options,
    refusal: refusalsOf([entry], options)[0] ?? null,
    key: wordKey(entry.word, options.language),
  };
  checks.set(entry, fresh);
  return fresh;
}

export function judge(rows: readonly TableRow[], options: Options): Verdict {
  const [problems, words] = [new Map<string, Message>(), new Set<string>()];
  for (const { id, entry } of rows.filter(({ isIn }) => isIn)) {
    if (entry.word.trim() !== '') {
      const { refusal, key } = check(entry, options);
      if (refusal || words.has(key)) problems.set(id, refusal ?? message('list.repeatedWord'));
      else words.add(key);
    } else if (entry.clue) problems.set(id, message('dialog.table.noWord'));
  }
  const refused = problems.size;
  for (const { id, isIn, skipped } of rows) {
    if (skipped && !isIn) problems.set(id, message('dialog.table.skipped', { reason: skipped }));
  }
  return { problems, playable: words.size, refused };
}
