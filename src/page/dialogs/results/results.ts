// The teacher's end of homework: the tables on this device, and the ways to add to them.
import { html, type TemplateResult } from 'lit-html';
import { parseHomework, type Homework } from '../../../links/homework.ts';
import { findHomework, MAX_PASTED_CHARACTERS } from '../../../links/homeworkInText.ts';
import type { Aside, ListResults } from '../../../homework/matching.ts';
import { resultsCsv, tally, type Tally } from '../../../homework/tally.ts';
import { message, type Message } from '../../../messages/message.ts';
import { download } from '../../../platform/download.ts';
import { addResult, deleteResult, loadResults } from '../../../saves/results.ts';
import { button } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { closeDialog, openDialog, primary, renderDialogs } from '../dialog.ts';
import { labelled, remark, row, select } from '../inputs.ts';
import { playHardWords, saveHardWords } from '../lists/hardWords.ts';
import { takeIn, type Intake } from './intake.ts';
import { resultsTable } from './table.ts';

/** Another tab may save hundreds of results in one go. */
const SETTLE_MILLISECONDS = 100;

/** For undoing, for as long as the page is open. The latest is last. */
const deleted: (readonly Homework[])[] = [];

const titleOf = ({ list }: ListResults): string => list.name || text('dialog.share.list');

export function openResultLink(store: Store, fragment: string): void {
  closeDialog('results');
  showResults(store, takeIn([parseHomework(fragment)], store.state.settings.lives));
}

export function openResults(store: Store): void {
  showResults(store, { news: [], tableId: null });
}

function showResults(store: Store, { news, tableId }: Omit<Intake, 'isAllKept'>): void {
  const { lives } = store.state.settings;
  let { tables, aside } = loadResults(legacy.saves, lives);
  let page = 0;
  let settling = 0;

  const reload = (said: readonly Message[]): void => {
    ({ tables, aside } = loadResults(legacy.saves, lives));
    news = said;
  };
  const remove = (results: readonly Homework[]): void => {
    results.forEach((result) => deleteResult(legacy.saves, result));
    deleted.push(results);
    reload([message('dialog.results.deleted', { count: results.length })]);
    renderDialogs();
    document.querySelector<HTMLElement>('#results-undo')?.focus();
  };
  const undo = (): void => {
    const results = deleted.pop() ?? [];
    const failed = results.filter((result) => addResult(legacy.saves, result) === 'failed');
    if (failed.length > 0) deleted.push(failed);
    const intake = takeIn(results, lives);
    tableId = intake.tableId ?? tableId;
    reload(failed.length > 0 ? intake.news : [message('dialog.results.undone', { count: results.length })]);
    pasteBox()?.focus({ preventScroll: true });
  };
  const addPasted = (): false => {
    const box = pasteBox();
    if (!box) return false;
    if (box.value.length > MAX_PASTED_CHARACTERS) news = [message('dialog.intake.tooLong')];
    else {
      const intake = takeIn(findHomework(box.value), lives);
      if (intake.isAllKept) box.value = '';
      tableId = intake.tableId ?? tableId;
      reload(intake.news);
    }
    box.closest('dialog')?.scrollTo(0, 0);
    return false;
  };
  const onStorage = (): void => {
    clearTimeout(settling);
    settling = window.setTimeout(() => {
      reload(news);
      renderDialogs();
    }, SETTLE_MILLISECONDS);
  };

  const tableTemplate = (table: ListResults): TemplateResult => {
    const counted = tally(table.list.entries, table.results);
    const choices = tables.map((each) => [each.id, choiceOf(each)] as const);
    const choose = (id: string): unknown => ([tableId, page] = [id, 0]);
    return html`${tables.length > 1 ? select(text('dialog.results.list'), choices, table.id, choose) : html`<h3><bdi>${titleOf(table)}</bdi></h3>`}
    ${table.isEdited ? html`<p class="warning">${text('dialog.results.edited')}</p>` : null}
    ${resultsTable(counted, page, (next) => (page = next))}
    ${row(
      hardWordButtons(store, table, counted),
      button(text('dialog.results.export'), () => exportTable(table, counted)),
      button(text('dialog.results.delete'), () => remove(table.results)),
    )}`;
  };
  const asideTemplate = ({ namesake, results }: Aside): TemplateResult => {
    const args = { count: results.length, names: [...new Set(results.map(({ pupil }) => pupil))] };
    const why =
      namesake === null
        ? text('dialog.results.asideUnknown', args)
        : text('dialog.results.asideEdited', { ...args, list: namesake });
    return html`<div class="warning aside">
      <p>${why}</p>
      ${button(text('dialog.results.deleteAside'), () => remove(results))}
    </div>`;
  };

  addEventListener('storage', onStorage);
  openDialog({
    name: 'results',
    contents() {
      const table = tables.find(({ id }) => id === tableId) ?? tables[0];
      tableId = table?.id ?? null;
      return {
        title: text('dialog.results.title'),
        body: html`<p class="news" aria-live="polite" tabindex="-1" autofocus>
            ${news.map(say).join(' ') || null}
          </p>
          ${deleted.length > 0 ? row(html`<button type="button" id="results-undo" @click=${undo}>${text('dialog.results.undo')}</button>`) : null}
          ${aside.map(asideTemplate)}
          ${table ? tableTemplate(table) : aside.length === 0 ? html`<p>${text('dialog.results.empty')}</p>` : null}
          ${row(
            labelled(
              text('dialog.results.paste'),
              (id) => html`<textarea id=${id} rows="2" spellcheck="false"></textarea>`,
            ),
            primary(text('dialog.results.add')),
          )}
          ${remark(text('dialog.results.notes'))}`,
      };
    },
    onSubmit: addPasted,
    onClose: () => removeEventListener('storage', onStorage),
  });
}

const pasteBox = (): HTMLTextAreaElement | null => document.querySelector('dialog.results textarea');

function choiceOf(table: ListResults): string {
  const { results, isEdited } = table;
  const args = { name: titleOf(table), count: results.length };
  return text(isEdited ? 'dialog.results.choiceEdited' : 'dialog.results.choice', args);
}

function exportTable(table: ListResults, counted: Tally): void {
  download(
    `${text('dialog.results.fileName', { name: titleOf(table) })}.csv`,
    resultsCsv(counted),
    'text/csv',
  );
}

function hardWordButtons(store: Store, { list }: ListResults, { columns }: Tally): TemplateResult[] {
  const entries = columns.filter(({ hard }) => hard > 0).map(({ entry }) => entry);
  const hardWords = { name: list.name || null, options: list.options, entries };
  if (entries.length === 0) return [];
  return [
    button(text('dialog.finale.playHard'), () => playHardWords(store, hardWords)),
    button(text('dialog.finale.saveHard'), () => saveHardWords(store, hardWords)),
  ];
}
