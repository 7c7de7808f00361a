// A saved list's words, as a table to type in.
import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { tidy } from '../../game/letters/text.ts';
import { parseForms } from '../../game/notation/forms.ts';
import { message, type Message } from '../../messages/message.ts';
import { button, iconButton, inputValue, isOn } from '../../page/dom.ts';
import { checkbox, problemLine, row, textInput } from '../../page/inputs.ts';
import { say, text } from '../../platform/say.ts';
import { PAGE, type Column, type WordRow, type WordTable } from './table.ts';

export function wordTable(table: WordTable): TemplateResult {
  const { rows, found, options } = table;
  const { history, sought, isOnlyRefused, isUnsaved } = table.state;
  const problems = table.findProblems();
  const playable = rows.filter(({ id, entry }) => entry && !problems.has(id)).length;
  const { rows: shown, pager } = paged(found, table.state.page, (page) => table.set({ page }));
  const isLong = rows.length > PAGE || found.length < rows.length;
  const onlyRefused = checkbox(text('dialog.table.onlyRefused'), isOnlyRefused, (isOnly) =>
    table.search(sought, isOnly),
  );
  const search = textInput(text('dialog.table.find'), sought, (typed) => table.search(typed, isOnlyRefused));
  const drawRow = (each: WordRow): TemplateResult =>
    tableRow(table, each, options.language, problems.get(each.id));
  // Enter in a field would otherwise submit the dialog.
  const holdEnter = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && isOn(event, 'input') && event.preventDefault();
  return html`<div class="stack table" @keydown=${holdEnter}>
    <div class="offer">
      <p aria-live="polite">
        <b>${text('dialog.wordsToPlay', { count: playable })}</b>
        ${problems.size > 0 ? text('dialog.table.refused', { count: problems.size }) : null}
      </p>
      ${isOnlyRefused || (isLong && problems.size > 0) ? onlyRefused : null}
      <button type="button" aria-disabled=${history.length === 0} @click=${() => table.undo()}>
        ${text('button.undo')}
      </button>
    </div>
    ${isLong ? row(search, pager) : null}
    ${
      isUnsaved
        ? html`<div class="offer warning">
            ${problemLine(message('dialog.lists.notSaved'))}
            ${button(text('dialog.save'), () => table.saveAgain())}
          </div>`
        : null
    }
    ${wordGrid(text('dialog.reading.words'), table.state.page, shown.map(drawRow))}
    ${row(
      table.isFull ? null : button(text('dialog.table.add'), () => table.addRow()),
      button(text('dialog.table.more'), () => table.addWords()),
      rows.some(({ typed }) => typed.clue) ? button(text('dialog.table.swap'), () => table.swap()) : null,
    )}
  </div>`;
}

/** Each page gets a box of its own, so that it starts scrolled to the top. */
export function wordGrid(label: string, page: number, rows: readonly TemplateResult[]): unknown {
  const grid = html`<div class="words" role="region" tabindex="0" aria-label=${label}>
    <table>
      <thead>
        <tr>
          <th>${text('dialog.table.word')}</th>
          <th>${text('dialog.clue.label')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
  return keyed(page, grid);
}

/** One page of rows and, if there are more, the buttons that turn it. */
export function paged<Item>(
  all: readonly Item[],
  wanted: number,
  turnTo: (page: number) => void,
  perPage: number = PAGE,
): { rows: Item[]; pager: TemplateResult | null } {
  const pages = Math.max(1, Math.ceil(all.length / perPage));
  const page = Math.min(wanted, pages - 1);
  const turn = (label: string, step: number): TemplateResult =>
    button(label, () => turnTo((page + step + pages) % pages));
  const pager = html`<div class="ticked">
    ${turn(text('dialog.table.previous'), -1)}
    <span aria-live="polite">${text('dialog.table.page', { page: page + 1, pages })}</span>
    ${turn(text('dialog.table.next'), 1)}
  </div>`;
  return { rows: all.slice(page * perPage, (page + 1) * perPage), pager: pages > 1 ? pager : null };
}

function tableRow(
  table: WordTable,
  { id, typed }: WordRow,
  language: string,
  problem?: Message,
): TemplateResult {
  const { word, literal } = typed;
  const onKey = (event: KeyboardEvent, column: Column): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    table.goDown(id, column);
    // As in a spreadsheet, what is typed next replaces the cell's text, and is not joined to it.
    const cell = document.activeElement;
    if (cell instanceof HTMLInputElement && cell.id !== `${column}-${id}`) cell.select();
  };
  const cell = (column: Column, label: string): TemplateResult =>
    html`<input
      id="${column}-${id}"
      type="text"
      dir="auto"
      spellcheck="false"
      autocapitalize="off"
      aria-label=${label}
      .value=${live(typed[column] ?? '')}
      @input=${(event: Event) => table.type(id, column, inputValue(event))}
      @keydown=${(event: KeyboardEvent) => onKey(event, column)}
    />`;
  const guessed = parseForms({ word }, language).word;
  const notes = html`<div class="quiet">
    ${text('dialog.table.guessed', { word: literal ? word : guessed })}
    ${button(text(literal ? 'dialog.table.withoutNotes' : 'dialog.table.asWritten'), () => table.toggleLiteral(id))}
  </div>`;
  return html`<tr>
    <td>
      ${cell('word', text('dialog.table.word'))} ${tidy(guessed) === tidy(word) ? null : notes}
      ${problem && html`<div class="problem">${say(problem)}</div>`}
    </td>
    <td>${cell('clue', text('dialog.clue.label'))}</td>
    <td>${iconButton('close', text('dialog.table.remove', { word }), () => table.remove(id))}</td>
  </tr>`;
}
