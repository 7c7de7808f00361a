/**
 * Every message's id, with the type of its arguments. `npm run types` fills this in from the English catalogues,
 * in .cache/messages.d.ts.
 */
export interface Messages {}

export type MessageId = keyof Messages;

/** An array is listed as "A, B, C", and `and` as "A, B and C". A `day` is given as 2026-12-25. */
export type Argument =
  | string
  | number
  | Message
  | readonly string[]
  | { readonly and: readonly string[] }
  | { readonly day: string };

/** The messages that take no arguments. */
export type PlainId = { [Id in MessageId]: Messages[Id] extends undefined ? Id : never }[MessageId];

type IdWithArguments = Exclude<MessageId, PlainId>;

/** Something to tell a player. It is plain data, put into words only where it is shown. */
export type Message =
  | { readonly id: PlainId; readonly args?: undefined }
  | { [Id in IdWithArguments]: { readonly id: Id; readonly args: Messages[Id] } }[IdWithArguments];

/** The arguments to pass after an id. For a union of ids, they must suit every one of them. */
export type ArgumentsOf<Id extends MessageId> = [Id] extends [PlainId]
  ? []
  : [args: Intersection<Messages[Exclude<Id, PlainId>]>];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** Puts a message into words. No message gives ''. */
export type Say = (message: Message | null) => string;

export function message<Id extends MessageId>(id: Id, ...[args]: ArgumentsOf<Id>): Message {
  return (args ? { id, args } : { id }) as Message;
}

/** Words that come from outside the catalogue, such as a program's own advice. */
export function verbatim(text: string): Message | null {
  return text === '' ? null : message('verbatim', { text });
}

/** An error whose cause a player may be told. */
export class Problem extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.id);
    this.reason = reason;
  }
}

export const NOT_LOADED: Message = message('notice.notLoaded');

/** What to tell a player about an error. A browser's own error text never reaches them. */
export function explain(error: unknown): Message {
  return error instanceof Problem ? error.reason : message('notice.failed');
}
