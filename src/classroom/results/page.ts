// One list's Results: its hard words, its tables, and the ways to add to them.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { message } from '../../messages/message.ts';
import { LESSON_WORDS } from '../../modes/teams/dealing.ts';
import { button, inputValue } from '../../page/dom.ts';
import { labelled, remark, row, select } from '../../page/inputs.ts';
import { say, text } from '../../platform/say.ts';
import type { WordList } from '../lists/wordList.ts';
import { countFates, tableTitle, type Results } from './dialog.ts';
import type { Table, Waiting } from './saves.ts';
import { resultsTable } from './tablePage.ts';

export function resultsPanel(results: Results): { title: string; body: unknown; buttons: unknown } {
  const { state, table } = results;
  const { list, news, deleted, waiting, pasted } = state;
  const undo = button(text('dialog.results.undo'), () => results.undo(), 'results-undo');
  const paste = (event: Event): void => results.set({ pasted: inputValue(event) });
  const pasteBox = (id: string): TemplateResult =>
    html`<textarea
      id=${id}
      rows=${table ? 1 : 2}
      spellcheck="false"
      .value=${live(pasted)}
      @input=${paste}
    ></textarea>`;
  const add = button(text('dialog.results.add'), () => results.addPasted());
  return {
    title: list ? text('dialog.results.titleFor', { name: list.name }) : text('dialog.lists.stray'),
    body: html`<div class="top">
        ${table && tableChoice(table, results)}
        <p id="results-news" class="news" aria-live="polite" tabindex="-1" autofocus>
          ${news.map(say).join(' ') || null}
        </p>
        ${placeButtons(results)} ${deleted.length > 0 ? undo : null}
      </div>
      ${list && hardWordsTemplate(list, results)} ${waiting.map((pile) => waitingTemplate(pile, results))}
      ${table && tableTemplate(table, results)}
      ${table || waiting.length > 0 ? null : html`<p>${text('dialog.results.empty')}</p>`}
      <div class="foot">
        ${table && tableButtons(table, results)} ${row(labelled(text('dialog.results.paste'), pasteBox), add)}
      </div>
      ${remark(text('dialog.results.notes'))}`,
    // They are in the body, where they take no room from the grid.
    buttons: null,
  };
}

function tableButtons(table: Table, results: Results): TemplateResult {
  return row(
    button(text('dialog.results.export'), () => results.exportCsv(table)),
    button(text('handIn.all'), () => results.sendAll(table)),
    button(text('dialog.results.delete'), () => results.askToDelete(table)),
  );
}

function hardWordsTemplate(list: WordList, results: Results): TemplateResult | null {
  const { hardWords } = results.state;
  if (hardWords.length === 0) return null;
  const words = hardWords.slice(0, LESSON_WORDS).map(({ word }) => html`<bdi>${word}</bdi> `);
  const title = text('dialog.lists.numbered', {
    name: message('dialog.hard.name'),
    number: hardWords.length,
  });
  return html`<section class="hard">
    <h3>${title}</h3>
    <p lang=${list.language} translate="no">${words}${hardWords.length > words.length ? '…' : null}</p>
    <button type="button" class="primary" @click=${() => results.playHardWords(list)}>
      ${text('dialog.finale.playHard')}
    </button>
    ${button(text('dialog.results.nextList'), () => results.makeNextList(list))}
  </section>`;
}

/** Says where the newest results went, unless all are here. */
function placeButtons(results: Results): TemplateResult[] {
  const { list: here, places } = results.state;
  if (places.every(({ list }) => list?.id === here?.id)) return [];
  return places.map(({ list, count }) => {
    const name = list?.name ?? message('dialog.lists.stray');
    return button(text('dialog.results.choice', { name, count }), () => results.visit(list));
  });
}

function tableChoice({ id, sent }: Table, results: Results): TemplateResult | null {
  const { tables, list } = results.state;
  if (tables.length === 1) {
    return list ? null : html`<h3><bdi>${sent.name || text('dialog.share.list')}</bdi></h3>`;
  }
  const choices = tables.map((each) => [each.id, choiceLabel(each)] as const);
  return select(text('dialog.results.list'), choices, id, (wanted) =>
    results.set({ wanted, page: 0, detail: '' }),
  );
}

function choiceLabel({ sent, fragments, isEdited }: Table): string {
  return text(isEdited ? 'dialog.results.choiceEdited' : 'dialog.results.choice', {
    name: tableTitle(sent),
    count: fragments.length,
  });
}

function tableTemplate(table: Table, results: Results): TemplateResult {
  const { isEdited, problems } = table;
  const warnings = [...(isEdited ? [text('dialog.results.edited')] : []), ...countFates(problems).map(say)];
  return html`${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
  ${resultsTable(table, results)}`;
}

function waitingTemplate(pile: Waiting, results: Results): TemplateResult {
  return html`<div class="warning aside">
    <p>${text('dialog.results.asideWaiting', { count: pile.fragments.length, names: pile.names })}</p>
    ${button(text('dialog.results.deleteAside'), () => results.askToDelete(pile))}
  </div>`;
}
