// Reads Excel's sheets, with each cell as Excel shows it.
import type { XmlElement } from '@rgrove/parse-xml';
import { format, isDateFormat } from 'numfmt';
import { Problem } from '../../../../messages/message.ts';
import { MAX_ROWS, TOO_MANY } from '../limits.ts';
import { SHEET_COLUMNS, type Line, type Tab } from './sheets.ts';
import { attribute, elementsIn, find, isOn, readRelations, unprefixed, type Archive } from './zip.ts';

/** Formats that a file gives only by number. 14 and 22 follow the computer's region, so ISO stands in. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  ...Object.fromEntries([27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58].map((id) => [id, 'yyyy-mm-dd'])),
};

/** Excel's own limit. */
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

interface Book {
  readonly stringAt: (index: number) => string;
  readonly formats: readonly string[];
  readonly startsIn1904: boolean;
}

export function readXlsx(archive: Archive, path: string, workbook: XmlElement): Tab[] {
  const relations = readRelations(archive, path);
  const readPart = (kind: string): string => archive.text(relations.find(({ type }) => type === kind)?.path);
  // All sheets share one table of strings, so each string is parsed only when it is used.
  const strings = elementsIn(readPart('sharedStrings'), 'si');
  const parsed: string[] = [];
  const book: Book = {
    stringAt: (index) => (parsed[index] ??= readText(archive.parse(strings[index] ?? ''))),
    formats: readFormats(archive, readPart('styles')),
    startsIn1904: isOn(find(workbook, 'workbookPr')[0]?.attributes.date1904),
  };
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  return find(workbook, 'sheet').flatMap((sheet) => {
    const relation = byId.get(attribute(sheet, 'id'));
    // A sheet may also be a chart.
    if (relation?.type !== 'worksheet') return [];
    const { name = '', state = 'visible' } = sheet.attributes;
    const read = (): Line[] => readLines(archive.parse(filledPart(archive.text(relation.path))), book);
    const size = archive.parts.get(relation.path)?.originalSize ?? 0;
    return [{ name, isHidden: state !== 'visible', size, read }];
  });
}

function readFormats(archive: Archive, styles: string): string[] {
  const listed = (list: string, item: string): XmlElement[] =>
    elementsIn(styles, list).flatMap((xml) => find(archive.parse(xml), item));
  const custom = new Map(
    listed('numFmts', 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return listed('cellXfs', 'xf').map(({ attributes: { numFmtId = '0' } }) =>
    (custom.get(numFmtId) ?? BUILT_IN[numFmtId] ?? 'General').slice(0, LONGEST_FORMAT),
  );
}

/** Drops empty rows and refuses too many full ones, before the slow step of parsing. */
function filledPart(sheet: string): string {
  const [data] = elementsIn(sheet, 'sheetData');
  if (!data) throw new Error('The sheet has no cells');
  // An empty row without an address still moves the next ones down.
  const rows = elementsIn(data, 'row').filter(
    (row) => /[<:][vt](\s[^<>]*)?>(?!<\/)/.test(row) || !/\sr=/.test(row),
  );
  if (rows.filter((row) => !/\shidden=.(1|true)/.test(row)).length > MAX_ROWS) throw new Problem(TOO_MANY);
  return `<sheet>${elementsIn(sheet, 'cols').join('')}${rows.join('')}</sheet>`;
}

/** Rows and cells without an address follow the one before. */
function readLines(sheet: XmlElement, book: Book): Line[] {
  const hiddenColumns = new Uint8Array(SHEET_COLUMNS);
  for (const { attributes } of find(sheet, 'col').slice(0, SHEET_COLUMNS)) {
    const { hidden, width, min, max } = attributes;
    if (isOn(hidden) || Number(width) === 0) hiddenColumns.fill(1, Number(min) - 1, Number(max));
  }
  let line = 0;
  return find(sheet, 'row').flatMap((row) => {
    line = Number(row.attributes.r) || line + 1;
    let column = -1;
    const cells = find(row, 'c').flatMap((cell) => {
      const [letters] = /^[A-Z]+/.exec(cell.attributes.r ?? '') ?? [];
      column = letters
        ? letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
        : column + 1;
      const text = cellText(cell, book).trim();
      const [isHidden, isError] = [hiddenColumns[column] === 1, cell.attributes.t === 'e'];
      return text ? [{ column, text, isHidden, isError }] : [];
    });
    const isHidden = isOn(row.attributes.hidden) || Number(row.attributes.ht) === 0;
    return cells.length > 0 ? [{ line, cells, isHidden }] : [];
  });
}

function cellText(cell: XmlElement, { stringAt, formats, startsIn1904 }: Book): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return readText(cell);
  const value = find(cell, 'v')[0]?.text ?? '';
  if (value === '') return '';
  if (type === 's') return stringAt(Number(value));
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00:00.*/, '');
  if (type !== 'n') return unescaped(value);
  const pattern = formats[Number(style)] ?? 'General';
  // A length of time, such as [h]:mm, has no first day.
  const isShifted = startsIn1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
  const number = Number(value) + (isShifted ? DAYS_FROM_1900_TO_1904 : 0);
  return format(pattern, number, { throws: false, invalid: value, nbsp: false });
}

/** Leaves out `rPh`, the reading aid above Japanese words. */
function readText(element: XmlElement): string {
  const runs = find(element, 't', 'rPh').filter(({ name }) => unprefixed(name) === 't');
  return unescaped(runs.map(({ text }) => text).join(''));
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
