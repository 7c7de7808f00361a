import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readList } from '../../../../src/classroom/lists/index.ts';
import { readWorkbook } from '../../../../src/classroom/lists/read/workbook.ts';
import { Problem } from '../../../../src/messages/message.ts';
import { runs, slow } from '../../../seed.ts';
import { documentOf, edited, odsOf, paragraph, workbookOf } from './workbook.ts';

const PETS = ['cat', 'dog', 'bird'];
const WORKBOOK = workbookOf(PETS.map((word) => [word]));
const DOCUMENT = documentOf(PETS.map((word) => paragraph(word)).join(''));
const ODS_ROWS = PETS.map((word) => `<table-row><table-cell><p>${word}</p></table-cell></table-row>`).join(
  '',
);
const wordsOf = async (bytes) => (await readList(bytes)).entries.map(({ word }) => word);
const everywhere = (from, to) => (name, xml) => [name.replace(from, to), xml.replace(from, to)];

test.each([
  ['in another case', (name, xml) => [name.toUpperCase(), xml]],
  [
    'with backslashes',
    (name, xml) => [name.replaceAll('/', '\\'), xml.replace(/Target="(\w+)\//, 'Target="$1\\')],
  ],
  ['with a leading slash', (name, xml) => [`/${name}`, xml]],
  ['in another folder', everywhere(/\b(xl|word)\//, 'my/book/')],
  ['in no folder', everywhere(/\b(xl|word)\//, '')],
  ['with escapes', (name, xml) => [name.replace('sheet1', 'é 1'), xml.replace('sheet1.', '%C3%A9%20%31.')]],
  ['from the root', (name, xml) => [name, xml.replace('"worksheets/', '"/xl/worksheets/')]],
  ['by a detour', (name, xml) => [name, xml.replace('"worksheets/', '"../xl/./worksheets/')]],
  ['in the strict format', everywhere(/schemas.openxmlformats.org\/(\w+)\/2006/g, 'purl.oclc.org/ooxml/$1')],
])('finds parts named %s', async (_, edit) => {
  for (const bytes of [WORKBOOK, DOCUMENT]) expect(await wordsOf(edited(bytes, edit))).toEqual(PETS);
});

test('reads parts in UTF-16', async () => {
  expect(
    await wordsOf(edited(WORKBOOK, (name, xml) => [name, Buffer.from(`\ufeff${xml}`, 'utf16le')])),
  ).toEqual(PETS);
});

test.each([
  ['.xlsx', readFileSync('test/classroom/lists/read/hidden-sheet.xlsx')],
  ['uncompressed .xlsx', zipSync(unzipSync(workbookOf([['cat']], [['dog']])), { level: 0 })],
  ['mostly text', zipSync(unzipSync(documentOf(paragraph('cat '.repeat(1000)))), { level: 0 })],
  ['.ods', odsOf(ODS_ROWS)],
  ['.docx', DOCUMENT],
])('a damaged %s file is refused or reads the same', (_, file) => {
  const bytes = Uint8Array.from(file);
  const whole = readWorkbook(bytes);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
      let outcome;
      try {
        outcome = readWorkbook(bytes.with(at, bytes[at] ^ (1 << bit)));
      } catch (error) {
        outcome = error;
      }
      if (!(outcome instanceof Problem)) expect(outcome).toEqual(whole);
    }),
    runs(300),
  );
});

/** Rewrites the size that the directory gives for the last part. */
function claiming(size, bytes) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

const NOISE = Array.from({ length: 20_000 }, (_, at) => Math.sin(at)).join();

test.each([
  ['less', 100, /damaged/],
  ['more', 1_000_000, /damaged/],
  ['more than is ever unpacked', 101 * 2 ** 20, /too large to read: the limit is 100 MB/],
])('refuses a part that claims to hold %s', async (_, size, cause) => {
  await expect(readList(claiming(size, workbookOf([[NOISE]])))).rejects.toThrow(cause);
});

test('refuses a file past the limit', async () => {
  const bytes = new Uint8Array(100 * 2 ** 20 + 1);
  bytes.set(WORKBOOK);
  await expect(readList(bytes)).rejects.toThrow(/100 MB/);
});

const stored = (bytes, more) => zipSync({ ...unzipSync(bytes), ...more }, { level: 0 });
const HUGE = `<sheetData><row><c><v>${'a'.repeat(21 * 2 ** 20)}</v></c></row></sheetData>`;

test.each([
  ['a photo', () => stored(DOCUMENT, { 'word/media/photo.jpg': new Uint8Array(6e6) })],
  [
    'a huge sheet',
    () =>
      stored(
        workbookOf(
          '',
          PETS.map((word) => [word]),
        ),
        { 'xl/worksheets/sheet1.xml': strToU8(HUGE) },
      ),
  ],
  ...slow([
    'a huge sheet in the same part',
    () => odsOf(`<p>${HUGE}</p></table><table name="C">${ODS_ROWS}`),
  ]),
])('reads a small list beside %s', async (_, fileOf) => {
  expect(await wordsOf(fileOf())).toEqual(PETS);
});

test('a list that is too large is not passed over for its cover note', async () => {
  const bytes = stored(workbookOf([['A note']], ''), { 'xl/worksheets/sheet2.xml': strToU8(HUGE) });
  await expect(readList(bytes)).rejects.toThrow(/20 MB/);
});
