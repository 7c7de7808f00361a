// The names that people give to columns.
import { filledCells, type Row } from './row.ts';

const oneOf = (names: string): RegExp => new RegExp(`^(${names.replaceAll(' ', '|')})$`.replaceAll('_', ' '));

const WORD_NAMES = oneOf(
  'words? terms? phrases? secrets? answers? front vocab vocabulary spellings? spelling_words? wort worter begriff vokabeln? mots? termes? palabras? termino parola palavra woord ord sana słowo slovo kelime слово λεξη מילה كلمة',
);
const CLUE_NAMES = oneOf(
  'clues? hints? definitions? meanings? descriptions? translations? questions? back hinweis bedeutung ubersetzung indices? traduction pistas? definicion significado traduccion indizio definizione dica betekenis ledtrad vihje подсказка перевод підказка רמז تلميح',
);
const LANGUAGE_NAMES = oneOf(
  'english french german spanish italian dutch portuguese polish russian latin deutsch englisch franzosisch francais anglais allemand espanol ingles italiano en de fr es',
);
const OTHER_NAMES = oneOf(
  '# id no nr number lesson lektion lecon leccion unit week chapter level category topic tags? notes? examples? date type',
);

export type ColumnKind = 'word' | 'clue' | 'language' | 'other';

export function kindOfColumn(cell: string): ColumnKind | null {
  if (cell.length > 40) return null;
  const name = cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|\(.*\)|[.:*]/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
  if (WORD_NAMES.test(name)) return 'word';
  if (CLUE_NAMES.test(name)) return 'clue';
  if (LANGUAGE_NAMES.test(name)) return 'language';
  return OTHER_NAMES.test(name) ? 'other' : null;
}

/** `word, a unit of language` is an entry: it takes two known names to make a header, or one alone. */
export function isHeader(row: Row): boolean {
  const kinds = filledCells(row).slice(0, 50).map(kindOfColumn);
  if (kinds.length === 1) return kinds[0] === 'word';
  const known = kinds.filter((kind) => kind !== null);
  return known.length >= 2 && known.some((kind) => kind !== 'other');
}
