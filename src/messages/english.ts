// The library's English. The page does not import this: its catalogues are compiled when it is built.
import compile from 'icu-minify/compile';
import gameTexts from './en.json' with { type: 'json' };
import { createSay, type Pattern } from './format.ts';
import type { Say } from './message.ts';

/** Says the game's messages, and those in `moreTexts`. Each is compiled at its first use. */
export function createEnglish(moreTexts: Readonly<Record<string, unknown>> = {}): Say {
  const texts = new Map<string, unknown>(Object.entries({ ...gameTexts, ...moreTexts }));
  const patterns = new Map<string, Pattern>();
  const find = (id: string): Pattern | undefined => {
    const text = texts.get(id);
    if (!patterns.has(id) && typeof text === 'string') patterns.set(id, compile(text));
    return patterns.get(id);
  };
  return createSay(['en'], find);
}

export const inEnglish: Say = createEnglish();
