// Builds the computer's dictionary, and the words kept out of it, from locked packages.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import type { Plugin } from 'vite';
import type { Dictionary } from '../solver/dictionary.ts';
import { parseWords, sectionsOf } from '../words/pool.ts';
import { wordsByLevel } from './scowl.ts';

const HIGHEST_LEVEL = 50;

const textOf = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');

export function dictionaryPlugin(): Plugin {
  // The leading \0 tells other plugins that there is no such file.
  const modules = new Map<string, () => unknown>([
    ['\0virtual:dictionary', buildDictionary],
    ['\0virtual:blocked', () => buildDictionary().blocked],
  ]);
  return {
    name: 'dictionary',
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : null),
    load(id) {
      const build = modules.get(id);
      return build ? `export default ${JSON.stringify(build())}` : null;
    },
  };
}

export function buildDictionary(): Dictionary {
  const reviewed = parseWords(textOf('../words/english.txt')).flatMap(({ word }) =>
    word.toLowerCase().split(' '),
  );
  const levels = wordsByLevel(HIGHEST_LEVEL);
  const blocked = blockedWords(levels.flat(), new Set(reviewed));
  const taken = new Set(blocked);
  // What children know counts as most familiar. SCOWL also lists every single letter, which is no word.
  const fresh = [[...(levels[0] ?? []), ...reviewed], ...levels.slice(1)].map((words) =>
    words.filter((word) => /^(a|i|..+)$/.test(word) && !taken.has(word) && taken.add(word)).sort(),
  );
  return { levels: fresh.map((words) => words.join(' ')), blocked };
}

function blockedWords(words: readonly string[], reviewed: ReadonlySet<string>): string[] {
  const [added = [], harmless = []] = sectionsOf(textOf('./unsuitable.txt')).map(({ lines }) =>
    lines.join(' ').split(' '),
  );
  const naughty = createRequire(import.meta.url)('naughty-words/en.json') as string[];
  // cuss rates a word 0 when it is usually innocent.
  const listed = [...Object.keys(cuss).filter((word) => cuss[word] !== 0), ...naughty, ...added];
  const roots = new Set(listed.filter((word) => /^[a-z]{3,}$/.test(word) && !harmless.includes(word)));
  const stems = added.filter((word) => word.endsWith('*')).map((stem) => stem.slice(0, -1));
  // The lists hold misspellings too, and "pudding" is no form of one of those.
  const inflectable = new Set(words.filter((word) => roots.has(word)));
  const isForm = (word: string): boolean =>
    [/s$/, /(?<=[sxh])es$/, /(?<=e)d$/, /(?<=....)ed$/, /(?<=....)ing$/].some((ending) =>
      inflectable.has(word.replace(ending, '')),
    );
  const forms = words.filter((word) => isForm(word) || stems.some((stem) => word.startsWith(stem)));
  return [...new Set([...roots, ...forms])]
    .filter((word) => !reviewed.has(word) && !harmless.includes(word))
    .sort();
}
