// Small words that tell how an entry is built.

/** A table of words, written with spaces between them. */
export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const ARTICLES = setOf(`to the a an der die das ein eine el la los las le les un una une uno il lo i gli
  o os as um uma de het een en ett et ο η το`);

/** "To" counts, as it stands before a verb in the same way. */
export const isArticle = (word = ''): boolean => ARTICLES.has(word.toLowerCase());

export const wordsIn = (text: string): string[] => text.split(' ');

export const lastWordOf = (text: string): string => text.slice(text.lastIndexOf(' ') + 1);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

export function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
