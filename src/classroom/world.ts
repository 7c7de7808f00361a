// All that the classroom needs from outside. The page hands in the browser, and a test hands in stand-ins.
import type { Message, PlainId, Say } from '../messages/message.ts';
import type { Link } from '../modes/friend/link.ts';
import type { Saves } from '../platform/saves.ts';
import type { Store } from '../play/store.ts';
import type { PreviewRequest, Reading } from './lists/read/reading.ts';
import type { WordList } from './lists/wordList.ts';

export interface Services {
  readonly store: Store;
  readonly saves: Saves;
  readonly say: Say;
  /** The player's calendar date, as 2026-12-25. */
  readonly today: () => string;
  readonly pause: (milliseconds: number) => Promise<void>;
  /** Where links lead. Null for a single file that knows of no site. */
  readonly site: string | null;
  readonly read: (request: PreviewRequest) => Promise<Reading>;
  readonly download: (name: string, text: string, type: string) => void;
  readonly handOut: (handout: Handout) => void;
  /** Moves the focus to what the selector finds. */
  readonly focus: (selector: string) => void;
}

/** A link that is shown in a dialog of its own, between `intro` and `note`. */
export interface Handout {
  readonly title: PlainId;
  readonly link: Link;
  readonly intro?: Message;
  readonly note?: Message;
  /** Saves the same as a file. */
  readonly download?: () => void;
  /** It is copied, or offered to other apps, as the dialog opens. */
  readonly isUrgent?: true;
}

/** The ways to each place in Word lists. `news` is said there. */
export interface Dialogs {
  lists(news?: readonly Message[]): void;
  list(id: string, news?: readonly Message[]): void;
  /** Null makes a new list. */
  paste(addToId: string | null, file?: File): void;
  /** Null shows the results that belong to no saved list. */
  results(listId: string | null, news?: readonly Message[]): void;
  /** It also takes a list that is not saved. */
  playInClass(list: WordList): void;
  /** Says it in the place that is on view. */
  tell(news: readonly Message[]): void;
  /** False, with nothing done, if the file is neither a backup nor results. */
  restore(file: File): Promise<boolean>;
  closeAll(): void;
}

export interface World extends Services {
  readonly dialogs: Dialogs;
}
