// What a reading makes as a saved list: its name, its language and its units.
import { LANGUAGES } from '../../game/letters/languages.ts';
import { characters, tidy } from '../../game/letters/text.ts';
import { RULES } from '../../game/rules/index.ts';
import type { Entry } from '../../game/types.ts';
import { message, type MessageId, type Say } from '../../messages/message.ts';
import { TASKS } from '../../modes/teams/match.ts';
import { guessLanguage } from './language.ts';
import type { Reading } from './read/reading.ts';
import { OTHER_SHEET } from './read/row.ts';
import { MAX_LIST_NAME_CHARACTERS, type WordList } from './wordList.ts';

/** The room that a name leaves for the number that may make it free. */
const NUMBER_ROOM = 6;

const TITLES: readonly MessageId[] = ['list.skipped.title', 'list.skipped.heading'];

/** The line above the words that names them all. A unit's heading is no title. */
export function findTitle({ lines, skipped }: Reading): string | null {
  const top = skipped.find(({ line }) => line !== OTHER_SHEET);
  if (!top || !TITLES.includes(top.reason.id) || top.line > (lines[0]?.line ?? Infinity)) return null;
  // Without a heading's marks, or the empty cells beside it in a spreadsheet.
  const title = tidy(top.text.replace(/^[\s,;|]*(?:#+ )?|[\s:,;|]+$/g, '').replace(/^"(.*)"$/, '$1'));
  return title === lines[0]?.group ? null : title;
}

/** An export brings its own language, rules, task and spoken clue. */
export function toList({ lines, about }: Reading, name: string, usualLanguage: string): WordList {
  const entries = lines.map(({ entry }) => entry);
  const language = Object.keys(LANGUAGES).find((code) => code === about.language);
  const rules = RULES.find((known) => known === about.rules);
  const task = TASKS.find((known) => known === about.task);
  return {
    id: '',
    name,
    ...(language
      ? { language }
      : { language: guessLanguage(entries, usualLanguage), isLanguageGuessed: true }),
    ...(rules && { rules }),
    ...(task && { task }),
    ...(about.spoken && { isSpoken: true }),
    entries,
  };
}

/** The language follows the words until she has chosen one. */
export function withEntries(
  list: WordList,
  entries: readonly Entry[],
  usual: string = list.language,
): WordList {
  return {
    ...list,
    entries,
    language: list.isLanguageGuessed ? guessLanguage(entries, usual) : list.language,
  };
}

/** Where both don't fit, the list's name gives way, because the unit's tells the lists apart. */
export function nameUnit(listName: string, unit: string, say: Say): string {
  const join = (name: string): string => say(message('dialog.editor.groupName', { name, group: unit }));
  const room = MAX_LIST_NAME_CHARACTERS - NUMBER_ROOM - characters(join('')).length;
  const name = characters(listName).slice(0, Math.max(0, room)).join('').trim();
  return name ? join(name) : unit;
}

/** The words by unit or week. One without a unit goes with the word above it, or else into the first. */
export function splitUnits({ lines }: Reading): Map<string, Entry[]> {
  const units = new Map<string, Entry[]>();
  let unit = lines.find(({ group }) => group !== null)?.group;
  if (!unit) return units;
  for (const { group, entry } of lines) {
    unit = group ?? unit;
    if (!units.has(unit)) units.set(unit, []);
    units.get(unit)?.push(entry);
  }
  return units;
}
