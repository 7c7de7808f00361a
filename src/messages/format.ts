// From a message to words, in any language.
import type compile from 'icu-minify/compile';
import format from 'icu-minify/format';
import type { Argument, Message, Say } from './message.ts';

export type Pattern = ReturnType<typeof compile>;
export type Patterns = Readonly<Record<string, Pattern>>;

/** A folder of messages, compiled for the page: its English, and a loader for each other language. */
export interface Catalogue {
  readonly english: Patterns;
  readonly translations: Readonly<Record<string, () => Promise<{ default: Patterns }>>>;
}

/** Intl's formatters are slow to make, so each is made once. */
function cached<Options, Formatter>(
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

const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
const formatters = {
  getPluralRules: cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
  getNumberFormat: cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getDateTimeFormat: cached<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
} as Parameters<typeof format>[3]['formatters'];

/** Letters are listed with commas alone. Intl would add "and", and Spanish y or Arabic و looks like one more letter. */
const commaIn = (language: string): string =>
  new Intl.Locale(language).maximize().script === 'Arab' ? '، ' : ', ';

// Date is allowed here because parsing does not read the clock.
// oxlint-disable-next-line no-restricted-globals
const parseDay = (day: string): number => Date.parse(day);

/** An argument that picks a case of a `select`, compiled as `[name, 1, cases]`, must reach it unchanged. */
const isChoice = (pattern: Pattern, name: string): boolean =>
  JSON.stringify(pattern).includes(`["${name}",1,`);

/** Each message comes from the first language that has it. `embed` prepares a player's text for a sentence. */
export function createSay(
  languages: readonly string[],
  find: (id: string, language: string) => Pattern | undefined,
  embed: (text: string) => string = (text) => text,
): Say {
  const formatArgument = (value: Argument, language: string): string | number => {
    if (typeof value === 'number') return value;
    if (typeof value === 'string') return embed(value);
    if ('id' in value) return say(value);
    if ('day' in value) {
      return formatters
        .getDateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' })
        .format(parseDay(value.day));
    }
    return 'and' in value
      ? listFormat(language).format(value.and.map(embed))
      : value.map(embed).join(commaIn(language));
  };

  function say(message: Message | null): string {
    if (message === null) return '';
    for (const language of languages) {
      const pattern = find(message.id, language);
      if (pattern === undefined) continue;
      const values: Record<string, string | number> = {};
      for (const [name, value] of Object.entries(message.args ?? {})) {
        values[name] = isChoice(pattern, name) ? (value as string) : formatArgument(value, language);
      }
      return format<string>(pattern, language, values, { formatters }) as string;
    }
    // An unknown id comes from an older release's save, or from a catalogue that has not been loaded.
    return '';
  }
  return say;
}
