// A list while it is being edited. An unsaved draft lasts as long as the page, so that a slip of Esc loses nothing.
import type { Options } from '../../../game/options.ts';
import type { Choices } from '../../../lists/choices.ts';
import type { Reading } from '../../../lists/reading.ts';
import { tableOf, type EditedList } from '../../../lists/corrections.ts';
import type { Message } from '../../../messages/message.ts';
import type { WordList } from '../../../lists/wordList.ts';

export interface Draft {
  /** The list as it was saved when this draft began, or since. */
  saved: WordList | null;
  name: string;
  options: Options;
  isSpoken: boolean;
  /** The text in the box, and the file or long text that is read instead. */
  typed: string;
  held: { readonly input: string | Uint8Array; readonly note: Message } | null;
  /** Only what the user has chosen. */
  chosen: Partial<Choices>;
  reading: Reading | null;
  table: EditedList;
}

/** By the list's id, or '' for a new list. */
export const unsavedDrafts = new Map<string, Draft>();

export function draftOf(saved: WordList | null, usual: Options): Draft {
  const options = {
    ...usual,
    language: saved?.language ?? usual.language,
    rules: saved?.rules ?? usual.rules,
  };
  return {
    saved,
    name: saved?.name ?? '',
    options,
    isSpoken: saved?.isSpoken ?? false,
    typed: '',
    held: null,
    chosen: {},
    reading: null,
    table: tableOf(saved?.entries ?? []),
  };
}

/** Equal for two states of a draft exactly when nothing was changed between them. */
export function partsOf({ name, options, isSpoken, typed, held, table }: Draft): unknown[] {
  return [name, options, isSpoken, typed, held, table.added, table.corrections];
}
