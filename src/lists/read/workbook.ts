// From any zip to a sheet's rows, or to a Word document's text.
import { message, Problem } from '../../messages/message.ts';
import { readDocx } from './archives/docx.ts';
import { readOds } from './archives/ods.ts';
import { likeliestTab, type Tab } from './archives/tab.ts';
import { readXlsx } from './archives/xlsx.ts';
import { unpack, type Files } from './archives/zip.ts';
import { MAX_BYTES, MAX_ROWS, TOO_LARGE, TOO_MANY } from './limits.ts';
import { OTHER_SHEET, shortened, skip, type Row, type Sheet } from './row.ts';

/** Rows are filled out to the farthest column, however empty. */
const MAX_AREA = 5_000_000;

/** `sheet` is a name, or an index into `names`. Without it, the first visible sheet that holds a list. */
export async function readWorkbook(
  bytes: Uint8Array,
  sheet: string | number | null = null,
): Promise<Sheet | string> {
  let damaged = message('list.file.damaged');
  try {
    const files = unpack(bytes);
    const document = [...files.keys()].find((path) => /^word\/document\d*\.xml$/.test(path));
    if (!document) return sheetOf(tabsOf(files), sheet);
    damaged = message('list.file.damagedWord');
    return readDocx(files, document);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(damaged);
  }
}

function tabsOf(files: Files): Tab[] {
  const has = (start: string): boolean => [...files.keys()].some((name) => name.startsWith(start));
  if (has('xl/') && !has('xl/workbook.bin')) return readXlsx(files);
  if (has('word/')) throw new Problem(message('list.file.word'));
  if (has('collection.anki')) throw new Problem(message('list.file.ankiDeck'));
  const tabs = files.has('content.xml') ? readOds(files) : [];
  if (tabs.length === 0) throw new Problem(message('list.file.otherArchive'));
  return tabs;
}

function sheetOf(tabs: readonly Tab[], choice: string | number | null): Sheet {
  const filled = tabs.filter(({ lines }) => lines.length > 0);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const offered = visible.length > 0 ? visible : filled;
  const tab = choice === null ? likeliestTab(offered) : chosenTab(offered, choice);
  if (!tab) return { rows: [], otherSheets: [], names: [] };
  const { name } = tab;
  const reason = message('list.skipped.otherSheet');
  return {
    rows: rowsOf(tab),
    otherSheets: filled
      .filter((other) => other !== tab)
      .map((other) => skip({ line: OTHER_SHEET, text: other.name }, reason)),
    names: offered.map((other) => other.name),
    name,
    ...(choice === null &&
      offered.length > 1 && { warnings: [message('list.sheet.guessed', { name: shortened(name) })] }),
  };
}

function chosenTab(tabs: readonly Tab[], choice: string | number): Tab {
  const tab = typeof choice === 'number' ? tabs[choice] : tabs.find(({ name }) => name === choice);
  if (!tab) throw new Problem(message('list.sheet.unknown', { name: shortened(String(choice)) }));
  return tab;
}

function rowsOf({ lines }: Tab): Row[] {
  if (lines.length > MAX_ROWS) throw new Problem(TOO_MANY);
  const all = lines.flatMap(({ cells }) => cells);
  // Many cells can share one long text.
  if (all.reduce((sum, { text }) => sum + text.length, 0) > MAX_BYTES) throw new Problem(TOO_LARGE);
  const width = all.reduce((widest, { column }) => Math.max(widest, column + 1), 1);
  if (width * Math.max(lines.length, lines.at(-1)?.line ?? 0) > MAX_AREA) {
    throw new Problem(message('list.file.farCells'));
  }
  return lines.map(({ line, cells: filled }) => {
    const cells = Array<string>(width).fill('');
    for (const { column, text } of filled) cells[column] = text;
    return { line, text: cells.join('\t').trim(), cells, isQuoted: false };
  });
}
