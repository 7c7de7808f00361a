// Reads LibreOffice's sheets, which store each cell's text as it is shown.
import { XmlElement, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { Problem } from '../../../../messages/message.ts';
import { MAX_BYTES, MAX_ROWS, TOO_LARGE, TOO_MANY } from '../limits.ts';
import { SHEET_COLUMNS, type Cell, type Line, type Tab } from './sheets.ts';
import { attribute, budget, elementsIn, find, findChild, unprefixed, type Archive } from './zip.ts';

/** One number can repeat a cell a million times, so each repeat counts this much towards the size limit. */
const CELL_BYTES = 20;

const MARKS: Readonly<Record<string, string>> = { s: ' ', tab: '\t', 'line-break': '\n' };

/** Comments, footnotes, reading aids, text boxes, and fields that show nothing of the list. */
const UNSEEN = ['annotation', 'note', 'ruby-text', 'frame', 'hidden-text', 'placeholder'];

export function readOds(archive: Archive): Tab[] {
  // All sheets are in one part, and only those that are needed get parsed.
  const content = archive.text('content.xml');
  const hiddenStyles = new Set(
    elementsIn(content, 'style')
      .map((xml) => archive.parse(xml))
      .filter((style) => attribute(findChild(style, 'table-properties'), 'display') === 'false')
      .map((style) => attribute(style, 'name')),
  );
  const spend = budget(MAX_BYTES / CELL_BYTES, TOO_LARGE);
  return elementsIn(elementsIn(content, 'spreadsheet')[0] ?? '', 'table').map((xml) => {
    const startTag = archive.parse((/^<[^<]*/.exec(xml)?.[0] ?? '').replace(/\/?>\s*$/, '/>'));
    return {
      name: attribute(startTag, 'name') ?? '',
      isHidden: hiddenStyles.has(attribute(startTag, 'style-name')),
      size: xml.length,
      read: () => readLines(archive.parse(checkRowCount(xml)), spend),
    };
  });
}

/** Counting the rows that show text is far quicker than parsing them. */
function checkRowCount(table: string): string {
  const rows = elementsIn(table, 'table-row').filter(
    (row) => /[<:]p>/.test(row) && !/visibility=.[cf]/.test(row),
  );
  if (rows.length > MAX_ROWS) throw new Problem(TOO_MANY);
  return table;
}

type Spend = (cells: number) => void;

function readLines(table: XmlElement, spend: Spend): Line[] {
  const hiddenColumns = new Uint8Array(SHEET_COLUMNS);
  let at = 0;
  for (const column of find(table, 'table-column')) {
    hiddenColumns.fill(Number(isCollapsed(column)), at, (at += repeats(column, 'columns')));
  }
  const lines: Line[] = [];
  let line = 1;
  for (const row of find(table, 'table-row')) {
    const cells = readCells(row, hiddenColumns, spend);
    const times = repeats(row, 'rows');
    spend(cells.length * (times - 1));
    for (let copy = 0; cells.length > 0 && copy < times; copy++) {
      lines.push({ line: line + copy, cells, isHidden: isCollapsed(row) });
    }
    line += times;
  }
  return lines;
}

function readCells(row: XmlElement, hiddenColumns: Uint8Array, spend: Spend): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  for (const cell of find(row, 'table-cell', 'covered-table-cell')) {
    const [text, end] = [cellText(cell), column + repeats(cell, 'columns')];
    const isError =
      (attribute(cell, 'formula') !== undefined && /^(#\S+[!?]|#N\/?\w|Err:\d+)$/.test(text)) ||
      cell.attributes['calcext:value-type'] === 'error';
    if (text) spend(end - column - 1);
    for (; text && column < end; column++) {
      cells.push({ column, text, isHidden: hiddenColumns[column] === 1, isError });
    }
    column = end;
  }
  return cells;
}

function isCollapsed(rowOrColumn: XmlElement): boolean {
  return (attribute(rowOrColumn, 'visibility') ?? 'visible') !== 'visible';
}

function repeats(element: XmlElement, of: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attribute(element, `number-${of}-repeated`))) || 1);
}

/** Reads only the cell's own paragraphs, not those of shapes or comments. A cell covered by a merge is empty. */
function cellText(cell: XmlElement): string {
  if (unprefixed(cell.name) === 'covered-table-cell') return '';
  const paragraphs = find(cell, 'p', 'h').filter(({ parent }) => parent === cell);
  return paragraphs.map(readText).join('\n').trim();
}

function readText(node: XmlNode): string {
  if (node instanceof XmlText) return node.text.replace(/[\t\n\r ]+/g, ' ');
  if (!(node instanceof XmlElement) || UNSEEN.includes(unprefixed(node.name))) return '';
  return MARKS[unprefixed(node.name)] ?? node.children.map(readText).join('');
}
