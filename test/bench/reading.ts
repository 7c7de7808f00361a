// Processor time for reading at a quarter of the limits and at the limits. Linear work takes four times as long.
import { readList } from '../../src/classroom/lists/index.ts';
import { MAX_BYTES, MAX_ENTRIES } from '../../src/classroom/lists/read/limits.ts';
import { documentOf, odsOf, paragraph, run, tableOf, workbookOf } from '../classroom/lists/read/workbook.ts';
import { printTable } from './report.ts';

const wordOf = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const entries = (share, make) =>
  Array.from({ length: MAX_ENTRIES * share }, (_, index) => make(wordOf(index), index));
const lines = (line) => (share) => entries(share, line).join('\n');
const pairs = (share) => entries(share, (word) => [word, `it is ${word}`]);
const odsRow = (cells) =>
  `<table-row>${cells.map((text) => `<table-cell><p>${text}</p></table-cell>`).join('')}</table-row>`;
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
  'Rows longer than their header': lines((word, index) =>
    index ? `${word},`.repeat(100) + 'ж' : 'Word,Clue',
  ),
  'Rows of mixed separators': lines((word) => `${word},;|: - `.repeat(45)),
  'Markdown tables': lines(
    (word, index) => `${index % 10 ? '' : '\n| Voce | Senso |\n|---|---|\n'}| ${word} | it is ${word} |`,
  ),
  'A paragraph of words': (share) => entries(share, (word) => word).join(' '),
  'One huge paragraph': filled('cat '),
  'One word': filled('a'),
  'Footnote marks': filled('*', 'a', 'b\nc*'),
  'One guarded cell': filled(
    '; ""',
    'word,clue,literal,name,language,rules,spoken,task,hushword 4\na,"',
    '"',
  ),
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
  'A Word table': (share) => documentOf(tableOf(pairs(share))),
  'A Word paragraph of many runs': (share) =>
    documentOf(`<w:p>${entries(share, (word) => run(`${word} `)).join('')}</w:p>`),
  'Word paragraphs': (share) => documentOf(entries(share, (word) => paragraph(word)).join('')),
  'An .xlsx sheet': (share) => workbookOf(pairs(share)),
  'An .ods sheet': (share) => odsOf(pairs(share).map(odsRow).join('')),
};

async function measure(input) {
  const start = process.cpuUsage();
  const outcome = await readList(input).then(
    ({ entries }) => `${entries.length} read`,
    (error) => error.message.split(/[:.]/)[0],
  );
  return { time: process.cpuUsage(start).user / 1000, outcome };
}

await readList('Word,Clue\ncat,pet');
await readList(workbookOf([['cat']]));
const rows = [];
for (const [name, make] of Object.entries(SHAPES)) {
  const [small, large] = [await measure(make(0.25)), await measure(make(1))];
  const times = [small, large].map(({ time }) => `${time.toFixed(0)} ms`);
  rows.push([name, ...times, `${(large.time / small.time).toFixed(1)}×`, large.outcome]);
}
printTable(['Shape', 'A quarter', 'At the limit', 'Growth', 'Outcome'], rows);
