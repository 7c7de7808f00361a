// Finds and reads the catalogues, checks each translation against the English, and writes the messages' types.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES } from '../game/letters/languages.ts';

export type Texts = ReadonlyMap<string, string>;

export const TRANSLATED = Object.keys(LANGUAGES).filter((code) => code !== 'en');

const SOURCE = fileURLToPath(new URL('..', import.meta.url));
const TYPES_FILE = join(SOURCE, '../.cache/messages.d.ts');

/** `game` is src/messages. Any other catalogue is src/<name>/messages. */
export const CATALOGUES = [
  'game',
  ...readdirSync(SOURCE).filter((name) => existsSync(join(SOURCE, name, 'messages/en.json'))),
];

/** These arguments are always numbers, so a translation may give them a plural even where English has none. */
const COUNTS =
  /^(count|limit|length|correct|position|rounds?|number|won|played|teams|fewest|most|pages?|hard|pupils|megabytes)$/;

export function cataloguePath(language: string, catalogue: string): string {
  return join(SOURCE, catalogue === 'game' ? '' : catalogue, 'messages', `${language}.json`);
}

/** One catalogue's texts in a language, without the notes for translators. A missing file counts as empty. */
export function readCatalogue(language: string, catalogue: string): Texts {
  const path = cataloguePath(language, catalogue);
  const texts = JSON.parse(existsSync(path) ? readFileSync(path, 'utf8') : '{}') as Record<string, string>;
  return new Map(Object.entries(texts).filter(([id]) => !id.startsWith('@')));
}

/** A language's texts from every catalogue. */
export function readTexts(language: string): Texts {
  return new Map(CATALOGUES.flatMap((catalogue) => [...readCatalogue(language, catalogue)]));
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
      const faults = compareArguments(language, argumentsIn(parse(text)), argumentsIn(parse(source)));
      return faults.map((fault) => `${id}: ${fault}`);
    } catch (error) {
      return [`${id}: ${String(error)}`];
    }
  });
}

type Argument = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

function compareArguments(language: string, own: readonly Argument[], source: readonly Argument[]): string[] {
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
    // A plural with only exact cases (`=1`) and `other` inflects no word, so it needs no more forms.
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

function argumentsIn(elements: readonly MessageFormatElement[]): Argument[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const inner =
      'options' in element ? Object.values(element.options).flatMap(({ value }) => argumentsIn(value)) : [];
    return [element, ...inner];
  });
}

/** Fills in the `Messages` interface of src/messages/message.ts, from the English of every catalogue. */
export function writeTypes(): void {
  const lines = [...readTexts('en')].map(([id, text]) => `    '${id}': ${makeArgumentsType(text)};`);
  mkdirSync(dirname(TYPES_FILE), { recursive: true });
  writeFileSync(
    TYPES_FILE,
    `// Written by \`npm run types\`.
export {};
declare module '../src/messages/message.ts' {
  interface Messages {
${lines.join('\n')}
  }
}
`,
  );
}

export function makeArgumentsType(text: string): string {
  const types = new Map<string, string>();
  for (const { value: name, type } of argumentsIn(parse(text))) {
    if (type === TYPE.plural || type === TYPE.number) types.set(name, 'number');
    else if (type === TYPE.select) types.set(name, 'string');
    else if (!types.has(name)) types.set(name, 'Argument');
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined';
}
