import { expect, test } from 'vitest';
import { drawCorrection } from '../../src/canvas/correction.ts';
import { centre } from '../../src/canvas/layout/box.ts';
import { fitParagraph, LINE_HEIGHT } from '../../src/canvas/layout/paragraph.ts';
import { align } from '../../src/game/spelling.ts';

/** Each written line from the left, with brackets round what is marked. All characters are equally wide. */
function draw(word, typed, width = 340) {
  const measure = (text) => text.length / 2;
  const written = [];
  const pen = {
    measure,
    rule() {},
    write(text, box, { size: largest }) {
      const paragraph = fitParagraph(text, box, largest, measure);
      const { lines, size } = paragraph;
      for (const [row, line] of lines.entries()) {
        const cells = line[0] === '\u202b' ? line.slice(1).split('').reverse() : [...line];
        const top = centre(box).y + (row - lines.length / 2) * LINE_HEIGHT * size;
        written.push({ cells, top, size, left: centre(box).x - (cells.length * size) / 4 });
      }
      return paragraph;
    },
    card({ x, y, width: across }) {
      const { cells, left, size } = written.find(({ top }) => Math.abs(top - y) < 0.01);
      const [from, to] = [x, x + across].map((at) => Math.round(((at - left) * 2) / size));
      cells[from] = `[${cells[from] ?? ' '}`;
      cells[to - 1] += ']';
    },
  };
  drawCorrection(pen, align(word, typed, 'en'), { x: 0, y: 0, width, height: 200 }, 16);
  return written.map(({ cells }) => cells.join(''));
}

test.each([
  ['la estantería', 'la estanteria', 'la estanter[i]a', 'la estanter[í]a'],
  ['cœur', 'coeur', 'c[oe]ur', 'c[œ]ur'],
  ['apple', 'aple', 'aple', 'ap[p]le'],
  ['שלום', 'שלומ', '[מ]ולש', '[ם]ולש'],
])('%s, written as %s, is two labelled rows', (word, typed, hers, right) => {
  expect(draw(word, typed)).toEqual(['You wrote', hers, 'The word', right]);
});

test('a long entry wraps inside its own row, and its marks go with it', () => {
  expect(draw('una estantería de madera', 'una estanteriade madeira', 130)).toEqual([
    'You wrote',
    'una estanter[i]ade',
    'made[i]ra',
    'The word',
    'una estanter[í]a[ ]',
    'de madera',
  ]);
});
