// From text or a sheet to a table: its separator, its column names and its rows of entries.
import { Problem } from '../../messages/message.ts';
import { plainField, readDirectives } from './anki.ts';
import { NO_SEPARATOR, type Choices } from './choices.ts';
import { exportColumns } from '../csv.ts';
import { MAX_ROWS, TOO_MANY } from './limits.ts';
import { outlineOf, type Outline } from './outline.ts';
import { doubtsOfPairs, pairedOutline } from './pairs.ts';
import { filledCells, type Row } from './row.ts';
import { detectSeparator, doubtsOfSeparator } from './separators.ts';
import { splitCards, splitRows } from './split.ts';
import { withoutEmphasis, withPlainNumbers } from './markers.ts';

export interface Table extends Outline {
  readonly separator: string;
  /** Columns that hold neither words nor clues. */
  readonly reserved?: readonly number[];
  readonly isPaired?: boolean;
  /** Its columns, if `makeCsv` wrote it and marked its version. */
  readonly exported?: readonly string[];
}

/** The start of an export, with whichever separator a spreadsheet saved it. */
const EXPORT = /^word,clue\n"|^"?word"?([,;\t])"?clue"?\1"?literal\b/;

/** Room for blank lines and records of several lines. Parsing a million would take seconds. */
const MAX_LINES = MAX_ROWS * 5;

export function textTable(whole: string, chosen: Partial<Choices>): Table {
  const all = whole.split('\n');
  // A spreadsheet may write a million empty rows under a list.
  const lines = all.slice(0, all.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
  if (lines.length > MAX_LINES) throw new Problem(TOO_MANY);
  const text = lines.join('\n');

  const exported = EXPORT.exec(text);
  if (exported && !chosen.pairLines) {
    const separator = chosen.separator ?? exported[1] ?? ',';
    return rowsTable(splitRows(text, separator), separator, { ...chosen, pairLines: false });
  }

  const directives = readDirectives(text);
  // Blank lines take the directives' place, so that line numbers stay true.
  lines.fill('', 0, directives.lines);
  const given = chosen.separator ?? directives.separator;
  if (directives.isAnki && !chosen.pairLines) {
    const { reserved, isHtml, columns } = directives;
    const rest = lines.join('\n');
    const separator = given ?? detectSeparator(plainField(rest.slice(0, 50_000), isHtml));
    // An export has no titles or bullets, and a note's id may begin with any character.
    const body = splitRows(rest, separator).map((row) => ({
      ...row,
      cells: row.cells.map((cell) => plainField(cell, isHtml)),
    }));
    const header = splitRows(columns ?? '', separator)[0] ?? null;
    return { header, body, passed: new Map(), hasTop: false, doubts: [], separator, reserved };
  }

  // A semicolon that only ever ends a line stands between cards.
  const endsCards = given === undefined && lines.every((line) => /^(?:[^;]+; *)?$/.test(line));
  const plain = withPlainNumbers(
    withoutEmphasis(endsCards ? lines.map((line) => line.replace(';', '')) : lines),
  );
  const rest = plain.join('\n');
  const cards = given === ';' || chosen.pairLines ? null : splitCards(rest);
  if (cards && (given ?? cards.separator) === cards.separator) {
    return { ...outlineOf(cards.rows, chosen.hasTop), separator: cards.separator };
  }

  const separator = given ?? detectSeparator(rest);
  const isUnsplit = (chosen.separator ?? NO_SEPARATOR) === NO_SEPARATOR && !rest.startsWith('"');
  const mayPair = chosen.pairLines ?? isUnsplit;
  const paired = mayPair && pairedOutline(splitRows(rest, NO_SEPARATOR), chosen.pairLines, chosen.hasTop);
  if (paired) return { ...paired, separator: NO_SEPARATOR, isPaired: true };

  const rows = splitRows(rest, separator);
  const table = rowsTable(separator === '\t' ? withoutPadding(rows) : rows, separator, {
    ...chosen,
    pairLines: false,
  });
  const doubts = [
    ...table.doubts,
    ...(chosen.pairLines === undefined && table.passed.size < 2 ? doubtsOfPairs(table.body) : []),
    ...(given === undefined ? doubtsOfSeparator(separator, plain) : []),
  ];
  return { ...table, doubts };
}

/** People line up two columns with as many tabs as it takes. Programs write as many on every row. */
function withoutPadding(rows: readonly Row[]): readonly Row[] {
  const pairs = rows.filter((row) => filledCells(row).length > 1);
  const isPadded =
    pairs.every((row) => filledCells(row).length === 2 && row.cells[0]?.trim()) &&
    pairs.some((row) => row.cells.length !== pairs[0]?.cells.length);
  return isPadded
    ? rows.map((row) => (row.cells[0]?.trim() ? { ...row, cells: filledCells(row) } : row))
    : rows;
}

export function sheetTable(rows: readonly Row[], chosen: Partial<Choices>): Table {
  const texts = withPlainNumbers(rows.map(({ text }) => text));
  const plain = rows.map((row, index) => {
    const text = texts[index] ?? '';
    return text === row.text || exportColumns(rows[0]?.cells)
      ? row
      : { ...row, text, cells: text.split('\t') };
  });
  return rowsTable(plain, '\t', chosen);
}

function rowsTable(rows: readonly Row[], separator: string, chosen: Partial<Choices>): Table {
  const exported = exportColumns(rows[0]?.cells);
  if (exported && !chosen.pairLines) {
    // A spreadsheet drops the quotes that say "exactly this".
    const exact = rows.map((row) => ({ ...row, isQuoted: true }));
    return {
      ...outlineOf(exact, chosen.hasTop),
      separator,
      reserved: [...exported.keys()].slice(2),
      exported,
    };
  }
  const mayPair = chosen.pairLines ?? rows.every((row) => filledCells(row).length === 1);
  const paired = mayPair && pairedOutline(rows, chosen.pairLines, chosen.hasTop);
  return paired ? { ...paired, separator, isPaired: true } : { ...outlineOf(rows, chosen.hasTop), separator };
}
