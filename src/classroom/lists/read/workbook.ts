// Reads a zipped Office file into a sheet's rows or a document's text. It is loaded on demand.
import { message, Problem } from '../../../messages/message.ts';
import { readDocx, type DocumentText } from './archives/docx.ts';
import { readOds } from './archives/ods.ts';
import { isFilled, likeliestTab, openTab, toRows, type Tab } from './archives/sheets.ts';
import { readXlsx } from './archives/xlsx.ts';
import { findRelated, openArchive, unprefixed, type Archive } from './archives/zip.ts';
import { OTHER_SHEET, shortened, skip, type Sheet } from './row.ts';

type Choice = string | number | null;

/** Files made by scripts may have no relation that points to the workbook or document. */
const USUAL_PART = /^(xl\/workbook|word\/document\d*)\.xml$/;

/** `sheet` is a name, or an index into `names`. Without it, the first visible sheet that holds a list. */
export function readWorkbook(bytes: Uint8Array, sheet: Choice = null): Sheet | DocumentText {
  try {
    return readArchive(openArchive(bytes), sheet);
  } catch (error) {
    if (error instanceof Problem) throw error;
    // The names of the first parts survive even when the end is cut off.
    const isWord = new TextDecoder().decode(bytes.subarray(0, 20_000)).includes('word/');
    throw new Problem(message(isWord ? 'list.file.damagedWord' : 'list.file.damaged'));
  }
}

function readArchive(archive: Archive, sheet: Choice): Sheet | DocumentText {
  const names = [...archive.parts.keys()];
  const path = findRelated(archive, '', 'officeDocument') ?? names.find((name) => USUAL_PART.test(name));
  if (path && !path.endsWith('.bin')) {
    const root = archive.parse(archive.text(path));
    if (unprefixed(root.name) === 'document') return readDocx(archive, path, root);
    if (unprefixed(root.name) === 'workbook') return readSheet(readXlsx(archive, path, root), sheet);
  }
  const has = (start: string): boolean => names.some((name) => name.startsWith(start));
  if (has('word/')) throw new Problem(message('list.file.word'));
  if (has('collection.anki')) throw new Problem(message('list.file.ankiDeck'));
  const tabs = readOds(archive);
  if (tabs.length === 0) throw new Problem(message('list.file.otherArchive'));
  return readSheet(tabs, sheet);
}

function readSheet(tabs: readonly Tab[], choice: Choice): Sheet {
  if (tabs.length === 0) throw new Error('A workbook has at least one sheet');
  const filled = tabs.filter(isFilled);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const offered = visible.length > 0 ? visible : filled;
  const tab = choice === null ? likeliestTab(offered) : chosenTab(offered, choice);
  if (!tab) return { rows: [], otherSheets: [], names: [] };
  const lines = openTab(tab);
  if (lines instanceof Problem) throw lines;
  const { name } = tab;
  const { rows, warnings } = toRows(lines);
  if (choice === null && offered.length > 1) {
    warnings.unshift(message('list.sheet.guessed', { name: shortened(name) }));
  }
  const reason = message('list.skipped.otherSheet');
  return {
    rows,
    otherSheets: filled
      .filter((other) => other !== tab)
      .map((other) => skip({ line: OTHER_SHEET, text: other.name }, reason)),
    names: offered.map((other) => other.name),
    name,
    warnings,
  };
}

function chosenTab(tabs: readonly Tab[], choice: string | number): Tab {
  const tab = typeof choice === 'number' ? tabs[choice] : tabs.find(({ name }) => name === choice);
  if (!tab) throw new Problem(message('list.sheet.unknown', { name: shortened(String(choice)) }));
  return tab;
}
