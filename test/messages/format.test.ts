import compile from 'icu-minify/compile';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/game/letters/languages.ts';
import { createSay } from '../../src/messages/format.ts';

test.each(Object.keys(LANGUAGES))('a plain list in %s has only commas between its items', (language) => {
  const say = createSay([language], () => compile('{items}'));
  expect(say({ id: 'any', args: { items: ['1', '2', '3'] } })).toBe(
    language === 'ar' ? '1، 2، 3' : '1, 2, 3',
  );
});
