// Puts messages into words, in the page's language.
import first from 'virtual:messages/first';
import { directionOf } from '../game/direction.ts';
import { createSay, type Pattern } from '../messages/format.ts';
import { message, type Message, type MessageId, type Say } from '../messages/message.ts';

const english = new Map(Object.entries(first));

/** Keeps a text that runs the other way from disturbing the sentence around it. */
const isolated = (words: string): string => (directionOf(words) === 'rtl' ? `\u2068${words}\u2069` : words);

export const say: Say = createSay([{ language: 'en', find: (id) => english.get(id) }], isolated);

export function text(id: MessageId, args?: Message['args']): string {
  return say(message(id, args));
}

export function addEnglish(patterns: Readonly<Record<string, Pattern>>): void {
  for (const [id, pattern] of Object.entries(patterns)) english.set(id, pattern);
}
