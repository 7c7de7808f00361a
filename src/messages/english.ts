// The library's English. The page does not import this: its catalogues are compiled when it is built.
import compile from 'icu-minify/compile';
import texts from './en.json' with { type: 'json' };
import { createSay, type Pattern } from './format.ts';
import type { MessageId, Say } from './message.ts';

const patterns = new Map<string, Pattern>();

function find(id: string): Pattern | undefined {
  if (!patterns.has(id) && Object.hasOwn(texts, id)) patterns.set(id, compile(texts[id as MessageId]));
  return patterns.get(id);
}

export const inEnglish: Say = createSay([{ language: 'en', find }]);
