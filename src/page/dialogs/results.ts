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
    html`<textarea id=${id} rows="2" spellcheck="false" .value=${live(pasted)} @input=${paste}></textarea>`;
  return {
    name: 'results',
    title: text('dialog.results.title'),
    body: html`<p id="results-news" class="news" aria-live="polite" tabindex="-1" autofocus>
        ${news.map(say).join(' ') || null}
      </p>
      ${deleted.size > 0 ? row(undo) : null} ${aside.map((pile) => asideTemplate(pile, dispatch))}
      ${table && tableTemplate(table, state, dispatch)}
      ${table || aside.length > 0 ? null : html`<p>${text('dialog.results.empty')}</p>`}
      ${row(labelled(text('dialog.results.paste'), pasteBox), primary(text('dialog.results.add')))}
      ${remark(text('dialog.results.notes'))}`,
    onSubmit: () => dispatch({ type: 'add' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

function tableTemplate(table: OpenTable, state: State, dispatch: Dispatch): TemplateResult {
  const { tables } = state;
  const { id, list, tally, count, isEdited, problems } = table;
  const choices = tables.map((each) => [each.id, choiceOf(each)] as const);
  const heading =
    tables.length > 1
      ? select(text('dialog.results.list'), choices, id, (chosen) => dispatch({ type: 'choose', id: chosen }))
      : html`<h3><bdi>${list.name || text('dialog.share.list')}</bdi></h3>`;
  const remove = (): void => dispatch({ type: 'deleteTable' });
  if (count === 0) {
    return html`${heading}
      <p>${text('dialog.results.noneYet')}</p>
      ${row(button(text('dialog.results.deleteSent'), remove))}`;
  }
  const warnings = [...(isEdited ? [text('dialog.results.edited')] : []), ...newsOf(problems).map(say)];
  const hardWordButtons = [
    button(text('dialog.finale.playHard'), () => dispatch({ type: 'playHard' })),
    button(text('dialog.finale.saveHard'), () => dispatch({ type: 'saveHard' })),
  ];
  return html`${heading} ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
  ${resultsTable(tally, state, (next) => dispatch({ type: 'turnTo', page: next }))}
  ${row(
    tally.columns.some(({ hard }) => hard > 0) ? hardWordButtons : null,
    button(text('dialog.results.export'), () => dispatch({ type: 'export' })),
    button(text('dialog.results.delete'), remove),
  )}`;
}

function asideTemplate(
  { id, namesake, count, names }: State['aside'][number],
  dispatch: Dispatch,
): TemplateResult {
  const why =
    namesake === null
      ? text('dialog.results.asideUnknown', { count, names })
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
