// One list's Results: what the place holds, and what can be done in it.
import type { Entry } from '../../game/types.ts';
import { message, type Message } from '../../messages/message.ts';
import { Dialog } from '../dialog.ts';
import { addLists, LIST_PREFIX, savedList } from '../lists/saves.ts';
import type { WordList } from '../lists/wordList.ts';
import type { World } from '../world.ts';
import { addFragments, removeFragments, SETTLE_MILLISECONDS } from './bundles.ts';
import { resultsCsv } from './csv.ts';
import { sendAll } from './sendAll.ts';
import { makeHomework, parseHomework, type Homework, type HomeworkProblem } from './link.ts';
import { findHomework, holdsHomework, MAX_PASTED_CHARACTERS } from './linksInText.ts';
import { findHardEntries, MATCHES_PREFIX } from './matches.ts';
import { fingerprintText, groupBy, pileId } from './matching.ts';
import { isSameTry } from './pupils.ts';
import { fileResults, loadResults, type Table, type Waiting } from './saves.ts';
import type { Row } from './tally.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    deleteResults: { fragments: readonly string[] };
  }
}

/** Enough of a file to tell whether it holds results. */
const START_BYTES = 100_000;
/** In UTF-8. */
const MAX_BYTES_PER_CHARACTER = 3;

interface ResultsState {
  readonly isOpen: boolean;
  /** Null for the results that have no saved list. */
  readonly list: WordList | null;
  readonly hardWords: readonly Entry[];
  readonly tables: readonly Table[];
  /** The id of the table to show. Without such a one, the newest shows. */
  readonly wanted: string;
  readonly waiting: readonly Waiting[];
  readonly page: number;
  /** Describes the cell that was last pointed at. */
  readonly detail: string;
  readonly pasted: string;
  readonly news: readonly Message[];
  /** The pile of each result that has just been opened or pasted. */
  readonly arrived: readonly string[];
  /** The lists that those went to. */
  readonly places: readonly { readonly list: WordList | null; readonly count: number }[];
  /** For Undo, the fragments that each deletion took. The latest is last. */
  readonly deleted: readonly (readonly string[])[];
}

const CLOSED: Omit<ResultsState, 'deleted'> = {
  isOpen: false,
  list: null,
  hardWords: [],
  tables: [],
  wanted: '',
  waiting: [],
  page: 0,
  detail: '',
  pasted: '',
  news: [],
  arrived: [],
  places: [],
};

export class Results extends Dialog<ResultsState> {
  #pending: Partial<ResultsState> = {};

  constructor(world: World) {
    super(world, { ...CLOSED, deleted: [] });
    world.store.on('deleteResults', ({ fragments }) => this.#delete(fragments));
    let changes = 0;
    for (const prefix of ['hushword:result', 'hushword:sent:', LIST_PREFIX, MATCHES_PREFIX]) {
      world.saves.onChange(prefix, (_, isOwn) => {
        if (isOwn || !this.state.isOpen) return;
        const change = ++changes;
        void world
          .pause(SETTLE_MILLISECONDS)
          .then(() => change === changes && this.state.isOpen && this.#load({}));
      });
    }
  }

  get table(): Table | null {
    const { tables, wanted } = this.state;
    return tables.find(({ id }) => id === wanted) ?? tables[0] ?? null;
  }

  /** Use `dialogs.results`, which also shows the place. */
  open(listId: string | null, news: readonly Message[] = []): void {
    this.#load({ isOpen: true, news, arrived: [], page: 0, ...this.#pending }, listId);
    this.#pending = {};
  }

  close(): void {
    this.set(CLOSED);
  }

  /** Adds the results in a link's fragment, and shows their list's. */
  openLink(fragment: string): void {
    const found = findHomework(`#${fragment}`);
    // An address that looks like a result link but holds none was cut short.
    this.#takeIn(found.length > 0 ? found : ['damaged']);
  }

  /** Adds every result whose link is in the text. False unless all of them are now stored. */
  openText(text: string): boolean {
    if (text.length <= MAX_PASTED_CHARACTERS) return this.#takeIn(findHomework(text));
    this.#show(this.state.list, [message('dialog.intake.tooLong')]);
    return false;
  }

  /** False, with nothing done, if the file holds no result links. */
  async addIfResults(file: Blob): Promise<boolean> {
    const start = file.slice(0, START_BYTES);
    if (!(await start.text().then(holdsHomework, () => false))) return false;
    // Of a huge file, read only enough to refuse it.
    this.openText(await file.slice(0, (MAX_PASTED_CHARACTERS + 2) * MAX_BYTES_PER_CHARACTER).text());
    return true;
  }

  addPasted(): void {
    if (this.openText(this.state.pasted)) this.set({ pasted: '' });
  }

  /** Turns to a list that results have just gone to. */
  visit(list: WordList | null): void {
    this.#show(list, this.state.news, { arrived: this.state.arrived });
  }

  point(detail: string): void {
    if (detail !== this.state.detail) this.set({ detail });
  }

  /** Deletes one try, with any earlier sending of it, which would otherwise take its place. */
  deleteTry({ fragments }: Table, { result }: Row): void {
    const isPart = (other: Homework | HomeworkProblem): boolean =>
      typeof other !== 'string' && isSameTry(result, other);
    this.#delete(fragments.filter((fragment) => isPart(parseHomework(fragment))));
  }

  askToDelete({ fragments }: Table | Waiting): void {
    const question = {
      title: message('ask.deleteResults'),
      text: message('ask.deleteResults.text', { count: fragments.length }),
      yes: message('dialog.results.deleteAside'),
      no: message('ask.goBack'),
      action: { type: 'deleteResults' as const, fragments },
    };
    this.world.store.dispatch({ type: 'ask', question });
  }

  /** If it fails, it can be tried again, which doubles nothing. */
  undo(): void {
    const { deleted } = this.state;
    const readable = deleted.at(-1)?.filter((fragment) => parseHomework(fragment) !== 'damaged');
    if (!readable) return;
    const back = message('dialog.results.undone', { count: readable.length });
    const change = addFragments(this.world.saves, readable).includes('failed')
      ? { news: [message('dialog.results.notBack')] }
      : { news: [back], deleted: deleted.slice(0, -1) };
    const results = readable.map(parseHomework).filter((reading) => typeof reading !== 'string');
    this.#load({ ...change, arrived: results.map(pileId) });
    this.world.focus('#results-news');
  }

  exportCsv({ sent, tally }: Table): void {
    const { say, download } = this.world;
    const name = say(message('dialog.results.fileName', { name: tableTitle(this.state.list ?? sent) }));
    download(`${name}.csv`, resultsCsv(tally, say), 'text/csv');
  }

  sendAll({ sent, fragments }: Table): void {
    this.world.dialogs.closeAll();
    sendAll(this.world, 'handIn.all', sent.name, fragments);
  }

  playHardWords(list: WordList): void {
    this.world.dialogs.playInClass({ ...list, entries: this.state.hardWords });
  }

  makeNextList(list: WordList): void {
    const { saves, say, dialogs } = this.world;
    const isNamed = list.name.startsWith(say(message('dialog.hard.name')));
    const name = isNamed ? list.name : say(message('dialog.hard.nameAfter', { name: list.name }));
    const [made] = addLists(saves, [{ ...list, name, entries: this.state.hardWords }]) ?? [];
    if (made) dialogs.list(made.id, [message('dialog.lists.saved', { name: made.name })]);
    else dialogs.tell([message('dialog.lists.notSaved')]);
  }

  #delete(fragments: readonly string[]): void {
    const isGone = removeFragments(this.world.saves, fragments);
    const news = message(isGone ? 'dialog.results.deleted' : 'storage.unavailable', {
      count: fragments.length,
    });
    this.#load({ news: [news], arrived: [], deleted: [...this.state.deleted, fragments] });
    this.world.focus('#results-undo');
  }

  /** `change` is drawn together with the place. */
  #show(list: WordList | null, news: readonly Message[], change: Partial<ResultsState> = {}): void {
    this.#pending = change;
    this.world.dialogs.results(list?.id ?? null, news);
    this.world.focus('#results-news');
  }

  #load(change: Partial<ResultsState>, listId: string | null = this.state.list?.id ?? null): void {
    const { saves } = this.world;
    const arrived = change.arrived ?? this.state.arrived;
    const list = listId === null ? null : savedList(saves, listId);
    const filed = fileResults(saves);
    const { tables, waiting } = loadResults(saves, list?.id ?? null, filed);
    const tallies = tables.map(({ tally }) => tally);
    const landings = arrived.flatMap((pile) => filed.find(({ id }) => id === pile) ?? []);
    this.set({
      ...change,
      list,
      hardWords: list ? findHardEntries(saves, list, tallies) : [],
      tables,
      waiting,
      detail: '',
      places: groupBy(landings, (pile) => pile.list?.id ?? '').map((same) => ({
        list: same[0].list,
        count: same.length,
      })),
    });
  }

  /** Stores the results and says what became of each. False if there were none, or one found no room. */
  #takeIn(found: readonly (Homework | HomeworkProblem)[]): boolean {
    const { saves } = this.world;
    const { list: here } = this.state;
    const results = found.filter((each) => typeof each !== 'string');
    const savings = addFragments(saves, results.map(makeHomework));
    const filed = fileResults(saves);
    const piles = results.map((result) => filed.find(({ id }) => id === pileId(result)));
    const fates = savings.map((saving, index) =>
      saving === 'failed' || piles[index]?.sent ? saving : 'waiting',
    );
    const problems = found.filter((each) => typeof each === 'string');
    const news = found.length > 0 ? countFates([...fates, ...problems]) : [message('dialog.intake.none')];

    const kept = piles.flatMap((pile, index) => (pile && savings[index] !== 'failed' ? pile : []));
    // She stays with this list if any of them is for it.
    const shown =
      kept.find(({ list }) => here && list?.id === here.id) ?? kept.find(({ list }) => list) ?? kept[0];
    const wanted = shown?.sent ? fingerprintText(shown.sent.entries) : this.state.wanted;
    this.#show(shown ? shown.list : here, news, { wanted, arrived: kept.map(({ id }) => id) });
    return found.length > 0 && !savings.includes('failed');
  }
}

/** What can become of a result that arrives, in the order in which the news gives them. */
const FATES = ['added', 'known', 'waiting', 'damaged', 'newer', 'failed'] as const;
type Fate = (typeof FATES)[number];

export function countFates(fates: readonly Fate[]): Message[] {
  return FATES.flatMap((fate) => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? [message(`dialog.intake.${fate}`, { count })] : [];
  });
}

export const tableTitle = ({ name }: { name: string }): string | Message =>
  name || message('dialog.share.list');
