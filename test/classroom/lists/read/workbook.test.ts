import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';
import { readWorkbook } from '../../../../src/classroom/lists/read/workbook.ts';
import { slow } from '../../../seed.ts';
import { odsOf, workbookOf, zipOf } from './workbook.ts';

const PETS = [['cat'], ['dog'], ['bird']];
const wordsOf = async (bytes) => (await readList(bytes)).entries.map(({ word }) => word);
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
const RELS = 'xl/_rels/workbook.xml.rels';

test('passes over a hidden sheet', async () => {
  expect(await wordsOf(readFileSync('test/classroom/lists/read/hidden-sheet.xlsx'))).toEqual(PETS.flat());
});

test('passes over a chart sheet', async () => {
  const parts = partsOf(workbookOf('', PETS));
  expect(
    await wordsOf(zipOf({ ...parts, [RELS]: parts[RELS].replace('/worksheet"', '/chartsheet"') })),
  ).toEqual(PETS.flat());
});

test.each([
  ['a cover note', [['A cover note']]],
  ['marks', [[1], [2], [3]]],
  [
    'an export summary',
    [
      ['Dieses Dokument wurde aus Numbers exportiert und umgewandelt.'],
      [null, 'Blatt', 'Tabelle', 'Arbeitsblatt'],
      [null, 'Blatt 1'],
      [null, null, 'Tabelle 1', 'Week 2'],
    ],
  ],
])('passes over %s, and says so', (_, first) => {
  expect(readWorkbook(workbookOf(first, PETS))).toMatchObject({
    name: 'Week 2',
    names: ['Week 1', 'Week 2'],
    otherSheets: [{ line: 0, text: 'Week 1' }],
    warnings: [{ id: 'list.sheet.guessed' }],
  });
});

test('takes a sheet by name or index', () => {
  const bytes = workbookOf(PETS, [['red']]);
  for (const choice of ['Week 2', 1]) {
    expect(readWorkbook(bytes, choice)).toMatchObject({ rows: [{ cells: ['red'] }] });
  }
  for (const choice of ['Week 3', 2, -1]) {
    expect(() => readWorkbook(bytes, choice)).toThrow('list.sheet.unknown');
  }
});

test.each([
  [20, 0.5, '12:00'],
  [9, 0.5, '50%'],
  [14, 45000, '2023-03-15'],
  [164, 7, '007'],
  [0, 0.1 + 0.2, '0.3'],
])('format %i shows %d as %s', (id, value, text) => {
  const parts = partsOf(workbookOf(`<row><c s="0"><v>${value}</v></c><c t="s"><v>0</v></c></row>`));
  const bytes = zipOf({
    ...parts,
    [RELS]: parts[RELS].replace(
      '</',
      '<Relationship Id="a" Type="x/styles" Target="/xl/styles.xml"/><Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/></',
    ),
    'xl/strings.xml': '<sst><si><t>猫</t><rPh><t>ネコ</t></rPh></si></sst>',
    'xl/styles.xml': `<s><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs><xf numFmtId="${id}"/></cellXfs></s>`,
  });
  expect(readWorkbook(bytes)).toMatchObject({ rows: [{ cells: [text, '猫'] }] });
});

test('reads an .ods file', () => {
  const bytes = odsOf(
    '<table-row number-rows-repeated="9"/><table-row><table-cell number-columns-repeated="2"><annotation><p>note</p></annotation><p>ice<s/>cream</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>',
  );
  expect(readWorkbook(bytes)).toMatchObject({
    names: ['B'],
    rows: [{ line: 10, cells: ['ice cream', 'ice cream'] }],
  });
});

test('reads a .docx file', () => {
  const p = (text) => `<w:p><w:pPr><w:tab/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const xml = `<w:document><w:body>${p('Pets')}<w:tbl><w:tr><w:tc>${p('cat')}</w:tc><w:tc>${p('it')}${p('purrs')}</w:tc></w:tr></w:tbl></w:body></w:document>`;
  expect(readWorkbook(zipOf({ 'word/document.xml': xml })).text).toBe('Pets\ncat\tit purrs');
});

test.each([
  ['a broken .docx', zipOf({ 'word/document.xml': '<w>' }), /Word.*paste/],
  ['an Anki deck', zipOf({ 'collection.anki2': '' }), /Plain Text/],
  ['another zip', zipOf({ 'a.txt': 'cat' }), /packed/],
  ['a cut workbook', workbookOf([['cat']]).slice(0, 300), /damaged/],
  ...slow(['30,000 rows', workbookOf('<row><c><v>1</v></c></row>'.repeat(3e4)), /10,000/]),
  ['6 MB once unpacked', workbookOf([['a'.repeat(6e6)]]), /5 MB/],
  [
    'a long row over a long column',
    workbookOf(`<row>${'<c><v>1</v></c>'.repeat(3000)}</row>${'<row><c><v>1</v></c></row>'.repeat(2000)}`),
    /far/,
  ],
  [
    'endless repeats',
    odsOf('<table-row number-rows-repeated="999999999"><table-cell><p>a</p></table-cell></table-row>'),
    /5 MB/,
  ],
])('refuses %s, with the cause', async (_, input, cause) => {
  await expect(readList(input)).rejects.toThrow(cause);
});

test('reads the sheet that holds the list, and names the others', async () => {
  const first = [
    ['Pets'],
    [],
    ['Lesson', null, 'Word', 'Clue'],
    [1, null, 'cat', 'small, furry'],
    [1, null, 'dog', 'it barks'],
  ];
  const { entries, skipped } = await readList(workbookOf([['A cover note']], first));
  expect(entries).toEqual([
    { word: 'cat', clue: 'small, furry' },
    { word: 'dog', clue: 'it barks' },
  ]);
  expect(skipped.map(({ line, text }) => [line, text])).toEqual([
    [0, 'Sheet "Week 1"'],
    [1, 'Pets'],
    [3, 'Lesson\t\tWord\tClue'],
  ]);
});
