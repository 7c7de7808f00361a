// LibreOffice's sheets, which keep each cell's text as it is shown.
import { XmlElement, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { Problem } from '../../../messages/message.ts';
import { MAX_BYTES, TOO_LARGE } from '../limits.ts';
import type { Cell, Line, Tab } from './tab.ts';
import { attribute, find, unprefixed, xmlOf, type Files } from './zip.ts';

/** The least that a cell written out in full would weigh. */
const CELL_BYTES = 20;

export function readOds(files: Files): Tab[] {
  const content = xmlOf(files, 'content.xml');
  const hiddenStyles = new Set(
    find(content, 'style')
      .filter((style) => attribute(find(style, 'table-properties')[0], 'display') === 'false')
      .map((style) => attribute(style, 'name')),
  );
  // One number can repeat a cell a million times, so repeats count towards the size limit.
  let bytes = 0;
  const spend = (cells: number): void => {
    bytes += cells * CELL_BYTES;
    if (bytes > MAX_BYTES) throw new Problem(TOO_LARGE);
  };
  return find(find(content, 'spreadsheet')[0], 'table').map((table) => {
    const lines: Line[] = [];
    let line = 1;
    for (const row of find(table, 'table-row')) {
      const [cells, times] = [cellsOf(row, spend), repeats(row, 'rows')];
      spend(cells.length * (times - 1));
      for (let copy = 0; cells.length > 0 && copy < times; copy++) lines.push({ line: line + copy, cells });
      line += times;
    }
    return {
      name: attribute(table, 'name') ?? '',
      isHidden: hiddenStyles.has(attribute(table, 'style-name')),
      lines,
    };
  });
}

function cellsOf(row: XmlElement, spend: (cells: number) => void): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  for (const cell of find(row, 'table-cell', 'covered-table-cell')) {
    const [text, times] = [textOf(cell).trim(), repeats(cell, 'columns')];
    if (text) spend(times);
    for (let copy = 0; text && copy < times; copy++) cells.push({ column: column + copy, text });
    column += times;
  }
  return cells;
}

function repeats(element: XmlElement, of: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attribute(element, `number-${of}-repeated`))) || 1);
}

function textOf(node: XmlNode): string {
  if (node instanceof XmlText) return node.text;
  if (!(node instanceof XmlElement)) return '';
  const name = unprefixed(node.name);
  if (['annotation', 'frame'].includes(name)) return '';
  if (['s', 'tab', 'line-break'].includes(name)) return ' ';
  return node.children.map(textOf).join('') + (name === 'p' ? '\n' : '');
}
