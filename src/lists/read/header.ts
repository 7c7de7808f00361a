// Tells column names from entries, by what they say and by how they differ from the rows below.
import { filledCells, type Row } from './row.ts';
import { shareOf } from './markers.ts';

const oneOf = (names: string): RegExp => new RegExp(`^(${names.replaceAll(' ', '|')})$`);

const WORD_NAMES = oneOf(
  'words? terms? phrases? secrets? answers? front vocab vocabulary spellings? wort worter begriff vokabeln? mots? termes? palabras? termino parola palavra woord ord sana słowo slovo kelime слово λεξη מילה كلمة',
);
const CLUE_NAMES = oneOf(
  'clues? hints? definitions? meanings? descriptions? explanations? erklarung translations? questions? back hinweis bedeutung ubersetzung indices? traduction pistas? definicion significado traduccion indizio definizione dica betekenis ledtrad vihje подсказка перевод підказка רמז تلميح',
);
const LANGUAGE_NAMES = oneOf(
  'english french german spanish italian dutch portuguese polish russian latin deutsch englisch franzosisch francais anglais allemand espanol ingles italiano en de fr es',
);
const OTHER_NAMES = oneOf(
  '# id no nr number lesson lektion lecon leccion unit week chapter level group category topic gender tags? notes? examples? date type',
);

export type ColumnKind = 'word' | 'clue' | 'language' | 'other';

/** In a name of several words, `English meaning` is a clue and `Word type` is neither. */
const KINDS = [
  ['other', OTHER_NAMES],
  ['clue', CLUE_NAMES],
  ['word', WORD_NAMES],
  ['language', LANGUAGE_NAMES],
] as const;

/** Alone on a line, these are likelier to be on a spelling list than above it. */
const EVERYDAY = /^(term|phrase|secret|answer|front|spelling)s?$/i;

export function kindOfColumn(cell: string): ColumnKind | null {
  if (cell.length > 40) return null;
  const words = cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|\(.*\)|[.:*]/gu, '')
    .trim()
    .split(/[\s_/]+/);
  // Short names such as `en` and `no` are also words of phrases.
  const telling = words.length === 1 ? words : words.filter((word) => word.length > 2 && words.length <= 3);
  return KINDS.find(([, names]) => telling.some((word) => names.test(word)))?.[0] ?? null;
}

/** `likely` is taken for column names and `possible` for an entry, and both deserve a warning. */
export type Odds = 'sure' | 'likely' | 'possible' | null;

export function oddsOfHeader(row: Row, below: readonly Row[]): Odds {
  const names = filledCells(row).slice(0, 50);
  const kinds = names.map(kindOfColumn).filter((kind) => kind !== null);
  const differences = row.cells.slice(0, 50).reduce((sum, name, index) => {
    const cells = below.map(({ cells: all }) => all[index]?.trim() ?? '').filter(Boolean);
    return sum + differenceOf(name.trim(), cells);
  }, 0);

  if (names.length === 1) {
    const [name = '', next = ''] = [names[0]?.trim(), below[0]?.text];
    if (kinds[0] !== 'word' || (name.includes(' ') && differences === 0)) return null;
    if (differences > 0 || (isCapitalised(name) && !isCapitalised(next))) return 'sure';
    return EVERYDAY.test(name) || next.startsWith(name.slice(0, 2)) ? null : 'likely';
  }
  // `word, Wort` is a translation, and `word, a unit of language` a definition.
  const isTranslation =
    names.length === 2 && kinds[0] === kinds[1] && kinds[0] !== 'language' && !/\S \S/.test(names.join());
  if (kinds.length >= 2 && kinds.some((kind) => kind !== 'other') && !isTranslation) return 'sure';
  const isTitled = names.every(isCapitalised);
  if (differences > 0 && differences + kinds.length >= 2) {
    return kinds.length > 0 && isTitled ? 'sure' : 'likely';
  }
  return isTitled && (kinds.length > 0 || differences > 0) ? 'possible' : null;
}

export function isCapitalised(text: string): boolean {
  return /^\s*\p{Lu}/u.test(text);
}

/** How much a cell stands out from the column under it. */
function differenceOf(name: string, cells: readonly string[]): number {
  if (name === '' || cells.length < 2 || cells.includes(name)) return 0;
  if (!/\d/.test(name) && cells.every((cell) => /\d/.test(cell))) return 2;
  const allRepeat =
    cells.length > 3 && shareOf(cells, (cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell)) > 0.9;
  const isTerse = cells.length > 2 && !name.includes(' ') && cells.every((cell) => / .+ /.test(cell));
  const isShouted = /^\p{Lu}{3,}$/u.test(name) && cells.every((cell) => /\p{Ll}/u.test(cell));
  return (
    Number(isTerse || (allRepeat && !/\d/.test(name))) +
    Number(isShouted || (isCapitalised(name) && !cells.some(isCapitalised)))
  );
}
