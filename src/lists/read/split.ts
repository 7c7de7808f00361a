// From text to rows of cells.
import Papa from 'papaparse';
import { Problem } from '../../messages/message.ts';
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { MAX_ROWS, TOO_MANY } from './limits.ts';
import type { Row } from './row.ts';
import { detectSeparator } from './separators.ts';
import { typedSplitter } from './typed.ts';

/** Stands in for a delimiter where lines are not to be split, but may still be quoted. */
const NEVER = '\uffff';

export function splitRows(text: string, separator: string): Row[] {
  if (separator !== TYPED) return delimitedRows(text, separator === NO_SEPARATOR ? NEVER : separator);
  const rows = delimitedRows(text, NEVER);
  const split = typedSplitter(rows.map((row) => row.text));
  return rows.map((row) => (row.isQuoted ? row : { ...row, cells: split(row.text) }));
}

/** Quizlet can put a semicolon between cards, as in `cat,a pet;dog,it barks`. Null for any other text. */
export function splitCards(text: string): { rows: Row[]; separator: string } | null {
  const lines = text.trim().split('\n', MAX_ROWS).length;
  const joints = text.slice(0, 50_000).match(/\t[^\t\n]*;[^\t\n; ][^\t\n;]*(?=\t)/g)?.length ?? 0;
  if ((lines > 1 && joints <= lines) || !text.includes(';') || text.startsWith('"')) return null;
  const pieces = text
    .split(';', MAX_ROWS)
    .filter((piece) => piece.trim() !== '')
    .map((piece) => piece.replaceAll('\n', ' '));
  const separator = detectSeparator(pieces.join('\n'));
  if (separator === NO_SEPARATOR) return null;
  const split = separator === TYPED ? typedSplitter(pieces) : (card: string) => card.split(separator);
  const cards: string[] = [];
  // A piece without the separator is the rest of a clue that holds a semicolon.
  for (const piece of pieces) {
    cards.push(split(piece).length > 1 || cards.length === 0 ? piece : `${cards.pop()};${piece}`);
  }
  const rows = cards.map((card) => ({ line: 1, text: card, cells: split(card), isQuoted: true }));
  const areCards =
    rows.length > Math.max(1, pieces.length / 2) && rows.every(({ cells }) => cells.length > 1);
  return areCards ? { rows, separator } : null;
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
