// Reading time at a quarter of the limits and at the limits. Linear work takes four times as long.
import { readList } from '../../src/lists/index.ts';
import { MAX_BYTES, MAX_ENTRIES } from '../../src/lists/read/limits.ts';
import { printTable } from './report.ts';

const wordOf = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const lines = (line) => (share) =>
  Array.from({ length: MAX_ENTRIES * share }, (_, index) => line(wordOf(index), index)).join('\n');
const filled =
  (unit, start = '', end = '') =>
  (share) =>
    start + unit.repeat(((MAX_BYTES - 100) * share) / Buffer.byteLength(unit)) + end;

const SHAPES = {
  'Words alone': lines((word) => word),
  'CSV with long clues': lines((word) => `${word},"${'a long, long clue '.repeat(27)}"`),
  'Numbered, with dashes': lines((word, index) => `${index + 1}. ${word} - it is ${word}`),
  'A heading above each': lines((word, index) => `Week ${index}\n${word}\t${word}`),
  '100 columns': lines((word) => `${word}\t`.repeat(100)),
  'Empty columns': lines((word) => word + ','.repeat(500) + word),
  'One clue of many lines': lines((word, index) => (index ? `> ${word.repeat(100)}` : 'cat')),
  'One word': filled('a'),
  'One row of cells': filled('a,', '', '\nb,c'),
  'A row of column names': filled('word,', '', '\nb,c'),
  Spaces: filled(' ', 'a', 'b\nc  d'),
  Tabs: filled('\t', 'a', 'b\nc\td'),
  Dashes: filled('-', 'a', 'b\nc - d'),
  Digits: filled('1', '', 'a\nb'),
  'Open brackets': filled('a(', '', '\nb (c)'),
  Quotes: filled('"a" '),
  Stars: filled('**a '),
  Cards: filled('a\tb;'),
  'Open tags': filled('<rt', '#html:true\na\t'),
};

async function measure(text) {
  const start = performance.now();
  const outcome = await readList(text).then(
    ({ entries }) => `${entries.length} read`,
    (error) => error.message.split(/[:.]/)[0],
  );
  return { time: performance.now() - start, outcome };
}

await readList('Word,Clue\ncat,pet');
const rows = [];
for (const [name, make] of Object.entries(SHAPES)) {
  const [small, large] = [await measure(make(0.25)), await measure(make(1))];
  const times = [small, large].map(({ time }) => `${time.toFixed(0)} ms`);
  rows.push([name, ...times, `${(large.time / small.time).toFixed(1)}×`, large.outcome]);
}
printTable(['Shape', 'A quarter', 'At the limit', 'Growth', 'Outcome'], rows);
