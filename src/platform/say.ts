// Puts messages into words, in the interface's language. What a translation lacks is said in English.
import { english, fetchTranslation, type Patterns } from 'virtual:messages';
import { directionOf, type Direction } from '../game/direction.ts';
import { LANGUAGES } from '../game/languages.ts';
import { createSay } from '../messages/format.ts';
import { message, type ArgumentsOf, type MessageId, type Say } from '../messages/message.ts';
import { loadPart } from './loadPart.ts';

const loaders = new Map<string, () => Promise<{ default: Patterns }>>();
const translations = new Map<string, Patterns>();
let current = sayingIn('en');

export const say: Say = (said) => current(said);

export function text<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string {
  return say(message(id, ...args));
}

export async function fetchLanguage(language: string): Promise<void> {
  if (language === 'en') return;
  const loader = loaders.get(language) ?? loadPart(() => fetchTranslation(language));
  loaders.set(language, loader);
  translations.set(language, (await loader()).default);
}

/** From now on, speaks a language that has been fetched. */
export function speakIn(language: string): void {
  current = sayingIn(language);
  Object.assign(document.documentElement, { lang: language, dir: directionIn(language) });
}

export function directionIn(language: string): Direction {
  return directionOf(LANGUAGES[language]?.name ?? '');
}

function sayingIn(language: string): Say {
  const own = translations.get(language);
  const isMirrored = directionIn(language) === 'rtl';
  // A text that may run the other way is kept from disturbing the sentence around it.
  const isolated = (words: string): string =>
    isMirrored || directionOf(words) === 'rtl' ? `\u2068${words}\u2069` : words;
  return createSay(
    [
      { language, find: (id) => own?.[id] },
      { language: 'en', find: (id) => english[id] },
    ],
    isolated,
  );
}
