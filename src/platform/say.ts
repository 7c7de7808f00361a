// Puts messages into words, in the interface's language. What a translation lacks is said in English.
import { catalogue as gameCatalogue } from 'virtual:messages/game';
import { textDirection } from '../messages/direction.ts';
import { createSay, type Catalogue, type Patterns } from '../messages/format.ts';
import { message, type ArgumentsOf, type MessageId, type Say } from '../messages/message.ts';
import { loadPart } from './loadPart.ts';

type Loaders = ReadonlyMap<string, () => Promise<{ default: Patterns }>>;

/** The catalogues in use, each with its loaders by language. */
const catalogues = new Map([[gameCatalogue, makeLoaders(gameCatalogue)]]);
/** All the messages that have been loaded, by language. */
const loaded = new Map([['en', gameCatalogue.english]]);
let spoken = 'en';
let isMirrored = false;

/** Stands on both sides of a player's words. It is no character, so no text has a use for it. */
export const WORD_MARK = '\ufdd0';

export const markWord = (word: string): string => WORD_MARK + word.replaceAll(WORD_MARK, '') + WORD_MARK;

// Unicode isolates stop a text of the other direction from reordering the sentence around it.
const isolate = (words: string): string =>
  isMirrored || textDirection(words) === 'rtl' ? `\u2068${words}\u2069` : words;

export const say: Say = (said) => sayWith(isolate)(said);

/** For HTML that sets a player's words apart from the sentence. */
export const sayMarked: Say = (said) => sayWith(markWord)(said);

export function text<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string {
  return say(message(id, ...args));
}

/** Adds a feature's messages, in English and the current language. If it rejects, call it again to retry. */
export async function addCatalogue(catalogue: Catalogue): Promise<void> {
  if (!catalogues.has(catalogue)) {
    catalogues.set(catalogue, makeLoaders(catalogue));
    addPatterns('en', catalogue.english);
  }
  await fetchLanguage(spoken);
}

export async function fetchLanguage(language: string): Promise<void> {
  // One at a time, so that the loop also reaches a catalogue that is added while it waits.
  for (const loaders of catalogues.values()) {
    const load = loaders.get(language);
    if (load) addPatterns(language, (await load()).default);
  }
}

function makeLoaders({ translations }: Catalogue): Loaders {
  return new Map(Object.entries(translations).map(([language, load]) => [language, loadPart(load)]));
}

function addPatterns(language: string, patterns: Patterns): void {
  loaded.set(language, { ...loaded.get(language), ...patterns });
}

/** From now on, speaks a language that has been fetched. */
export function speakIn(language: string): void {
  spoken = language;
  isMirrored = /Arab|Hebr/.test(new Intl.Locale(language).maximize().script ?? '');
  Object.assign(document.documentElement, { lang: language, dir: isMirrored ? 'rtl' : 'ltr' });
}

function sayWith(embed: (words: string) => string): Say {
  return createSay([spoken, 'en'], (id, language) => loaded.get(language)?.[id], embed);
}
