// Recognises a row of column names, by what they say and by how they differ from the rows below.
import {
  countWords,
  fraction,
  hasDigit,
  isAllCapitals,
  isCapitalised,
  isInOtherScript,
  isLowerCase,
  labelStem,
} from './patterns.ts';
import { filledCells, type Row } from './row.ts';

/** Scores for "this row is no entry". A `POSSIBLE` row is kept and a `LIKELY` one is skipped, both with a warning. */
export const [POSSIBLE, LIKELY, SURE] = [1, 2, 3];

const MAX_COMPARED = 50;

/** Alone on a line, these are more often words of a spelling list than its header. */
const EVERYDAY = /^(term|phrase|secret|answer|front|spelling)s?$/i;

export function scoreHeader(row: Row, below: readonly Row[]): number {
  const cells = filledCells(row).slice(0, MAX_COMPARED);
  const names = cells.flatMap((cell) => lookUpColumnName(cell.trim()) ?? []);
  const columns = row.cells.slice(0, MAX_COMPARED).map((name, index) => ({
    name: name.trim(),
    under: below.map((other) => other.cells[index]?.trim().slice(0, 200) ?? '').filter(Boolean),
  }));
  const difference = columns.reduce((sum, { name, under }) => sum + scoreDifference(name, under), 0);

  if (cells.length === 1) {
    const [first, next] = [cells.join().trim(), below[0]?.text ?? ''];
    if (names[0]?.kind !== 'word' || (first.includes(' ') && difference === 0)) return 0;
    if (difference > 0 || (isCapitalised(first) && !isCapitalised(next))) return SURE;
    return EVERYDAY.test(first) || next.startsWith(first.slice(0, 2)) ? 0 : LIKELY;
  }
  if (isSeries(row)) return SURE;
  // `Unit 1` above `Unit 2`, or `to be` above `to go`, is one of the values.
  const isValue = ({ name, under }: (typeof columns)[number]): boolean =>
    (hasDigit(name) && fraction(under, hasDigit) > 0.9) ||
    (countWords(name) > 1 &&
      fraction(under, (cell) => cell !== name && cell.startsWith(name.replace(/ .*/s, ' '))) > 0.5);
  if (columns.some(isValue)) return 0;
  // `word, Wort` and `German, Deutsch` are translations.
  if (new Set(names.map(({ meaning }) => meaning)).size > 1 || names.length > 2) return SURE;
  // Names are short: `word, a unit of language` is a definition.
  if (cells.some((cell) => countWords(cell) > 3) && names.length < 2) return Math.min(difference, POSSIBLE);
  const isTitled = cells.every(isCapitalised);
  if (difference === 0) return Number(names.length > 0 && (isTitled || names[0]?.kind !== 'other'));
  if (names.length > 0) return isTitled || difference > 1 ? SURE : LIKELY;
  if (difference === 1) return Number(isTitled);
  // Column names share their capitalisation, unlike `Haus, house`.
  return cells.some(isCapitalised) && cells.some(isLowerCase) ? POSSIBLE : LIKELY;
}

/** `Week 1, Week 2, Week 3`: each column is a list of its own. */
export function isSeries(row: Row): boolean {
  const stems = filledCells(row).slice(0, MAX_COMPARED).map(labelStem);
  return stems.length > 1 && stems.every((stem) => stem && stem === stems[0]) && / /.test(row.text);
}

/** How much a cell stands out from the column under it. */
function scoreDifference(name: string, cells: readonly string[]): number {
  if (name === '' || cells.length < 2 || cells.includes(name)) return 0;
  const lacks = (look: (text: string) => boolean): boolean => !look(name) && fraction(cells, look) > 0.9;
  const isOnly = (look: (text: string) => boolean): boolean => look(name) && fraction(cells, look) < 0.1;
  if (lacks(hasDigit) || isInOtherScript(name, cells)) return 2;

  const isMany = cells.length > 3;
  const ending = cells[0]?.slice(-2) ?? '';
  const allRepeat =
    isMany && fraction(cells, (cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell)) > 0.9;
  const isTerse =
    countWords(name) === 1 && cells.length > 2 && lacks((text) => countWords(text) > (isMany ? 1 : 2));
  // Verbs of one language end alike.
  const endsOtherwise =
    isMany && !allRepeat && name.at(-1) !== ending.at(-1) && cells.every((cell) => cell.endsWith(ending));
  // It is in another language, and longer than the words.
  const isForeign =
    isMany && isOnly((text) => /[^ -~]/.test(text)) && cells.every((cell) => cell.length * 1.5 < name.length);
  const isStyled = [isCapitalised, isAllCapitals, (text: string) => text.includes('_')].some(isOnly);
  if (isForeign || (endsOtherwise && /^\p{Ll}+$/u.test(ending))) return 2 + Number(isStyled);
  return Number(isTerse || (allRepeat && !hasDigit(name))) + Number(isStyled);
}

export type ColumnKind = 'word' | 'clue' | 'language' | 'other';

/** "Word", "Words", "Clue" and "Clues" in each catalogue. A test checks that none is missing. */
const CATALOGUE_WORDS =
  'الكلمة الكلمات slovo slova ord wort wörter λέξη λέξεις word words palabra palabras sana sanat mot mots מילה מילים parola parole woord woorden słowo słowa palavra palavras слово слова kelime kelimeler';
const CATALOGUE_CLUES =
  'التلميح التلميحات indicie ledetråd ledetråde ledetråder hinweis hinweise στοιχείο στοιχεία clue clues pista pistas vihje vihjeet indice indices רמז רמזים indizio indizi aanwijzing aanwijzingen opis opisy dica dicas намёк намёки ledtråd ledtrådar ipucu ipuçları підказка підказки';

/** In a name of several words the earliest kind wins: `English meaning` is a clue, and `Word type` is neither. */
const NAMES: readonly (readonly [ColumnKind, string])[] = [
  [
    'other',
    '# id no nr number lesson lektion leçon lección unit week chapter level group category topic gender tag note example date type',
  ],
  [
    'clue',
    `${CATALOGUE_CLUES} hint definition meaning description explanation translation question back erklärung bedeutung übersetzung traduction definición significado traducción definizione betekenis подсказка перевод تلميح`,
  ],
  [
    'word',
    `${CATALOGUE_WORDS} term phrase secret answer front vocab vocabulary spelling begriff vokabel vokabeln terme término كلمة`,
  ],
];

/** The interface's languages, and others that are widely taught. */
const CODES =
  'ar cs da de el en es fi fr he it nb nl pl pt ru sv tr uk bg ca cy fa ga hi hr hu id ja ko la no ro sk sr th vi zh';

interface ColumnName {
  readonly kind: ColumnKind;
  /** The same for a name and its translation. */
  readonly meaning: string;
}

let nameCache: ReadonlyMap<string, ColumnName> | undefined;

function knownNames(): Map<string, ColumnName> {
  const names = new Map<string, ColumnName>();
  for (const locale of CODES.split(' ')) {
    const languages = new Intl.DisplayNames(locale, { type: 'language' });
    for (const code of CODES.split(' ')) {
      names.set(foldName(languages.of(code) ?? code), { kind: 'language', meaning: code });
    }
  }
  for (const code of ['en', 'de', 'fr', 'es']) names.set(code, { kind: 'language', meaning: code });
  for (const [kind, words] of NAMES) {
    for (const word of words.split(' ')) names.set(foldName(word), { kind, meaning: kind });
  }
  return names;
}

function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|\(.*\)|[.:*]/gu, '')
    .trim();
}

export function lookUpColumnName(cell: string): ColumnName | undefined {
  if (cell.length > 40) return undefined;
  const names = (nameCache ??= knownNames());
  const words = foldName(cell).split(/[\s_/]+/);
  // Short names such as `en` and `no` are also words of phrases.
  const telling = words.length === 1 ? words : words.filter((word) => word.length > 2 && words.length <= 3);
  const found = [words.join(' '), ...telling].flatMap(
    (word) => names.get(word) ?? (word.length > 3 ? names.get(word.replace(/s$/, '')) : undefined) ?? [],
  );
  return NAMES.flatMap(([kind]) => found.filter((name) => name.kind === kind))[0] ?? found[0];
}
