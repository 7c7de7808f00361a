// Tells column names from entries, by what they say and by how they differ from the rows below.
import {
  hasDigit,
  isCapitalised,
  isInOtherScript,
  isLowerCase,
  isShouted,
  shareOf,
  stemOf,
  wordsIn,
} from './looks.ts';
import { nameIn } from './names.ts';
import { filledCells, type Row } from './row.ts';

/** Evidence is counted in points. `POSSIBLE` stays an entry and `LIKELY` does not, and both deserve a warning. */
export const [POSSIBLE, LIKELY, SURE] = [1, 2, 3];

const MOST_COMPARED = 50;

/** Alone on a line, these are likelier to be on a spelling list than above it. */
const EVERYDAY = /^(term|phrase|secret|answer|front|spelling)s?$/i;

export function evidenceOfHeader(row: Row, below: readonly Row[]): number {
  const cells = filledCells(row)
    .slice(0, MOST_COMPARED)
    .map((cell) => cell.trim());
  const names = cells.flatMap((cell) => nameIn(cell) ?? []);
  const columns = row.cells.slice(0, MOST_COMPARED).map((name, index) => ({
    name: name.trim(),
    under: below.map((other) => other.cells[index]?.trim().slice(0, 200) ?? '').filter(Boolean),
  }));
  const difference = columns.reduce((sum, { name, under }) => sum + differenceOf(name, under), 0);

  const [first = ''] = cells;
  if (cells.length === 1) {
    const next = below[0]?.text ?? '';
    if (names[0]?.kind !== 'word' || (first.includes(' ') && difference === 0)) return 0;
    if (difference > 0 || (isCapitalised(first) && !isCapitalised(next))) return SURE;
    return EVERYDAY.test(first) || next.startsWith(first.slice(0, 2)) ? 0 : LIKELY;
  }
  if (isSeries(row)) return SURE;
  // `Unit 1` above `Unit 2`, or `to be` above `to go`, is one of the values.
  const isValue = ({ name, under }: (typeof columns)[number]): boolean =>
    (hasDigit(name) && shareOf(under, hasDigit) > 0.9) ||
    (wordsIn(name) > 1 &&
      shareOf(under, (cell) => cell !== name && cell.startsWith(name.replace(/ .*/s, ' '))) > 0.5);
  if (columns.some(isValue)) return 0;
  // `word, Wort` and `German, Deutsch` are translations.
  if (new Set(names.map(({ meaning }) => meaning)).size > 1 || names.length > 2) return SURE;
  // Names are short: `word, a unit of language` is a definition.
  if (cells.some((cell) => wordsIn(cell) > 3) && names.length < 2) return Math.min(difference, POSSIBLE);
  const isTitled = cells.every(isCapitalised);
  if (difference === 0) return Number(names.length > 0 && (isTitled || names[0]?.kind !== 'other'));
  if (names.length > 0) return isTitled || difference > 1 ? SURE : LIKELY;
  if (difference === 1) return Number(isTitled);
  // Names are written alike, unlike `Haus, house`.
  return cells.some(isCapitalised) && cells.some(isLowerCase) ? POSSIBLE : LIKELY;
}

/** `Week 1, Week 2, Week 3`: each column is a list of its own. */
export function isSeries(row: Row): boolean {
  const stems = filledCells(row).slice(0, MOST_COMPARED).map(stemOf);
  return stems.length > 1 && stems.every((stem) => stem && stem === stems[0]) && / /.test(row.text);
}

/** How much a cell stands out from the column under it. */
function differenceOf(name: string, cells: readonly string[]): number {
  if (name === '' || cells.length < 2 || cells.includes(name)) return 0;
  const lacks = (look: (text: string) => boolean): boolean => !look(name) && shareOf(cells, look) > 0.9;
  const isOnly = (look: (text: string) => boolean): boolean => look(name) && shareOf(cells, look) < 0.1;
  if (lacks(hasDigit) || isInOtherScript(name, cells)) return 2;

  const isMany = cells.length > 3;
  const ending = cells[0]?.slice(-2) ?? '';
  const allRepeat = isMany && shareOf(cells, (cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell)) > 0.9;
  const isTerse =
    wordsIn(name) === 1 && cells.length > 2 && lacks((text) => wordsIn(text) > (isMany ? 1 : 2));
  // Verbs of one language end alike.
  const endsOtherwise =
    isMany && !allRepeat && name.at(-1) !== ending.at(-1) && cells.every((cell) => cell.endsWith(ending));
  // It is in another language, and longer than the words.
  const isForeign =
    isMany && isOnly((text) => /[^ -~]/.test(text)) && cells.every((cell) => cell.length * 1.5 < name.length);
  return (
    (isForeign || (endsOtherwise && /^\p{Ll}+$/u.test(ending))
      ? 2
      : Number(isTerse || (allRepeat && !hasDigit(name)))) +
    Number([isCapitalised, isShouted, (text: string) => text.includes('_')].some(isOnly))
  );
}
