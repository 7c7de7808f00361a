// What a column's name says about it.

export type ColumnKind = 'word' | 'clue' | 'language' | 'other';

/** "Word", "Words", "Clue" and "Clues" in each catalogue. A test holds them to it. */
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
  'ar cs da de el en es fi fr he it nb nl pl pt ru sv tr uk bg ca cy fa ga hi hr hu id ja ko la no ro sk sr th vi zh'.split(
    ' ',
  );

export interface Name {
  readonly kind: ColumnKind;
  /** The same for a name and its translation. */
  readonly meaning: string;
}

let known: ReadonlyMap<string, Name> | undefined;

function knownNames(): Map<string, Name> {
  const names = new Map<string, Name>();
  for (const locale of CODES) {
    const languages = new Intl.DisplayNames(locale, { type: 'language' });
    for (const code of CODES) {
      names.set(folded(languages.of(code) ?? code), { kind: 'language', meaning: code });
    }
  }
  for (const code of ['en', 'de', 'fr', 'es']) names.set(code, { kind: 'language', meaning: code });
  for (const [kind, words] of NAMES) {
    for (const word of words.split(' ')) names.set(folded(word), { kind, meaning: kind });
  }
  return names;
}

function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|\(.*\)|[.:*]/gu, '')
    .trim();
}

export function nameIn(cell: string): Name | undefined {
  if (cell.length > 40) return undefined;
  const names = (known ??= knownNames());
  const words = folded(cell).split(/[\s_/]+/);
  // Short names such as `en` and `no` are also words of phrases.
  const telling = words.length === 1 ? words : words.filter((word) => word.length > 2 && words.length <= 3);
  const found = [words.join(' '), ...telling].flatMap(
    (word) => names.get(word) ?? (word.length > 3 ? names.get(word.replace(/s$/, '')) : undefined) ?? [],
  );
  return NAMES.flatMap(([kind]) => found.filter((name) => name.kind === kind))[0] ?? found[0];
}
