import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitParagraph, sizeForWholeWords } from '../../src/canvas/layout/paragraph.ts';
import { letterRegions } from '../../src/canvas/layout/regions.ts';
import { asTyped, BREAK_WIDTH, findWriting, placeTiles } from '../../src/canvas/layout/tiles.ts';
import { dashes } from '../../src/canvas/wobble.ts';
import { giveUp } from '../../src/game/game.ts';
import { view, wrongWords } from '../../src/game/view.ts';
import { textDirection } from '../../src/messages/direction.ts';
import { play, seen } from '../play.ts';
import { runs } from '../seed.ts';

const BOX = { x: 0, y: 0, width: 340, height: 130 };
const gaveUp = (options, ...texts) => view(giveUp(play(options, ...texts)));

test('wrong words are listed once each, without letters, free guesses or the right word', () => {
  expect(wrongWords(seen({}, 'apple', 'mango', 'z', 'fig', 'Mango', 'lemon', 'apple'))).toEqual([
    'MANGO',
    'LEMON',
  ]);
  expect(wrongWords(seen({ rules: 'phrase' }, 'ab', 'cd'))).toEqual([]);
});

test('wrong words get room of their own, and leave some for the board', () => {
  const side = fc.integer({ min: 40, max: 4000 });
  const notes = fc.record({
    emoji: fc.constantFrom('', '🐈'),
    question: fc.string({ maxLength: 400, size: 'max' }),
    text: fc.string({ maxLength: 400, size: 'max' }),
  });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 2, max: 120 }),
      fc.integer({ min: 1, max: 11 }),
      notes,
      (width, height, length, count, note) => {
        const words = Array(count).fill('A'.repeat(length));
        const { unit, wrongWords, board, scene } = letterRegions({ width, height }, length, note, words);
        expect(Math.min(wrongWords.height, board.height, scene.height)).toBeGreaterThan(unit);
        expect(wrongWords.y + wrongWords.height).toBeLessThanOrEqual(height);
      },
    ),
    runs(500),
  );
});

test('the reveal has the characters that were typed, and knows which were found', () => {
  const shown = gaveUp({ language: 'fr' }, 'Cœur', 'o', 'u');
  expect(asTyped(shown, shown).view).toMatchObject({
    slots: ['C', 'œ', 'u', 'r'],
    found: [false, false, true, false],
  });
});

test.each([
  ['a'.repeat(40), 'ltr'],
  ['ש'.repeat(40), 'rtl'],
  [`a ${'ש'.repeat(40)}`, 'rtl'],
])('each broken row of %s is marked at its end, with room for the mark', (secret, direction) => {
  const tiles = placeTiles(seen({}, secret), BOX, 18, 90).filter(({ index }) => index >= secret.length - 40);
  const rows = [...new Set(tiles.map(({ y }) => y))].map((y) => tiles.filter((tile) => tile.y === y));
  const ends = rows.slice(0, -1).map((row) => row.at(direction === 'rtl' ? 0 : -1));
  expect(ends).not.toEqual([]);
  expect(tiles.filter(({ runsOn }) => runsOn)).toEqual(ends);
  for (const { x, width, runsOn } of ends) {
    expect(runsOn).toBe(direction);
    expect(Math.min(x, BOX.width - x - width)).toBeGreaterThan(width * BREAK_WIDTH - 1e-6);
  }
});

test('a row that ends at a space has no mark', () => {
  expect(placeTiles(seen({}, 'hello world'), BOX, 18, 90).filter(({ runsOn }) => runsOn)).toEqual([]);
});

test.each([
  ['2026', '2026'],
  ['٢٠٢٦', '٢٠٢٦'],
  ['אב 2026', '2026בא'],
  ['2026 אב', 'בא2026'],
  ['אב2026!', '!2026בא'],
  ['عام ٢٠٢٦', '٢٠٢٦ماع'],
  ['אב 12 34', '3412בא'],
  ['אב 1.5', '1.5בא'],
  ['אב cd 12', 'cd12בא'],
  ['a אב 2026', 'aבא2026'],
])('the tiles of %s stand in reading order', (secret, fromTheLeft) => {
  const ended = gaveUp({ rules: 'phrase' }, secret);
  const shown = asTyped(ended, ended).view;
  const tiles = placeTiles(shown, { ...BOX, height: 20 }, 1, 90);
  expect(tiles.map(({ index }) => shown.slots[index]).join('')).toBe(fromTheLeft);
});

const measure = (text) => text.replace(/[\u2066-\u2069]/g, '').length;
const wrapped = (text, width) => fitParagraph(text, { width, height: 99 }, 1, measure).lines;

test('a sentence takes its direction from outside its isolates', () => {
  expect(textDirection('\u2068שלום\u2069 is not the secret word.')).toBe('ltr');
  expect(textDirection('\u2068cat\u2069 שלום')).toBe('rtl');
  expect(wrapped('אב cd.\nef', 3)).toEqual(['\u202bאב', '\u202bcd.', 'ef']);
});

test('an isolate is reopened, in its own direction, on each line that continues it', () => {
  expect(wrapped('Is \u2068אב cd גד!\u2069.', 5)).toEqual([
    'Is \u2067אב\u2069',
    '\u2067cd\u2069',
    '\u2067גד!\u2069.',
  ]);
  expect(wrapped('\u2068אבגדה\u2069.', 3)).toEqual(['\u2067אבג\u2069', '\u2067דה\u2069.']);
});

test('a sentence in a mirrored interface runs from the right, whatever it starts with', () => {
  const { lines } = fitParagraph('Enter ספר', { width: 99, height: 99 }, 1, measure, true);
  expect(lines).toEqual(['\u202bEnter ספר']);
});

test('a wrapped line reopens isolates that stand one inside another', () => {
  expect(wrapped('\u2068ab \u2068ספר\u2069 cd\u2069', 4.5).slice(1)).toEqual([
    '\u2066\u2067ספר\u2069\u2069',
    '\u2066cd\u2069',
  ]);
});

test('a sentence shrinks to keep a long word whole, but not for a word that could never fit', () => {
  const sizeOf = (text) => sizeForWholeWords(text, { width: 100, height: 99 }, 10, (word) => word.length);
  expect(sizeOf('ein Wort')).toBe(10);
  expect(sizeOf('die Spielanleitung')).toBeCloseTo(100 / 14, 1);
  expect(sizeOf('x'.repeat(40))).toBe(10);
});

test.each([
  ['blanks in a Hebrew game', [null, null], seen({ language: 'he' }), false, 'right'],
  ['blanks in a right-to-left interface', [null, null], seen({}), true, 'right'],
  ['a masked Arabic secret', ['•', '•'], seen({ language: 'ar' }), false, 'right'],
  ['punctuation typed at a Hebrew board', ['!', '?'], seen({}, 'שלום'), false, 'right'],
  ['blanks in an English game', [null, null], seen({}), false, 'left'],
  ['Latin letters in a Hebrew game', ['A', 'B'], seen({ language: 'he' }), true, 'left'],
  ['digits in a Hebrew game', ['1', '2'], seen({ language: 'he' }), true, 'left'],
])('the first tile of %s', (_, slots, shown, isMirrored, side) => {
  const [leftmost] = placeTiles(findWriting(slots, shown, isMirrored), BOX, 0, 40);
  expect(leftmost.index === 0 ? 'left' : 'right').toBe(side);
});

test('dashes keep their rhythm round a corner, and the last stops with the line', () => {
  const corner = [
    [0, 0],
    [4, 0],
    [4, 8.5],
  ];
  expect(dashes(corner, 1, 2).map((dash) => dash.flat().map((at) => at.toFixed(1) * 1))).toEqual([
    [0, 0, 1, 0],
    [3, 0, 4, 0],
    [4, 2, 4, 3],
    [4, 5, 4, 6],
    [4, 8, 4, 8.5],
  ]);
});
