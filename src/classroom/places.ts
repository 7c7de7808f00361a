// Word lists is one dialog that shows one place at a time. This is where she is, and how she gets to another.
import { findExtraLetters } from '../game/keys.ts';
import { explain, message, type Message } from '../messages/message.ts';
import type { MatchList } from '../modes/teams/dealing.ts';
import { withSynonyms } from '../modes/teams/playable.ts';
import { newSetup, type Setup } from '../modes/teams/setup.ts';
import { Dialog } from './dialog.ts';
import { noteUse, savedList, savedLists } from './lists/saves.ts';
import { keepSent, makeAssignment, type Assignment } from './lists/share.ts';
import { WordTable } from './lists/table.ts';
import { optionsFor, USUAL_TASK, type WordList } from './lists/wordList.ts';
import { prepareWorksheet, type Printer } from './print/worksheet.ts';
import { SETTLE_MILLISECONDS } from './results/bundles.ts';
import { playedWords } from './results/matches.ts';
import { countResults } from './results/saves.ts';
import type { World } from './world.ts';

export type Place =
  | { readonly kind: 'lists' }
  | { readonly kind: 'list'; readonly listId: string; readonly table: WordTable }
  | { readonly kind: 'paste' }
  | { readonly kind: 'results' }
  | { readonly kind: 'play'; readonly setup: Setup }
  | { readonly kind: 'homework'; readonly list: WordList; readonly assignment: Assignment };

interface PlacesState {
  /** Null while the dialog is closed. */
  readonly place: Place | null;
  /** What Back does, if there is anywhere to go back to. */
  readonly back: (() => void) | null;
  readonly news: readonly Message[];
  /** What came of copying a link. */
  readonly copied: Message | null;
  /** How many results each list has. Null counts those for no saved list. */
  readonly counts: ReadonlyMap<string | null, number>;
}

export class Places extends Dialog<PlacesState> {
  /** By list. They last as long as the page, with their Undo and any text that could not be saved. */
  readonly #tables = new Map<string, WordTable>();

  readonly #printer: Printer;

  constructor(world: World, printer: Printer) {
    super(world, { place: null, back: null, news: [], copied: null, counts: new Map() });
    this.#printer = printer;
    world.saves.onChange('hushword:result', (_, isOwn) => {
      if (!isOwn && this.state.place) void world.pause(SETTLE_MILLISECONDS).then(() => this.#recount());
    });
  }

  lists(news: readonly Message[] = []): void {
    this.#recount();
    this.#show({ kind: 'lists' }, null, news);
  }

  list(listId: string, news: readonly Message[] = []): void {
    this.#recount();
    const table = this.#tables.get(listId) ?? new WordTable(this.world, listId);
    this.#tables.set(listId, table);
    this.#show({ kind: 'list', listId, table }, this.#backTo(null), news);
  }

  paste(addToId: string | null): void {
    const hasLists = savedLists(this.world.saves).length > 0;
    this.#show({ kind: 'paste' }, hasLists ? this.#backTo(addToId) : null);
  }

  results(listId: string | null): void {
    this.#show({ kind: 'results' }, this.#backTo(listId));
  }

  playInClass(list: WordList): void {
    const { saves, store } = this.world;
    const source = toMatchList(this.world, list);
    noteUse(saves, list.id);
    const setup = newSetup(source, source.options, store.state.settings);
    this.#show({ kind: 'play', setup }, this.#backToHere());
  }

  setHomework(list: WordList): void {
    this.#attempt(() => {
      const assignment = makeAssignment(this.world, list);
      const isLost = assignment.link.url && !keepSent(this.world, assignment.shared, list.id);
      noteUse(this.world.saves, list.id);
      const news = isLost ? [message('dialog.share.notKept')] : [];
      this.#show({ kind: 'homework', list, assignment }, this.#backToHere(), news);
    });
  }

  print(list: WordList): void {
    this.#attempt(() => {
      const { sheet, news } = prepareWorksheet(this.world, list);
      noteUse(this.world.saves, list.id);
      this.set({ news });
      this.#printer.print(sheet);
    });
  }

  #show(place: Place | null, back: PlacesState['back'], news: readonly Message[] = []): void {
    this.set({ place, back, news, copied: null });
  }

  #backTo(listId: string | null): () => void {
    const { dialogs } = this.world;
    return () => (listId === null ? dialogs.lists() : dialogs.list(listId));
  }

  /** The place comes back as she left it, with whatever she can undo there. */
  #backToHere(): PlacesState['back'] {
    const { place, back } = this.state;
    return place && (() => this.#show(place, back));
  }

  #recount(): void {
    this.set({ counts: countResults(this.world.saves) });
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.set({ news: [explain(error)] });
    }
  }
}

export function toMatchList({ saves, store }: World, list: WordList): MatchList {
  const { task = USUAL_TASK } = list;
  // `list` may be only its hard words, whose letters alone would give them away.
  const { entries: all } = savedList(saves, list.id) ?? list;
  return {
    ...list,
    options: optionsFor(list, store.state.options),
    task,
    played: playedWords(saves, list.id),
    entries: withSynonyms(list.entries, all, list.language),
    letters: findExtraLetters(all, list.language),
  };
}
