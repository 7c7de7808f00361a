import { checkEntry } from '../../game/clues/clue.ts';
import type { Entry } from '../../game/types.ts';
import { wordKey } from '../../game/letters/slots.ts';
import { tidy } from '../../game/letters/text.ts';
import { parseForms } from '../../game/notation/forms.ts';
import type { Options } from '../../game/options.ts';
import { message, type Message } from '../../messages/message.ts';

type Setup = Pick<Options, 'rules' | 'language'>;

const clueKey = ({ clue = '' }: Entry): string => tidy(clue).normalize().toLowerCase();

/** Equal for the same word, notes and clue. Morgen (morning) is not morgen (tomorrow). */
export function entryKey(entry: Entry, language: string): string {
  return `${wordKey(entry.word, language)}\n${clueKey(entry)}`;
}

/** Gives each entry the other words of the list that have its clue, so that it can be played without the list. */
export function withSynonyms(entries: readonly Entry[], list: readonly Entry[], language: string): Entry[] {
  const clues = list.map(clueKey);
  return entries.map((entry) => {
    const clue = entry.synonyms ? '' : clueKey(entry);
    const others = list.filter(({ word }, at) => clue && clues[at] === clue && word !== entry.word);
    const synonyms = others.flatMap((other) => parseForms(other, language).accepted);
    return synonyms.length > 0 ? { ...entry, synonyms } : entry;
  });
}

/** Finds in a list the entry that was once played. If its clue has changed since, it is the first with that word. */
export function entryFinder(list: readonly Entry[], language: string): (played: Entry) => Entry | undefined {
  const lastFirst = [...list].reverse();
  const byKey = new Map(lastFirst.map((entry) => [entryKey(entry, language), entry]));
  const byWord = new Map(lastFirst.map((entry) => [wordKey(entry.word, language), entry]));
  return (played) => byKey.get(entryKey(played, language)) ?? byWord.get(wordKey(played.word, language));
}

/** For each entry, why a match under these options would leave it out, or null if it plays. */
export function checkEntries(entries: readonly Entry[], options: Setup): (Message | null)[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const { refusal, key } = checkOnce(entry, options);
    if (refusal !== null) return refusal;
    if (seen.has(key)) return message('list.repeatedWord');
    seen.add(key);
    return null;
  });
}

type Check = Setup & { readonly refusal: Message | null; readonly key: string };

/** Ten thousand entries take a fifth of a second, so an edit to a list checks only the one that it changed. */
const checks = new WeakMap<Entry, Check>();

function checkOnce(entry: Entry, options: Setup): Check {
  const { language, rules } = options;
  const known = checks.get(entry);
  if (known?.language === language && known.rules === rules) return known;
  const fresh = { language, rules, refusal: checkEntry(entry, options), key: entryKey(entry, language) };
  checks.set(entry, fresh);
  return fresh;
}

export function playableEntries(entries: readonly Entry[], options: Setup): Entry[] {
  const refusals = checkEntries(entries, options);
  return entries.filter((_, index) => refusals[index] === null);
}
