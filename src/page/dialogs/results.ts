// The teacher's end of homework: the tables on this device, and the ways to add to them.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { newsOf } from '../../homework/intake.ts';
import type { ListResults } from '../../homework/matching.ts';
import { titleOf, type Action, type OpenTable, type State } from '../../homework/results.ts';
import { say, text } from '../../platform/say.ts';
import { button, valueOf } from '../dom.ts';
import { labelled, remark, row, select } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { resultsTable } from './resultsTable.ts';

type Dispatch = (action: Action) => void;

export function resultsDialog(state: State, dispatch: Dispatch): Modal | null {
  if (!state.isOpen) return null;
  const { news, deleted, aside, table, pasted } = state;
  const undo = html`<button type="button" id="results-undo" @click=${() => dispatch({ type: 'undo' })}>
    ${text('dialog.results.undo')}
  </button>`;
  const paste = (event: Event): void => dispatch({ type: 'paste', text: valueOf(event) });
  const pasteBox = (id: string): TemplateResult =>
    html`<textarea
      id=${id}
      rows=${table ? 1 : 2}
      spellcheck="false"
      .value=${live(pasted)}
      @input=${paste}
    ></textarea>`;
  return {
    name: 'results',
    title: text('dialog.results.title'),
    body: html`<div class="top">
        ${table && heading(table, state, dispatch)}
        <p id="results-news" class="news" aria-live="polite" tabindex="-1" autofocus>
          ${news.map(say).join(' ') || null}
        </p>
        ${deleted.size > 0 ? undo : null}
      </div>
      ${aside.map((pile) => asideTemplate(pile, dispatch))} ${table && tableTemplate(table, state, dispatch)}
      ${table || aside.length > 0 ? null : html`<p>${text('dialog.results.empty')}</p>`}
      <div class="foot">
        ${table && tableButtons(table, dispatch)}
        ${row(labelled(text('dialog.results.paste'), pasteBox), primary(text('dialog.results.add')))}
      </div>
      ${remark(text('dialog.results.notes'))}`,
    onSubmit: () => dispatch({ type: 'add' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

function heading({ id, list }: OpenTable, { tables }: State, dispatch: Dispatch): TemplateResult {
  const choices = tables.map((each) => [each.id, choiceOf(each)] as const);
  return tables.length > 1
    ? select(text('dialog.results.list'), choices, id, (chosen) => dispatch({ type: 'choose', id: chosen }))
    : html`<h3><bdi>${list.name || text('dialog.share.list')}</bdi></h3>`;
}

function tableTemplate(
  { tally, count, isEdited, problems }: OpenTable,
  state: State,
  dispatch: Dispatch,
): TemplateResult {
  if (count === 0) return html`<p>${text('dialog.results.noneYet')}</p>`;
  const warnings = [...(isEdited ? [text('dialog.results.edited')] : []), ...newsOf(problems).map(say)];
  return html`${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
  ${resultsTable(tally, state, dispatch)}`;
}

function tableButtons({ tally, count }: OpenTable, dispatch: Dispatch): TemplateResult {
  const remove = (): void => dispatch({ type: 'deleteTable' });
  if (count === 0) return row(button(text('dialog.results.deleteSent'), remove));
  const hardWordButtons = [
    button(text('dialog.finale.playHard'), () => dispatch({ type: 'playHard' })),
    button(text('dialog.finale.saveHard'), () => dispatch({ type: 'saveHard' })),
  ];
  return row(
    tally.columns.some(({ hard }) => hard > 0) ? hardWordButtons : null,
    button(text('dialog.results.export'), () => dispatch({ type: 'export' })),
    button(text('handIn.all'), () => dispatch({ type: 'sendAll' })),
    button(text('dialog.results.delete'), remove),
  );
}

function asideTemplate(
  { id, namesake, count, names }: State['aside'][number],
  dispatch: Dispatch,
): TemplateResult {
  const why =
    namesake === null
      ? text('dialog.results.asideWaiting', { count, names })
      : text('dialog.results.asideEdited', { count, names, list: namesake });
  return html`<div class="warning aside">
    <p>${why}</p>
    ${button(text('dialog.results.deleteAside'), () => dispatch({ type: 'deleteAside', id }))}
  </div>`;
}

function choiceOf({ list, count, isEdited }: ListResults): string {
  return text(isEdited ? 'dialog.results.choiceEdited' : 'dialog.results.choice', {
    name: titleOf(list),
    count,
  });
}
