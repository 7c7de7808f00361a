import { message, type Message } from '../../messages/message.ts';

const MAX_MEGABYTES = 5;

export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ENTRIES = 10_000;

/** Room for a heading above every entry. Reading stops here, so that a huge list is refused quickly. */
export const MAX_ROWS = MAX_ENTRIES * 2 + 100;

export const TOO_LARGE: Message = message('list.tooLarge', { megabytes: MAX_MEGABYTES });
export const TOO_MANY: Message = message('list.tooMany', { limit: MAX_ENTRIES });
