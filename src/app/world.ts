// All that a feature's effects may ask of the outside. The page hands in the browser, and a test a stand-in.
import type { Options } from '../game/options.ts';
import type { Random } from '../game/random.ts';
import type { Batch } from '../homework/sendAll.ts';
import type { Shared } from '../links/invitation.ts';
import type { PreviewRequest } from '../lists/read/preview.ts';
import type { Reading } from '../lists/read/reading.ts';
import type { WordList } from '../lists/wordList.ts';
import type { Message, Say } from '../messages/message.ts';
import type { Store } from '../platform/store.ts';
import type { Action } from '../play/actions.ts';
import type { State } from '../play/state.ts';
import type { Saves } from '../saves/storage.ts';

export interface Services {
  readonly game: Store<State, Action>;
  readonly saves: Saves;
  readonly say: Say;
  readonly random: Random;
  /** The player's calendar date, as 2026-12-25. */
  readonly today: () => string;
  /** Where links lead. Null for a single file that knows of no site. */
  readonly site: string | null;
  readonly read: (request: PreviewRequest) => Promise<Reading>;
  readonly download: (name: string, text: string, type: string) => void;
  /** Opens the browser's own print dialog. */
  readonly print: () => void;
  /** Each gives false if the browser won't. Safari allows them only during a press, so await nothing first. */
  readonly copy: (text: string) => Promise<boolean>;
  readonly offerToShare: (text: string) => Promise<boolean>;
  /** Moves the focus to what the selector finds. */
  readonly focus: (selector: string) => void;
}

/** How one feature opens another. */
export interface Dialogs {
  /** `news` is said below the lists. */
  library(news?: readonly Message[]): void;
  /** Null makes a new list. */
  edit(list: WordList | null): void;
  /** A file that was dropped or chosen: a backup, results, or else a new list. */
  file(file: File): void;
  /** Downloads a backup, and says so: in the library, if there are lists. */
  backUp(): void;
  /** Lists the saves that could not be read. */
  setAside(): void;
  /** False, with nothing done, if the file is neither a backup nor results. */
  restore(file: File): Promise<boolean>;
  setup(list: WordList | null, options?: Options, cluesShown?: boolean): void;
  share(shared: Shared, about?: readonly Message[]): void;
  /** A worksheet and its answer key. */
  print(list: WordList, options: Options): void;
  /** With a result link's fragment, that result is added first. */
  results(fragment?: string): void;
  /** Adds every result whose link is in the text, such as a file's. */
  resultsIn(text: string): void;
  /** Several results as one link or file. */
  sendAll(batch: Batch): void;
  closeAll(): void;
}

export interface World extends Services {
  readonly dialogs: Dialogs;
}
