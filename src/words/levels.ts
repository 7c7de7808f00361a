import { message, type Message, type PlainId } from '../messages/message.ts';

/** `tricky` is not a kind of word but a way of playing: see tricky.ts. */
export const LEVELS = ['easy', 'medium', 'hard', 'tricky'] as const;
export type Level = (typeof LEVELS)[number];

/** A section's name in the word files is its id, and its first word finds its message. */
export function categoryName(category: string): Message {
  return message(`category.${category.split(' ', 1).join().toLowerCase()}` as PlainId);
}
