// From a message to words, in any language.
import type compile from 'icu-minify/compile';
import format from 'icu-minify/format';
import type { Argument, Message, Say } from './message.ts';

export type Pattern = ReturnType<typeof compile>;

export interface Catalogue {
  readonly language: string;
  find(id: string): Pattern | undefined;
}

/** Intl's formatters are slow to make, so each is made once. */
function once<Options, Formatter>(
  Kind: new (language?: string, options?: Options) => Formatter,
): (language?: string, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (language, options) => {
    const key = JSON.stringify([language, options]);
    const formatter = made.get(key) ?? new Kind(language, options);
    made.set(key, formatter);
    return formatter;
  };
}

const listFormat = once<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
const formatters = {
  getPluralRules: once<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
  getNumberFormat: once<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getDateTimeFormat: once<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
} as Parameters<typeof format>[3]['formatters'];

/** Even Intl's narrowest lists have words in them, and among letters Arabic's و or Spanish's y reads as one more. */
const commaIn = (language: string): string =>
  new Intl.Locale(language).maximize().script === 'Arab' ? '، ' : ', ';

/** Reads no clock. */
// oxlint-disable-next-line no-restricted-globals
const timeOf = (day: string): number => Date.parse(day);

/** An argument that picks a case of a `select`, compiled as `[name, 1, cases]`, must reach it unchanged. */
const isChoice = (pattern: Pattern, name: string): boolean =>
  JSON.stringify(pattern).includes(`["${name}",1,`);

/** Each message comes from the first catalogue that has it. `embed` prepares a player's text for a sentence. */
export function createSay(
  catalogues: readonly Catalogue[],
  embed: (text: string) => string = (text) => text,
): Say {
  const wordsOf = (value: Argument, language: string): string | number => {
    if (typeof value === 'number') return value;
    if (typeof value === 'string') return embed(value);
    if ('id' in value) return say(value);
    if ('day' in value) {
      return formatters
        .getDateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' })
        .format(timeOf(value.day));
    }
    return 'and' in value
      ? listFormat(language).format(value.and.map(embed))
      : value.map(embed).join(commaIn(language));
  };

  function say(message: Message | null): string {
    if (message === null) return '';
    for (const catalogue of catalogues) {
      const pattern = catalogue.find(message.id);
      if (pattern === undefined) continue;
      const values = Object.entries(message.args ?? {}).map(
        ([name, value]) =>
          [name, isChoice(pattern, name) ? (value as string) : wordsOf(value, catalogue.language)] as const,
      );
      return format<string>(pattern, catalogue.language, Object.fromEntries(values), {
        formatters,
      }) as string;
    }
    // English is always there whole, and ids are type-checked, so this one is from an older release's save.
    return '';
  }
  return say;
}
