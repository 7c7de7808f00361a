import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';
import { makePreview } from '../../../../src/classroom/lists/read/reading.ts';
import { readWorkbook } from '../../../../src/classroom/lists/read/workbook.ts';
import { documentOf, edited, odsOf, paragraph, run, tableOf, workbookOf } from './workbook.ts';

const cellsOf = (bytes) => readWorkbook(bytes).rows.map(({ cells }) => cells);
const cell = (text, more = '') => `<c t="inlineStr" ${more}><is><t>${text}</t></is></c>`;
const odsCell = (text, more = '') => `<table-cell ${more}><p>${text}</p></table-cell>`;

async function preview(input) {
  const { lines, warnings } = await makePreview({ input, chosen: {} });
  return {
    entries: lines.map(({ entry, group }) => [group, entry.word, entry.clue].filter(Boolean).join('|')),
    warnings: warnings.map(({ id }) => id),
  };
}

test.each([
  [
    '.xlsx',
    edited(
      workbookOf(
        `<row>${cell('cat')}${cell('x')}${cell('purrs')}</row><row hidden="true">${cell('oak')}</row><row ht="0">${cell('elm')}</row><row>${cell('dog')}${cell('y')}<c t="e"><v>#N/A</v></c></row>`,
      ),
      (name, xml) => [name, xml.replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols>$&')],
    ),
  ],
  [
    '.ods',
    odsOf(
      `<table-column/><table-column visibility="collapse"/><table-row>${odsCell('cat')}${odsCell('x')}${odsCell('purrs')}</table-row><table-row visibility="filter" number-rows-repeated="2">${odsCell('oak')}</table-row><table-row>${odsCell('dog')}${odsCell('y')}${odsCell('#NV', 'formula="of:=NA()"')}</table-row>`,
    ),
  ],
])('an %s file leaves out hidden rows, hidden columns and errors, and says so', async (_, input) => {
  expect(readWorkbook(input).rows).toMatchObject([
    { line: 1, cells: ['cat', '', 'purrs'] },
    { line: 2, cells: ['dog', '', ''] },
  ]);
  expect(JSON.stringify(readWorkbook(input).warnings)).toMatch(
    /hiddenRows\D+2.*hiddenColumns\D+1.*errorCells\D+1/,
  );
  expect((await preview(input)).warnings).toContain('list.warning.hiddenRows');
});

test('an .ods cell is its own text alone', () => {
  const row = `<table-cell><custom-shape><p>shape</p></custom-shape><g><rect><p>box</p></rect></g><p><ruby><ruby-base>猫</ruby-base><ruby-text>ねこ</ruby-text></ruby></p></table-cell><covered-table-cell><p>covered</p></covered-table-cell>${odsCell('pet')}`;
  expect(cellsOf(odsOf(`<table-row>${row}</table-row>`))).toEqual([['猫', '', 'pet']]);
});

test('a clue in a far column is read', async () => {
  const rows = [
    ['Word', 'Clue'],
    ['cat', 'It purrs'],
    ['dog', 'It barks'],
  ].map(([word, clue], at) => `<row>${cell(word)}${cell(clue, `r="BI${at + 1}"`)}</row>`);
  expect((await preview(workbookOf(rows.join('')))).entries).toEqual(['cat|It purrs', 'dog|It barks']);
});

const odsTable = (rows) =>
  odsOf(
    rows
      .map(
        (row) =>
          `<table-row>${row.map((text) => odsCell(text.replaceAll('\n', '</p><p>').replaceAll('\t', '<tab/>'))).join('')}</table-row>`,
      )
      .join(''),
  );

for (const [format, fileOf] of [
  ['.xlsx', workbookOf],
  ['.ods', odsTable],
  ['.docx', (rows) => documentOf(tableOf(rows))],
]) {
  test.each([
    [
      'lists under their names',
      [
        ['Week 1', 'Week 2'],
        ['cat\ndog', 'oak\nelm'],
      ],
      ['Week 1|cat', 'Week 1|dog', 'Week 2|oak', 'Week 2|elm'],
    ],
    [
      'lists beside their names',
      [
        ['Week 1', 'cat\tdog'],
        ['Week 2', 'oak\telm'],
      ],
      ['Week 1|cat', 'Week 1|dog', 'Week 2|oak', 'Week 2|elm'],
    ],
    [
      'words beside their clues',
      [
        ['Word', 'Clue'],
        ['cat\ndog', 'purrs\nbarks'],
      ],
      ['cat|purrs', 'dog|barks'],
    ],
    [
      'a wrapped word',
      [
        ['Word', 'Clue'],
        ['ice\ncream', 'It is\ncold'],
        ['dog', 'It barks'],
      ],
      ['ice cream|It is cold', 'dog|It barks'],
    ],
  ])(`lines in ${String(format)} cells: %s`, async (_, rows, entries) => {
    expect(await preview(fileOf(rows))).toEqual({
      entries,
      warnings: expect.arrayContaining(['list.warning.cellLines']),
    });
  });
}

const STYLES = `<w:style w:styleId="a"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="key"><w:basedOn w:val="a"/></w:style><w:style w:styleId="Titre1"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>`;
const prompt = (xml) =>
  `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${xml}</w:sdtContent></w:sdt>`;

test.each([
  ['hidden text', `<w:p>${run('cat')}${run('s', '<w:vanish/>')}</w:p>`],
  [
    'text that is no longer hidden',
    `<w:p>${run('cat', '<w:rStyle w:val="key"/><w:vanish w:val="0"/>')}</w:p>`,
  ],
  ['a hidden style', `<w:p>${run('cat')}${run('s', '<w:rStyle w:val="key"/>')}</w:p>`],
  ['a prompt in a line', `<w:p>${run('cat')}${prompt(run('Click here'))}</w:p>`],
  ['a prompt of its own', paragraph('cat') + prompt(paragraph('Click here'))],
  [
    'a deleted line',
    `${paragraph('cat')}<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:del>${run('dog')}</w:del></w:p>`,
  ],
  ['a deleted row', tableOf([['cat'], ['dog']]).replace('</w:tr><w:tr>', '$&<w:trPr><w:del/></w:trPr>')],
  [
    'a reading aid',
    `<w:p><w:r><w:ruby><w:rt>${run('kat')}</w:rt><w:rubyBase>${run('cat')}</w:rubyBase></w:ruby></w:r></w:p>`,
  ],
])('a document shows only its word beside %s', (_, body) => {
  expect(readWorkbook(documentOf(body, STYLES)).text).toBe('cat');
});

test('a cell that is only a prompt keeps its column', () => {
  const body = tableOf([['Click', 'purrs']]).replace(/<w:tc>.*?<\/w:tc>/, prompt);
  expect(readWorkbook(documentOf(body)).text).toBe('\tpurrs');
});

/** A number before a row's cells is its `gridBefore`, and one after a cell's text is its `gridSpan`. */
function gridOf(...rows) {
  const cellXml = (text) => {
    const [, words, span] = /^(\D*)(\d*)$/.exec(text);
    return `<w:tc><w:tcPr>${span && `<w:gridSpan w:val="${span}"/>`}</w:tcPr>${paragraph(words)}</w:tc>`;
  };
  const rowXml = ([before, ...cells]) =>
    `<w:tr><w:trPr><w:gridBefore w:val="${before}"/></w:trPr>${cells.map(cellXml).join('')}</w:tr>`;
  return documentOf(`<w:tbl>${rows.map(rowXml).join('')}</w:tbl>`);
}

test.each([
  ['a merged cell', [0, 'dog2', 'barks'], 'dog\t\tbarks'],
  ['a late start', [1, 'dog', 'barks'], '\tdog\tbarks'],
  ['a late start and a merged cell', [1, 'dog2'], '\tdog'],
  ['only its last cell', [2, 'barks'], '\t\tbarks'],
  ['one cell across the table', [0, 'Birds3'], 'Birds'],
])('a row with %s keeps to the columns', (_, row, line) => {
  expect(readWorkbook(gridOf([0, 'the', 'cat', 'purrs'], row)).text).toBe(`the\tcat\tpurrs\n${line}`);
});

test('borders that do not line up make no more columns', () => {
  const file = gridOf([0, 'cat3', 'purrs'], [0, 'dog2', 'barks2'], [1, 'hen2', 'clucks']);
  expect(readWorkbook(file).text).toBe('cat\tpurrs\ndog\tbarks\nhen\tclucks');
});

test('a clue that starts its row is not played as a word', async () => {
  const file = gridOf([0, 'cat', 'It purrs'], [1, 'It has whiskers'], [0, 'dog', 'It barks']);
  const { entries, skipped } = await readList(file);
  expect(entries.map(({ word }) => word)).toEqual(['cat', 'dog']);
  expect(skipped).toMatchObject([{ line: 2 }]);
});

test.each([
  ['its own', '<w:outlineLvl w:val="9"/>'],
  ['its own, over a heading’s', '<w:pStyle w:val="Titre1"/><w:outlineLvl w:val="9"/>'],
  ['its style’s, over a heading’s', '<w:pStyle w:val="body"/>'],
])('a paragraph is no heading if outline level 9 is %s', async (_, look) => {
  const style =
    '<w:style w:styleId="body"><w:basedOn w:val="Titre1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>';
  const unit = (name, row) =>
    `${paragraph(name, 'Titre1')}<w:p><w:pPr>${look}</w:pPr>${run('Learn these')}</w:p>${tableOf([row])}`;
  const body = unit('Pets', ['cat', 'It purrs']) + unit('Trees', ['oak', 'It has acorns']);
  expect((await preview(documentOf(body, STYLES + style))).entries).toEqual([
    'Pets|cat|It purrs',
    'Trees|oak|It has acorns',
  ]);
});

test.each([
  ['plain lines', (name) => paragraph(name)],
  ['lines above an instruction', (name) => paragraph(name) + paragraph('Learn these words.')],
  ['headings', (name) => paragraph(name, 'Titre1') + paragraph('')],
])('a title above tables named by %s names no unit', async (_, named) => {
  const unit = (name, words) => named(name) + tableOf([['Word', 'Clue'], ...words]);
  const body =
    paragraph('Year 4 vocabulary list', 'Titre1') +
    unit('Pets', [
      ['cat', 'It purrs'],
      ['dog', 'It barks'],
    ]) +
    unit('Trees', [['oak', 'It has acorns']]);
  expect((await preview(documentOf(body, STYLES))).entries).toEqual([
    'Pets|cat|It purrs',
    'Pets|dog|It barks',
    'Trees|oak|It has acorns',
  ]);
});

test('a title above tables that hold their own names names no unit', async () => {
  const body =
    paragraph('Vocabulary list') +
    tableOf([['Pets'], ['cat', 'It purrs']]) +
    tableOf([['Trees'], ['oak', 'It has acorns']]);
  expect((await preview(documentOf(body))).entries).toEqual(['Pets|cat|It purrs', 'Trees|oak|It has acorns']);
});

test('an old code page is known by its few words that are not ASCII', async () => {
  const [english, russian] = [
    ['the cat', 'the dog', 'the house', 'the water'],
    ['кошка', 'собака', 'дом', 'вода'],
  ];
  const text = russian
    .map((word, at) => `${word};this is the word for ${english[at]} in the lesson\n`)
    .join('');
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter > 'z' ? 0x350 : 0));
  expect((await readList(bytes)).entries.map(({ word }) => word)).toEqual(russian);
});
