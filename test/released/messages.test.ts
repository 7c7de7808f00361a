// A saved game holds its last message as an id with arguments, so those are a format too.
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { jsonOf } from './fixtures.ts';

describe.each(['3ba813d', '96d1982'])('from a save of %s', (release) => {
  test.each(jsonOf(`${release}/messages.json`))('$id still gives words', (message) => {
    const words = inEnglish(message);
    expect(words).toMatch(/\p{L}/u);
    for (const value of Object.values(message.args ?? {}).flat()) expect(words).toContain(String(value));
  });
});
