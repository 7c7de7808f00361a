// Excel's sheets, with each cell as Excel shows it.
import type { XmlElement } from '@rgrove/parse-xml';
import { format, isDateFormat } from 'numfmt';
import { MAX_ROWS } from '../limits.ts';
import type { Line, Tab } from './tab.ts';
import { attribute, find, unprefixed, xmlOf, type Files } from './zip.ts';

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
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly startsIn1904: boolean;
}

export function readXlsx(files: Files): Tab[] {
  const workbook = xmlOf(files, 'xl/workbook.xml');
  const relations = find(xmlOf(files, 'xl/_rels/workbook.xml.rels'), 'Relationship');
  const pathsOf = (type: string): Map<string | undefined, string> =>
    new Map(
      relations
        .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
        .map(({ attributes: { Id, Target = '' } }) => [Id, new URL(Target, 'file:///xl/').pathname.slice(1)]),
    );
  const part = (type: string): XmlElement | undefined => {
    const [path = ''] = pathsOf(type).values();
    return files.has(path) ? xmlOf(files, path) : undefined;
  };
  const book: Book = {
    strings: find(part('sharedStrings'), 'si').map(textOf),
    formats: formatsOf(part('styles')),
    startsIn1904: ['1', 'true'].includes(find(workbook, 'workbookPr')[0]?.attributes.date1904 ?? ''),
  };
  const paths = pathsOf('worksheet');
  const unread = new Set(paths.values());
  return find(workbook, 'sheet').flatMap((sheet) => {
    // A chart sheet has no path here. No part is read twice, however many sheets point to it.
    const path = paths.get(attribute(sheet, 'id')) ?? '';
    if (!unread.delete(path)) return [];
    const { name = '', state = 'visible' } = sheet.attributes;
    return [{ name, isHidden: state !== 'visible', lines: linesOf(xmlOf(files, path), book) }];
  });
}

function formatsOf(styles: XmlElement | undefined): string[] {
  const custom = new Map(
    find(find(styles, 'numFmts')[0], 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return find(find(styles, 'cellXfs')[0], 'xf').map(({ attributes: { numFmtId = '0' } }) =>
    (custom.get(numFmtId) ?? BUILT_IN[numFmtId] ?? 'General').slice(0, LONGEST_FORMAT),
  );
}

/** Rows and cells without an address follow the one before. */
function linesOf(sheet: XmlElement, book: Book): Line[] {
  const lines: Line[] = [];
  let line = 0;
  for (const row of find(find(sheet, 'sheetData')[0], 'row')) {
    line = Number(row.attributes.r) || line + 1;
    let column = -1;
    const cells = find(row, 'c').flatMap((cell) => {
      const [letters] = /^[A-Z]+/.exec(cell.attributes.r ?? '') ?? [];
      column = letters
        ? letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
        : column + 1;
      const text = shown(cell, book).trim();
      return text ? [{ column, text }] : [];
    });
    if (cells.length > 0) lines.push({ line, cells });
    // One row too many is enough to refuse the sheet.
    if (lines.length > MAX_ROWS) break;
  }
  return lines;
}

function shown(cell: XmlElement, { strings, formats, startsIn1904 }: Book): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return textOf(cell);
  const value = find(cell, 'v')[0]?.text ?? '';
  if (value === '') return '';
  if (type === 's') {
    const text = strings[Number(value)];
    if (text === undefined) throw new Error('A shared string is missing');
    return text;
  }
  if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (type === 'd') return value.replace(/T00:00:00.*/, '');
  if (type !== 'n') return value;
  const pattern = formats[Number(style)] ?? 'General';
  // A length of time, such as [h]:mm, has no first day.
  const isShifted = startsIn1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
  const number = Number(value) + (isShifted ? DAYS_FROM_1900_TO_1904 : 0);
  return format(pattern, number, { throws: false, invalid: value, nbsp: false });
}

/** Leaves out `rPh`, the reading aid above Japanese words. */
function textOf(element: XmlElement): string {
  return find(element, 't', 'rPh')
    .map(({ name, text }) => (unprefixed(name) === 't' ? text : ''))
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
