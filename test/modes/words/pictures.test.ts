import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/game/letters/languages.ts';
import { toSlots } from '../../../src/game/letters/slots.ts';
import { characters } from '../../../src/game/letters/text.ts';
import { pools } from './lists.ts';

const require = createRequire(import.meta.url);
const bare = (emoji) => emoji.replaceAll('\ufe0f', '');
const categoriesOf = (pool) => new Set(pool.map(({ category }) => category));

const DRAWN_IN_2020 = new Set(
  require('emojibase-data/en/data.json')
    .filter(({ version }) => version <= 12)
    .map(({ emoji }) => bare(emoji)),
);
const UNSUITABLE = '🔫🗡⚔💣🔪🪓🏹🧨🍺🍻🍷🍸🍹🍾🥂🥃🍶🚬';

describe.each(Object.entries(pools).filter(([code]) => code !== 'en'))('in %s', (language, pool) => {
  test('no word is too short to guess at, and the apple is among them', () => {
    // Arabic and Hebrew leave most vowels unwritten.
    const least = ['ar', 'he'].includes(language) ? 3 : 4;
    expect(pool.filter(({ word }) => characters(word).length < least)).toEqual([]);
    expect(pool.map(({ clue }) => clue)).toContain('🍎');
  });

  test('every category has eight words, and every familiarity is used', () => {
    const sizeOf = (name) => pool.filter(({ category }) => category === name).length;
    expect([...categoriesOf(pool)].filter((name) => sizeOf(name) < 8)).toEqual([]);
    expect(new Set(pool.map(({ rarity }) => rarity))).toEqual(new Set([0, 1, 2]));
  });

  test('a picture is one code point that devices from 2020 draw in colour', () => {
    const inColour = /^(\p{Emoji_Presentation}\ufe0f?|\p{Emoji}\ufe0f)$/u;
    expect(pool.filter(({ clue }) => !inColour.test(clue) || !DRAWN_IN_2020.has(bare(clue)))).toEqual([]);
  });

  test('no picture comes twice, or is a weapon, drink or smoke', () => {
    const pictures = pool.map(({ clue }) => bare(clue));
    expect(pictures.filter((picture, index) => pictures.indexOf(picture) !== index)).toEqual([]);
    expect(pictures.filter((picture) => UNSUITABLE.includes(picture))).toEqual([]);
  });

  test('every letter is on one of the language’s keys', () => {
    const keys = new Set(LANGUAGES[language].alphabet);
    expect(pool.filter(({ word }) => !toSlots(word, language).every(({ key }) => keys.has(key)))).toEqual([]);
  });

  test('the categories are those of French', () => {
    expect(categoriesOf(pool)).toEqual(categoriesOf(pools.fr));
  });
});
