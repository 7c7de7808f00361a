// Helpers for the words of an entry: articles, and endings such as the `ve` of `actif, ve`.

/** A table of words, written with spaces between them. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const ARTICLES = wordSet(`to the a an der die das ein eine el la los las le les un una une uno il lo i gli
  o os as um uma de het een en ett et ο η το`);

/** English "to" counts too, since it stands before a verb as an article does before a noun. */
export const isArticle = (word = ''): boolean => ARTICLES.has(word.toLowerCase());

export const splitWords = (text: string): string[] => text.split(' ');

export const lastWord = (text: string): string => text.slice(text.lastIndexOf(' ') + 1);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

export function commonPrefixLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Letters that two spellings of one word may exchange, in the order in which they are replaced. */
const SAME_SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/[ -]|(?:ou|i)gh|[aeo]w/g, ''],
  [/ph|augh/g, 'f'],
  [/gh|j/g, 'g'],
  [/sc/g, 'sk'],
  [/z|c(?=[eiy])/g, 's'],
  [/[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/(.)\1/g, '$1'],
  [/[aeiouyаеиіоуыэюяαεηιουω]/g, ''],
];

const toConsonants = (text: string): string =>
  SAME_SOUNDS.reduce((rest, [letters, sound]) => rest.replace(letters, sound), unaccented(text));

/** Whether two different texts have the same consonants by sound: `plough` and `plow`. One alone proves nothing. */
export function soundAlike(one: string, other: string): boolean {
  const [first, second] = [one.toLowerCase(), other.toLowerCase()];
  const consonants = toConsonants(first);
  return first !== second && /\p{L}{2}/u.test(consonants) && consonants === toConsonants(second);
}

const parseChanges = (table: string): string[][] => [...wordSet(table)].map((change) => change.split('>'));

/** How the end of a word may change. The first that fits wins, so plain additions come last. */
const CHANGES = parseChanges(`o>a o>as o>e o>i a>o e>a os>as es>as ão>ã tor>triz tore>trice
  f>ve x>se x>ce eur>euse eur>rice er>ère et>ète eau>elle eux>eille c>che c>que g>gue n>nne l>lle t>tte s>sse
  y>a y>e i>a ý>á ý>é ый>ая ый>ое ий>ая ий>яя ой>ая ий>а ός>ή ός>ό ος>η ος>α ος>ο
  er>erin ם>מה ן>נה >ה >ית >ת >ة >a >as >e >es >s`);
const GERMAN_NOUN_CHANGES = [...parseChanges('e>in e>innen e>en e>er >in >innen'), ...CHANGES];
/** The first five take an umlaut that `/in` doesn't show. After a Turkish verb, `-e` is its object's case. */
const IRREGULAR = /(?:arzt|koch|bauer|anwalt|franzose|m[ae]k)$/i;
/** `Lampe (e)` gives its article, not an ending. */
const DOUBLED_VOWEL = /(?:aa|ee)s?$/;

/** Whether a text can only be an ending: `-n`, `¨-er`, `"e`. */
export const isMarkedEnding = (text: string): boolean =>
  /^(?:[-–~¨]|\u0308|[äöüÄÖÜ]-|["=]-?[a-z]{0,3}$)/.test(text);

/** Whether a text is an ending for this word, and not a word of its own. */
export function isEnding(word: string, text: string): boolean {
  if (isMarkedEnding(text)) return true;
  if (isArticle(word) && isArticle(text)) return false;
  const isShort = word === 'un' || word.length > Math.max(2, text.length);
  return isShort && inflect(word, text) !== undefined;
}

/** The word with that ending, or as it was if its spelling is uncertain. */
export function withEnding(word: string, ending: string): string {
  if (IRREGULAR.test(word)) return word;
  // Spanish drops the accent: inglés, inglesa.
  return inflect(word, ending.replace(/^[-–~]/, ''))?.replace(/[áéêíó](?=[ns]a$)/, unaccented) ?? word;
}

/** The form of the word that has this ending, if a known change gives one. The ending must cover all that changes. */
export function inflect(word: string, ending: string): string | undefined {
  for (const [from = '', to = ''] of isCapitalised(word) ? GERMAN_NOUN_CHANGES : CHANGES) {
    if (!word.endsWith(from)) continue;
    const form = word.slice(0, word.length - from.length) + to;
    const isShown = form.endsWith(ending) && ending.length >= to.length - commonPrefixLength(from, to);
    if (isShown && !DOUBLED_VOWEL.test(form)) return form;
  }
  return undefined;
}
