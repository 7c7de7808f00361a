// A saved game holds its last message as an id with arguments, so those are a format too.
import { expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { jsonOf } from './fixtures.ts';

test.each(jsonOf('3ba813d/messages.json'))('$id, from a save of 3ba813d, still gives words', (message) => {
  const words = inEnglish(message);
  expect(words).toMatch(/\p{L}/u);
  for (const value of Object.values(message.args ?? {}).flat()) expect(words).toContain(String(value));
});
