import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { concatenated, pushInSips } from '../links/inflate.ts';
import { message, Problem } from '../messages/message.ts';
import { MAX_BYTES, MAX_ROWS, TOO_LARGE, TOO_MANY } from './limits.ts';
import { OTHER_SHEET, skip, type Row, type Sheet } from './row.ts';

const DAMAGED = message('list.file.damaged');

/** The reader fills the whole rectangle up to the farthest cell, however empty. */
const MAX_AREA = 5_000_000;

/** A sheet with fewer rows may be only a cover note. */
const FEWEST_ROWS = 3;

/** The first sheet that holds a list. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet> {
  const files = unpack(bytes);
  refuseOtherArchives(Object.keys(files));
  for (const [name, content] of Object.entries(files)) {
    if (name.includes('worksheets/') && areaOf(strFromU8(content)) > MAX_AREA) {
      throw new Problem(message('list.file.farCells'));
    }
  }
  // Packed again without compression, so that the reader meets only what was measured here.
  const measured = new Blob([zipSync(files, { level: 0, mtime: '2000-01-01' })]);
  const sheets = await readXlsxFile(measured).catch(() => Promise.reject(new Problem(DAMAGED)));
  const filled = sheets.filter(({ data }) => data.length > 0);
  const first =
    filled.find(({ data }) => data.filter((row) => row.some(Boolean)).length >= FEWEST_ROWS) ?? filled[0];
  const others = filled.filter((sheet) => sheet !== first);

  const rows = (first?.data ?? []).flatMap((values, index): Row[] => {
    const cells = values.map(cellText);
    return cells.some(Boolean)
      ? [{ line: index + 1, text: cells.join('\t').trim(), cells, isQuoted: false }]
      : [];
  });
  if (rows.length > MAX_ROWS) throw new Problem(TOO_MANY);
  const reason = message('list.skipped.otherSheet');
  return {
    rows,
    otherSheets: others.map(({ sheet }) => skip({ line: OTHER_SHEET, text: sheet }, reason)),
  };
}

/** Counts the bytes as they come out, because an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
    };
    if (/\.(xml|rels)$/.test(file.name)) file.start();
  });
  archive.register(UnzipInflate);
  try {
    pushInSips(archive, bytes, () => unpacked <= MAX_BYTES);
  } catch {
    throw new Problem(DAMAGED);
  }
  if (unpacked > MAX_BYTES) throw new Problem(TOO_LARGE);
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, concatenated(chunks)]));
}

function refuseOtherArchives(names: readonly string[]): void {
  const has = (start: string): boolean => names.some((name) => name.startsWith(start));
  if (has('xl/')) return;
  if (has('word/')) throw new Problem(message('list.file.word'));
  if (has('collection.anki')) throw new Problem(message('list.file.ankiDeck'));
  throw new Problem(message('list.file.otherArchive'));
}

function areaOf(sheetXml: string): number {
  let [width, height] = [1, 1];
  for (const [, letters = '', digits] of sheetXml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(digits))];
  }
  return width * height;
}

function cellText(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
    return String(value);
  }
  // All that is left is an empty cell, or a date, whose JSON starts with its day.
  return /\d{4}-\d\d-\d\d/.exec(JSON.stringify(value ?? null))?.[0] ?? '';
}
