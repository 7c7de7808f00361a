// Excel's sheets, with each cell as Excel shows it.
import type { XmlElement } from '@rgrove/parse-xml';
import { format, isDateFormat } from 'numfmt';
import { Problem } from '../../../messages/message.ts';
import { MAX_ROWS, TOO_MANY } from '../limits.ts';
import { relationsOf } from './relations.ts';
import type { Line, Tab } from './tab.ts';
import { attribute, elementsIn, find, isOn, unprefixed } from './xml.ts';
import type { Archive } from './zip.ts';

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
const MOST_COLUMNS = 16_384;
const DAYS_FROM_1900_TO_1904 = 1462;

interface Book {
  readonly stringAt: (index: number) => string;
  readonly formats: readonly string[];
  readonly startsIn1904: boolean;
}

export function readXlsx(archive: Archive, path: string, workbook: XmlElement): Tab[] {
  const relations = relationsOf(archive, path);
  const partOf = (kind: string): string => {
    const part = relations.find(({ type }) => type === kind)?.path;
    return part && archive.has(part) ? archive.text(part) : '';
  };
  // All sheets share these, so only the ones that are used get parsed.
  const strings = elementsIn(partOf('sharedStrings'), 'si');
  const parsed = new Map<number, string>();
  const book: Book = {
    stringAt(index) {
      const text = parsed.get(index) ?? textOf(archive.parse(strings[index] ?? ''));
      parsed.set(index, text);
      return text;
    },
    formats: formatsOf(archive, partOf('styles')),
    startsIn1904: isOn(find(workbook, 'workbookPr')[0]?.attributes.date1904),
  };
  const paths = new Map(
    relations.filter(({ type }) => type === 'worksheet').map(({ id, path: to }) => [id, to]),
  );
  return find(workbook, 'sheet').flatMap((sheet) => {
    // A chart sheet has no path here.
    const part = paths.get(attribute(sheet, 'id'));
    if (!part) return [];
    const { name = '', state = 'visible' } = sheet.attributes;
    const read = (): Line[] => linesOf(archive.parse(filledPart(archive.text(part))), book);
    return [{ name, isHidden: state !== 'visible', size: archive.size(part), read }];
  });
}

function formatsOf(archive: Archive, styles: string): string[] {
  const listed = (list: string, item: string): XmlElement[] =>
    elementsIn(styles, list).flatMap((xml) => find(archive.parse(xml), item));
  const custom = new Map(
    listed('numFmts', 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return listed('cellXfs', 'xf').map(({ attributes: { numFmtId = '0' } }) =>
    (custom.get(numFmtId) ?? BUILT_IN[numFmtId] ?? 'General').slice(0, LONGEST_FORMAT),
  );
}

/** A sheet may format a million empty rows, or hold too many full ones. Both show without parsing it. */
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
function linesOf(sheet: XmlElement, book: Book): Line[] {
  const hiddenColumns = new Uint8Array(MOST_COLUMNS);
  for (const { attributes } of find(sheet, 'col').slice(0, MOST_COLUMNS)) {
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
      const text = shown(cell, book).trim();
      const [isHidden, isError] = [hiddenColumns[column] === 1, cell.attributes.t === 'e'];
      return text ? [{ column, text, isHidden, isError }] : [];
    });
    const isHidden = isOn(row.attributes.hidden) || Number(row.attributes.ht) === 0;
    return cells.length > 0 ? [{ line, cells, isHidden }] : [];
  });
}

function shown(cell: XmlElement, { stringAt, formats, startsIn1904 }: Book): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return textOf(cell);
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
function textOf(element: XmlElement): string {
  const runs = find(element, 't', 'rPh').filter(({ name }) => unprefixed(name) === 't');
  return unescaped(runs.map(({ text }) => text).join(''));
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
