// The size limits of a list. They stand alone, so that the page can use them without loading the reader.
import { message, type Message } from '../../../messages/message.ts';

const MEGABYTE = 1024 * 1024;

/** A list's own text. */
export const MAX_BYTES = 5 * MEGABYTE;

/** An Office file, which may hold photos and other sheets too; and all that is unpacked from it. */
export const MAX_FILE_BYTES = 100 * MEGABYTE;

/** The XML that is parsed, which costs far more than unpacking it. */
export const MAX_XML_BYTES = 20 * MEGABYTE;

/** Words and clues are looked for in this many columns. */
export const MAX_COLUMNS = 60;

export const MAX_ENTRIES = 10_000;

/** Room for a heading above every entry. Reading stops here, so that a huge list is refused quickly. */
export const MAX_ROWS = MAX_ENTRIES * 2 + 100;

export const TOO_LARGE: Message = message('list.tooLarge', { megabytes: MAX_BYTES / MEGABYTE });
export const TOO_MANY: Message = message('list.tooMany', { limit: MAX_ENTRIES });

export function fileTooLarge(limit: number): Message {
  return message('list.file.tooLarge', { megabytes: limit / MEGABYTE });
}
