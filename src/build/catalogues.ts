// Reads the catalogues, and checks each translation against the English.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES } from '../game/languages.ts';

export type Texts = ReadonlyMap<string, string>;

export const TRANSLATED = Object.keys(LANGUAGES).filter((code) => code !== 'en');

/** Arguments that are always numbers, so that a language may need a plural where English has none. */
const COUNTS =
  /^(count|limit|length|correct|position|rounds?|number|won|played|teams|fewest|most|pages?|hard|pupils|megabytes)$/;

export function pathOf(language: string): string {
  return fileURLToPath(new URL(`../messages/${language}.json`, import.meta.url));
}

/** Without the notes for translators. A language with no file yet has no texts. */
export function textsOf(language: string): Texts {
  const file = existsSync(pathOf(language)) ? readFileSync(pathOf(language), 'utf8') : '{}';
  return new Map(
    Object.entries(JSON.parse(file) as Record<string, string>).filter(([id]) => !id.startsWith('@')),
  );
}

export function missingFrom(texts: Texts, english: Texts): string[] {
  return [...english.keys()].filter((id) => !texts.has(id));
}

/** What would go wrong if these texts were used, each as "id: cause". */
export function faultsIn(language: string, texts: Texts, english: Texts): string[] {
  return [...texts].flatMap(([id, text]) => {
    const source = english.get(id);
    if (source === undefined) return [`${id}: there is no such message`];
    try {
      return faultsOf(language, argumentsIn(parse(text)), argumentsIn(parse(source))).map(
        (fault) => `${id}: ${fault}`,
      );
    } catch (error) {
      return [`${id}: ${String(error)}`];
    }
  });
}

type Argument = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

function faultsOf(language: string, own: readonly Argument[], source: readonly Argument[]): string[] {
  const namesIn = (elements: readonly Argument[]): string =>
    [...new Set(elements.map(({ value }) => value))].sort().join(', ');
  const faults =
    namesIn(own) === namesIn(source) ? [] : [`has the arguments {${namesIn(own)}}, not {${namesIn(source)}}`];
  const rules = new Intl.PluralRules(language);
  for (const element of own) {
    const twins = source.filter(({ value }) => value === element.value);
    if (element.type === TYPE.tag) faults.push('has a tag');
    if (element.type === TYPE.select) {
      const cases = twins.flatMap((twin) => (twin.type === TYPE.select ? Object.keys(twin.options) : []));
      const odd = [...cases, ...Object.keys(element.options)].find(
        (name) => !cases.includes(name) || !(name in element.options),
      );
      if (odd) faults.push(`differs from the English in the case "${odd}"`);
    }
    if (element.type !== TYPE.plural) continue;
    if (!COUNTS.test(element.value) && !twins.some(({ type }) => type === TYPE.plural)) {
      faults.push(`{${element.value}} is not a number`);
    }
    const forms = Object.keys(element.options).filter((form) => !form.startsWith('='));
    const known: readonly string[] = rules.resolvedOptions().pluralCategories;
    for (const form of forms.filter((each) => !known.includes(each))) {
      faults.push(`this language has no form "${form}"`);
    }
    // With only exact cases and `other`, it is a choice between numbers, and no word is inflected.
    const isInflected =
      forms.length > 1 || twins.some((twin) => twin.type === TYPE.plural && 'one' in twin.options);
    const needed = Array.from({ length: 200 }, (_, count) =>
      `=${count}` in element.options ? 'other' : rules.select(count),
    );
    for (const form of isInflected ? new Set(needed) : []) {
      if (!forms.includes(form)) faults.push(`lacks the form "${form}"`);
    }
  }
  return faults;
}

export function argumentsIn(elements: readonly MessageFormatElement[]): Argument[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const inner =
      'options' in element ? Object.values(element.options).flatMap(({ value }) => argumentsIn(value)) : [];
    return [element, ...inner];
  });
}
