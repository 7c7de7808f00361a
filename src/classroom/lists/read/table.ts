// Splits text or a sheet into a table: its separator, its column names and its rows of entries.
import Papa from 'papaparse';
import { MAX_CHARACTERS } from '../../../game/letters/text.ts';
import { Problem } from '../../../messages/message.ts';
import { exportColumns } from '../csv.ts';
import { plainField, readDirectives } from './anki.ts';
import { NO_SEPARATOR, TYPED, type Choices } from './choices.ts';
import { MAX_COLUMNS, MAX_ROWS, TOO_MANY } from './limits.ts';
import { findOutline, pairedOutline, type Outline } from './outline.ts';
import { commonest, countWords, detectScript, withoutEmphasis, withPlainMarkers } from './patterns.ts';
import { filledCells, makeDoubt, type Row } from './row.ts';
import { detectSeparator, separatorDoubts, typedSplitter } from './separators.ts';

export interface Table extends Outline {
  readonly separator: string;
  /** Columns that hold neither words nor clues. */
  readonly reserved?: readonly number[];
  readonly isPaired?: boolean;
  /** The column names, if this is the game's own export. */
  readonly exported?: readonly string[];
}

/** The start of an export, with whichever separator a spreadsheet saved it. */
const EXPORT = /^word,clue\n"|^"?word"?([,;\t])"?clue"?\1"?literal\b/;

/** Room for blank lines and records of several lines. Parsing a million would take seconds. */
const MAX_LINES = MAX_ROWS * 5;

const MAYBE_PHRASES = makeDoubt('list.warning.severalWords', 'list.other.whole', { separator: NO_SEPARATOR });

export function textTable(whole: string, chosen: Partial<Choices>): Table {
  const all = whole.split('\n');
  // A spreadsheet may write a million empty rows under a list.
  const lines = all.slice(0, all.findLastIndex((line) => /[^\s,;]/.test(line)) + 1);
  if (lines.length > MAX_LINES) throw new Problem(TOO_MANY);
  const text = lines.join('\n');

  const exported = EXPORT.exec(text);
  if (exported && !chosen.pairLines) {
    const separator = chosen.separator ?? exported[1] ?? ',';
    return rowsTable(splitRows(text, separator), separator, chosen.hasTop);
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

  // If semicolons only end lines, they separate cards and not columns.
  const endsCards = given === undefined && lines.every((line) => /^(?:[^;]+; *)?$/.test(line));
  const unended = endsCards ? lines.map((line) => line.replace(';', '')) : lines;
  const plain = withPlainMarkers(withoutEmphasis(unended));
  const rest = plain.join('\n');
  const cards = given === ';' || chosen.pairLines ? null : splitCards(rest);
  if (cards && (given ?? cards.separator) === cards.separator) {
    return { ...findOutline(cards.rows, chosen.hasTop), separator: cards.separator };
  }

  const separator = given ?? detectSeparator(rest);
  const isUnsplit = (chosen.separator ?? NO_SEPARATOR) === NO_SEPARATOR && !rest.startsWith('"');
  const mayPair = chosen.pairLines ?? isUnsplit;
  const paired = mayPair && pairedOutline(splitRows(rest, NO_SEPARATOR), chosen.pairLines, chosen.hasTop);
  if (paired) return { ...paired, separator: NO_SEPARATOR, isPaired: true };

  const rows = withoutPadding(splitRows(rest, separator), separator);
  const words = given === undefined && separator === NO_SEPARATOR && splitParagraphs(rows);
  const table = rowsTable(words || rows, separator, chosen.hasTop);
  const doubts = [
    ...table.doubts,
    ...(given === undefined ? separatorDoubts(separator, plain) : []),
    ...(words && rows.every((row) => row.text.length <= MAX_CHARACTERS) ? [MAYBE_PHRASES] : []),
  ];
  return { ...table, doubts, body: withSurplusJoined(table) };
}

/** A row for each word, if the text is mostly long lines of different words with no punctuation. */
function splitParagraphs(rows: readonly Row[]): Row[] | null {
  const split = (text: string): string[] => text.trim().split(/\s+/, MAX_ROWS);
  const isFull = (text = ''): boolean => countWords(text) > 6 && /^\s*\p{L}[^\p{Term}\p{N}]*$/u.test(text);
  const words = rows.flatMap((row, at) => {
    const isIn = isFull(row.text) || (isFull(rows[at - 1]?.text) && /^[\p{Ll}\p{Lo}\s]+$/u.test(row.text));
    return isIn ? split(row.text).map((text) => ({ ...row, text, cells: [text] })) : row;
  });
  const different = new Set(words.map(({ text }) => text)).size;
  return different > Math.max(rows.length * 3 + 7, words.length * 0.9) ? words : null;
}

/** Unquoted commas make a row too long. A piece that is unlike the next column stays in the cell before it. */
function withSurplusJoined({ header, body, separator }: Table): Table['body'] {
  const look = (cell: string): string => cell && `${detectScript(cell)} ${cell.startsWith(' ')}`;
  const regular = body.filter(({ cells }) => !header || cells.length === header.cells.length).slice(0, 50);
  const usual = commonest(regular.map(({ cells }) => cells.map(look).join()))?.split(',') ?? [];
  if (usual.length < 2 || ![',', ';'].includes(separator)) return body;
  return body.map((row) => {
    const cells: string[] = [];
    for (const [at, piece] of row.cells.entries()) {
      const [wanted, before] = [usual[cells.length], at < MAX_COLUMNS && row.cells[at - 1]];
      const isSpare = before && piece.trim() && cells.length + row.cells.length - at > usual.length;
      const isOdd =
        isSpare && wanted && look(piece) !== wanted && detectScript(piece) === detectScript(before);
      const goesOn = isOdd || (isSpare && header && wanted === undefined);
      cells.push(goesOn ? `${cells.pop()}${separator}${piece}` : piece);
    }
    return { ...row, cells };
  });
}

/** Removes the extra tabs that people type to line up two columns. Programs write the same number on every row. */
function withoutPadding(rows: readonly Row[], separator: string): readonly Row[] {
  const pairs = separator === '\t' ? rows.filter((row) => filledCells(row).length > 1) : [];
  const isPadded =
    pairs.every((row) => filledCells(row).length === 2 && row.cells[0]?.trim()) &&
    pairs.some((row) => row.cells.length !== pairs[0]?.cells.length);
  return rows.map((row) => (isPadded && row.cells[0]?.trim() ? { ...row, cells: filledCells(row) } : row));
}

export function sheetTable(rows: readonly Row[], { pairLines, hasTop }: Partial<Choices>): Table {
  if (exportColumns(rows[0]?.cells) && !pairLines) return rowsTable(rows, '\t', hasTop);
  const plain = withPlainMarkers(rows.map(({ text }) => text));
  const marked = rows.map((row, at) => {
    const text = plain[at] ?? '';
    return text === row.text ? row : { ...row, text, cells: text.split('\t') };
  });
  const mayPair = pairLines ?? marked.every((row) => filledCells(row).length === 1);
  const paired = mayPair && pairedOutline(marked, pairLines, hasTop);
  return paired ? { ...paired, separator: '\t', isPaired: true } : rowsTable(marked, '\t', hasTop);
}

function rowsTable(rows: readonly Row[], separator: string, hasTop?: boolean): Table {
  const exported = exportColumns(rows[0]?.cells);
  if (!exported) return { ...findOutline(rows, hasTop), separator };
  // A spreadsheet drops the quotes that say "exactly this".
  const exact = rows.map((row) => ({ ...row, isQuoted: true }));
  return { ...findOutline(exact, hasTop), separator, reserved: [...exported.keys()].slice(2), exported };
}

/** A delimiter that never occurs, so that quotes are parsed but lines are not split. */
const NEVER = '\uffff';

function splitRows(text: string, separator: string): Row[] {
  if (separator !== TYPED) return delimitedRows(text, separator === NO_SEPARATOR ? NEVER : separator);
  const rows = delimitedRows(text, NEVER);
  const split = typedSplitter(rows.map((row) => row.text));
  return rows.map((row) => (row.isQuoted ? row : { ...row, cells: split(row.text) }));
}

/** Quizlet can put a semicolon between cards, as in `cat,a pet;dog,it barks`. Null for any other text. */
function splitCards(text: string): { rows: Row[]; separator: string } | null {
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
    if (cells.some((cell) => cell.trim())) rows.push({ line, text: record.trimEnd(), cells, isQuoted });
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

  // After an unclosed quote each line is parsed alone, so that the quote can't swallow the rest.
  for (const record of text.slice(cursor).split('\n')) {
    const parsed = record.includes('"') && Papa.parse<string[]>(record, { delimiter, newline: '\n' });
    const cells = parsed && parsed.errors.length === 0 ? parsed.data[0] : undefined;
    add(`${record}\n`, cells ?? record.split(delimiter), cells !== undefined && record.startsWith('"'));
  }
  return rows;
}
