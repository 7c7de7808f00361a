// From text to rows of cells.
import Papa from 'papaparse';
import { Problem } from '../messages/message.ts';
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { MAX_ROWS, TOO_MANY } from './limits.ts';
import { MARKER } from './outline.ts';
import type { Row } from './row.ts';
import { typedSplitter } from './separators.ts';

/** Stands in for a delimiter where lines are not to be split, but may still be quoted. */
const NEVER = '\uffff';

export function splitRows(text: string, separator: string): Row[] {
  if (separator !== TYPED) return delimitedRows(text, separator === NO_SEPARATOR ? NEVER : separator);
  const rows = delimitedRows(text, NEVER);
  const split = typedSplitter(rows.map((row) => row.text.replace(MARKER, '')));
  return rows.map((row) => (row.isQuoted ? row : { ...row, cells: split(row.text) }));
}

function delimitedRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [line, cursor] = [1, 0];
  const add = (record: string, cells: string[], isQuoted: boolean): void => {
    if (cells.some((cell) => cell.trim() !== '')) {
      rows.push({ line, text: record.trimEnd(), cells, isQuoted });
    }
    if (rows.length > MAX_ROWS) throw new Problem(TOO_MANY);
    line += record.split('\n').length - 1;
  };

  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) return parser.abort();
      const record = text.slice(cursor, meta.cursor);
      add(record, data, record.startsWith('"'));
      cursor = meta.cursor;
    },
  });

  // A quote that never closes was typed by a person. From there on each line stands alone, so none is swallowed.
  for (const record of text.slice(cursor).split('\n')) {
    const parsed = record.includes('"')
      ? Papa.parse<string[]>(record, { delimiter, newline: '\n' })
      : undefined;
    const cells = parsed?.errors.length === 0 ? parsed.data[0] : undefined;
    add(`${record}\n`, cells ?? record.split(delimiter), cells !== undefined && record.startsWith('"'));
  }
  return rows;
}
