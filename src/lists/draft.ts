// A list while it is being edited.
import type { Entry } from '../game/game.ts';
import { LANGUAGES } from '../game/languages.ts';
import type { Options } from '../game/options.ts';
import { RULES } from '../game/rules/index.ts';
import { isLongerThan, tidy } from '../game/text.ts';
import { message, type Message, type MessageId } from '../messages/message.ts';
import type { Choices } from './read/choices.ts';
import { reread, rowsOf, tableOf, type EditedList, type TableRow } from './corrections.ts';
import { MAX_ENTRIES } from './read/limits.ts';
import { playableOf } from './playable.ts';
import type { PreviewRequest } from './read/preview.ts';
import type { Reading } from './read/reading.ts';
import { judge, type Verdict } from './verdict.ts';
import { MAX_LIST_NAME_CHARACTERS, optionsFor, type WordList } from './wordList.ts';

/** Only a page of rows is shown, so that 10,000 are as quick as 50. */
export const PAGE = 50;

/** Skipped lines that stay in their place: a long list may have one for each unit. */
const HARMLESS: readonly (MessageId | undefined)[] = ['list.skipped.heading', 'list.skipped.ruledLine'];

export interface Draft {
  /** Null for a new list. */
  readonly original: WordList | null;
  /** The list as this draft last saved or found it, and whether another source has been put in since. */
  readonly saved: WordList | null;
  readonly isReplaced: boolean;
  readonly changes: 'none' | 'unsaved' | 'broughtBack';
  readonly name: string;
  readonly options: Options;
  readonly isSpoken: boolean;
  /** The text in the box, and the file or long text that is read instead. */
  readonly typed: string;
  readonly held: { readonly input: PreviewRequest['input']; readonly note: Message } | null;
  /** Only what the user has chosen. */
  readonly chosen: Partial<Choices>;
  /** The choices before another reading was tried. */
  readonly earlier: Partial<Choices> | null;
  /** Whether "Read wrongly?" is open. Null until the user has had a say. */
  readonly isAdjusting: boolean | null;
  /** What is typed under "Other". */
  readonly ownSeparator: string | null;
  /** What the table was read from, and what has still to be read. */
  readonly input: PreviewRequest['input'];
  readonly unread: PreviewRequest | null;
  readonly table: EditedList;
  readonly verdict: Verdict;
  /** The rows that had a problem when the list was read. They come first, and stay put while they are mended. */
  readonly first: ReadonlySet<string>;
  readonly page: number;
  readonly sought: string;
}

/** A new source starts with nothing chosen. */
export const UNCHOSEN = { chosen: {}, earlier: null, isAdjusting: null, ownSeparator: null };

export const showsChoices = ({ isAdjusting, table }: Draft): boolean =>
  isAdjusting ?? table.reading?.isUnsure ?? false;

export function draftOf(original: WordList | null, usual: Options): Draft {
  const [table, options] = [tableOf(original?.entries ?? []), original ? optionsFor(original, usual) : usual];
  const about = { name: original?.name ?? '', options, isSpoken: original?.isSpoken ?? false };
  const source = { typed: '', held: null, ...UNCHOSEN, input: '', unread: null };
  return {
    original,
    saved: original,
    isReplaced: false,
    changes: 'none',
    ...about,
    ...source,
    ...laidOut(table, options),
    sought: '',
  };
}

export function laidOut(
  table: EditedList,
  options: Options,
): Pick<Draft, 'table' | 'options' | 'verdict' | 'first' | 'page'> {
  const verdict = judge(rowsOf(table), options);
  const faulty = rowsOf(table).filter(
    ({ id, skipped }) => verdict.problems.has(id) && !HARMLESS.includes(skipped?.id),
  );
  return { table, options, verdict, first: new Set(faulty.map(({ id }) => id)), page: 0 };
}

export function withReading(draft: Draft, input: Draft['input'], reading: Reading | null): Draft {
  const aboutOf = (read: Reading | null): string =>
    JSON.stringify([read?.name, read?.language, read?.rules, read?.isSpoken]);
  // An export brings its own name, language, rules and voice, once.
  const isBrought = reading?.language && !draft.original && aboutOf(reading) !== aboutOf(draft.table.reading);
  const next = isBrought ? withAbout(draft, reading) : draft;
  return { ...next, input, ...laidOut(reread(draft.table, reading, input === draft.input), next.options) };
}

function withAbout(draft: Draft, { name, language, rules, isSpoken }: Reading): Draft {
  const options = {
    ...draft.options,
    language: Object.keys(LANGUAGES).find((code) => code === language) ?? draft.options.language,
    rules: RULES.find((known) => known === rules) ?? draft.options.rules,
  };
  return { ...draft, name: name ?? draft.name, options, isSpoken };
}

export function pageOf({ table, sought, first, page: wanted }: Draft): {
  rows: TableRow[];
  page: number;
  pages: number;
} {
  const isFound = ({ id, entry }: TableRow): boolean =>
    table.corrections.has(id) ||
    `${entry.word}\t${entry.clue ?? ''}`.toLowerCase().includes(sought.toLowerCase());
  const found = sought === '' ? rowsOf(table) : rowsOf(table).filter(isFound);
  const ordered = [...found.filter(({ id }) => first.has(id)), ...found.filter(({ id }) => !first.has(id))];
  const pages = Math.max(1, Math.ceil(ordered.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  return { rows: ordered.slice(page * PAGE, (page + 1) * PAGE), page, pages };
}

export function objectionTo(
  { name, options }: Draft,
  entries: readonly Entry[],
  mustPlay: boolean,
): Message | null {
  if (entries.length === 0) return message('dialog.editor.noWords');
  if (entries.length > MAX_ENTRIES) return message('dialog.editor.tooMany', { limit: MAX_ENTRIES });
  if (isLongerThan(tidy(name), MAX_LIST_NAME_CHARACTERS)) {
    return message('dialog.editor.nameTooLong', { limit: MAX_LIST_NAME_CHARACTERS });
  }
  return mustPlay && playableOf(entries, options).length === 0 ? message('dialog.editor.unplayable') : null;
}

/** The list that saving replaces. One that Share or Play has just made may be mended or added to, but other words make another. */
export function replacedBy(
  { original, saved, isReplaced }: Draft,
  entries: readonly Entry[],
): WordList | null {
  if (original || !saved) return saved;
  const cells = new Set(entries.flatMap(({ word, clue }) => [word, clue]));
  const share = saved.entries.filter(({ word }) => cells.has(word)).length / saved.entries.length;
  return share >= (isReplaced ? 1 : 0.5) ? saved : null;
}
