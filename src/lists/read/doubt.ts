import { message, type Message, type PlainId } from '../../messages/message.ts';
import type { Choices } from './choices.ts';

/** Another reading that is about as likely. */
export interface Alternative {
  /** A button's text. */
  readonly label: Message;
  /** To be merged into the choices made so far. */
  readonly chosen: Partial<Choices>;
}

/** A guess that may well be wrong. */
export interface Doubt {
  readonly warning: Message;
  readonly alternatives: readonly Alternative[];
}

export function doubt(warning: PlainId, label: PlainId, chosen: Partial<Choices>): Doubt {
  return { warning: message(warning), alternatives: [{ label: message(label), chosen }] };
}
