import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawConfetti } from '../../src/canvas/celebration.ts';
import { SETTLES } from '../../src/canvas/frame.ts';
import { phraseGrid, placeCells } from '../../src/canvas/layout/grid.ts';
import { fitParagraph, LINE_HEIGHT } from '../../src/canvas/layout/paragraph.ts';
import {
  letterRegions,
  phraseRegions,
  revealRegions,
  secretRegions,
} from '../../src/canvas/layout/regions.ts';
import { placeTiles } from '../../src/canvas/layout/tiles.ts';
import { inkedStrokes, STROKES } from '../../src/canvas/scenes/figure.ts';
import { giveUp, view } from '../../src/index.ts';
import { play, seen } from '../play.ts';
import { runs } from '../seed.ts';

const SLACK = 1e-6;
const sizes = fc.record({
  width: fc.integer({ min: 40, max: 4000 }),
  height: fc.integer({ min: 40, max: 4000 }),
});
const secrets = fc
  .string({ unit: fc.constantFrom(...'aaaaaß  1ש猫'), maxLength: 119, size: 'max' })
  .map((rest) => `a${rest}`);
const notes = fc.record({
  emoji: fc.constantFrom('', '🐈'),
  question: fc.string({ maxLength: 400, size: 'max' }),
  text: fc.string({ maxLength: 400, size: 'max' }),
});

const isInside = (inner, { x = 0, y = 0, width, height }) =>
  inner.width >= 0 &&
  inner.height >= 0 &&
  inner.x >= x - SLACK &&
  inner.y >= y - SLACK &&
  inner.x + inner.width <= x + width + SLACK &&
  inner.y + inner.height <= y + height + SLACK;

const overlap = (first, second) =>
  Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x) > SLACK &&
  Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y) > SLACK;

function expectApartWithin(boxes, outer) {
  expect(boxes.filter((box) => !isInside(box, outer))).toEqual([]);
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual(
    [],
  );
}

test.each([secretRegions, letterRegions, phraseRegions, revealRegions])(
  '%o stay inside any canvas, and apart',
  (regionsOf) => {
    fc.assert(
      fc.property(sizes, fc.integer({ min: 1, max: 240 }), notes, (size, slots, note) => {
        const { unit, ...regions } = regionsOf(size, slots, note);
        expectApartWithin(Object.values(regions), size);
        expect(regions.board.height).toBeGreaterThan(unit);
      }),
      runs(1000),
    );
  },
);

test('on a wide canvas the board is centred like the page, and a guest has room apart from it', () => {
  const wide = sizes.filter(({ width, height }) => width > height * 1.5);
  fc.assert(
    fc.property(
      wide,
      fc.integer({ min: 1, max: 240 }),
      notes,
      fc.boolean(),
      (size, slots, note, hasGuest) => {
        for (const { unit, ...regions } of [
          letterRegions(size, slots, note, [], hasGuest),
          revealRegions(size, slots, note, null, hasGuest),
        ]) {
          expectApartWithin(Object.values(regions), size);
          expect(regions.board.x + regions.board.width / 2).toBeCloseTo(size.width / 2);
          expect(regions.guest.width).toBeGreaterThan(unit * 4);
        }
      },
    ),
  );
});

test('on a phone the scene takes half of the sheet in every stage', () => {
  for (const findRegions of [secretRegions, letterRegions, revealRegions]) {
    const { scene } = findRegions({ width: 360, height: 400 }, 5, { emoji: '', question: '', text: '' });
    expect(Math.min(scene.width, scene.height)).toBeGreaterThan(190);
  }
});

test('confetti stays in its box, and has fallen when the canvas rests', () => {
  fc.assert(
    fc.property(sizes, fc.integer({ min: 600, max: 1600 }), (size, elapsed) => {
      const throwAt = (time) => {
        const ends = [];
        drawConfetti({ rule: (from, to) => ends.push(from, to) }, time, { x: 0, y: 0, ...size });
        return ends.map(([x, y]) => ({ x, y, width: 0, height: 0 }));
      };
      expect(throwAt(elapsed)).not.toEqual([]);
      expect(throwAt(elapsed).filter((end) => !isInside(end, size))).toEqual([]);
      expect(throwAt(SETTLES.reveal)).toEqual([]);
    }),
  );
});

test('every slot of any secret gets a tile inside the board', () => {
  fc.assert(
    fc.property(sizes, secrets, notes, (size, secret, note) => {
      const shown = seen({}, secret);
      const { board, unit } = letterRegions(size, shown.slots.length, note);
      const tiles = placeTiles(shown, board, unit, unit * 5);
      expect(tiles).toHaveLength(shown.slots.filter((slot) => slot !== ' ').length);
      expectApartWithin(tiles, board);
    }),
  );
});

test('the phrase table stays inside the board, with a cell for each position', () => {
  fc.assert(
    fc.property(
      sizes,
      secrets,
      fc.array(secrets, { maxLength: 6 }),
      fc.nat(241),
      notes,
      (size, secret, guesses, typed, note) => {
        const shown = seen(
          { rules: 'phrase' },
          secret,
          ...guesses.filter((guess) => !guess.startsWith(secret)),
        );
        const grid = phraseGrid(size, shown, note, typed);
        expectApartWithin(
          [grid.history, grid.draft],
          phraseRegions(size, shown.slots.length, note, shown.history.length).board,
        );
        expectApartWithin(
          placeCells(grid, grid.draft, [...secret, ...shown.slots].slice(0, shown.slots.length)),
          grid.draft,
        );
        expect(grid.rowsInView > 0).toBe(shown.history.length > 0);
      },
    ),
  );
});

test('in a right-to-left guess, a number reads from the left and the letters keep their columns', () => {
  const grid = phraseGrid(
    { width: 900, height: 500 },
    seen({ rules: 'phrase' }, 'אבגדהוז'),
    { emoji: '', question: '', text: '' },
    0,
  );
  const letters = [...'אב 2026'];
  const fromLeft = placeCells(grid, grid.draft, letters)
    .map(({ x }, position) => ({ x, letter: letters[position] }))
    .sort((first, second) => first.x - second.x);
  expect(fromLeft.map(({ letter }) => letter)).toEqual([...'2026 ', 'ב', 'א']);
});

const BOX = { x: 0, y: 0, width: 340, height: 130 };
const linesOf = (tiles) =>
  [...new Set(tiles.map(({ y }) => y))].map((y) =>
    tiles.filter((tile) => tile.y === y).map(({ index }) => index),
  );

test('the board wraps at spaces before it shrinks, and inside a word only to stay legible', () => {
  expect(linesOf(placeTiles(seen({}, 'hello world'), BOX, 18, 90))).toEqual([
    [0, 1, 2, 3, 4],
    [6, 7, 8, 9, 10],
  ]);
  expect(linesOf(placeTiles(seen({}, 'a'.repeat(15)), BOX, 18, 90))).toHaveLength(1);
  expect(placeTiles(seen({}, 'a'.repeat(40)), BOX, 18, 90)[0].width).toBeGreaterThan(18);
});

test('right-to-left text starts on the right, and its numbers still read from the left', () => {
  expect(linesOf(placeTiles(seen({}, 'אב 12'), { ...BOX, height: 40 }, 18, 90))).toEqual([[3, 4, 1, 0]]);
});

test('a paragraph fits its box and loses nothing', () => {
  const measure = (text) => text.length * 0.5;
  fc.assert(
    fc.property(
      sizes,
      fc.string({ unit: fc.constantFrom('a', 'a', '猫', ' ', '👍🏽'), maxLength: 300, size: 'max' }),
      (box, text) => {
        const { lines, size } = fitParagraph(text, box, 30, measure);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        expect(
          lines.filter((line) => line.startsWith('🏽') || measure(line) * size > box.width + SLACK),
        ).toEqual([]);
        expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(box.height + SLACK);
      },
    ),
  );
});

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'with %i lives, each miss adds to the figure and only the last completes it',
  (lives) => {
    const strokes = Array.from({ length: lives + 1 }, (_, misses) =>
      inkedStrokes(seen({ lives }, 'z', ...'abcdefghijkl'.slice(0, misses))),
    );
    expect(strokes).toEqual([...new Set(strokes)].sort((first, second) => first - second));
    expect([strokes[0], strokes.at(-1)]).toEqual([0, STROKES]);
  },
);

test('giving up completes the figure, and winning on the ninth guess does not', () => {
  expect(inkedStrokes(view(giveUp(play({}, 'cat'))))).toBe(STROKES);
  expect(inkedStrokes(seen({ rules: 'nine' }, 'z', ...'abcdefghz'))).toBeLessThan(STROKES);
});

test.each([180, 245])('a phone keeps its width for the first prompt on a sheet %i high', (height) => {
  const { prompt, advice } = secretRegions({ width: 360, height });
  expect(Math.min(prompt.width, advice.width)).toBeGreaterThan(330);
});
