// The list as a table in which every row can be corrected.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { formsOf } from '../../../game/forms.ts';
import { rowsOf, type Correction, type TableRow } from '../../../lists/corrections.ts';
import { PAGE, pageOf, type Draft } from '../../../lists/draft.ts';
import type { Action } from '../../../lists/editor.ts';
import type { Message } from '../../../messages/message.ts';
import { say, text } from '../../../platform/say.ts';
import { button, valueOf } from '../../dom.ts';
import { textInput } from '../inputs.ts';

export function wordTable(draft: Draft, dispatch: (action: Action) => void): TemplateResult {
  const { problems, playable, refused } = draft.verdict;
  const { rows: onPage, page, pages } = pageOf(draft);
  // Enter goes down a row, as in a spreadsheet, and does not start a match.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const below = event.target.closest('tr')?.nextElementSibling?.querySelector<HTMLElement>('[type=text]');
    if (below) below.focus();
    else if (page === pages - 1 && event.target.value !== '' && !event.isComposing) {
      dispatch({ type: 'addRow' });
    }
  };
  const shown = onPage.map((row) =>
    tableRow(row, draft.options.language, problems.get(row.id) ?? null, (correction) =>
      dispatch({ type: 'correct', id: row.id, correction }),
    ),
  );
  const leftOut = rowsOf(draft.table).filter(({ isIn }) => !isIn).length;
  return html`<p aria-live="polite">
      <b>${text('dialog.wordsToPlay', { count: playable })}</b>
      ${refused > 0 ? text('dialog.table.refused', { count: refused }) : null}
      ${leftOut > 0 ? text('dialog.table.linesSkipped', { count: leftOut }) : null}
    </p>
    <div class="preview" role="region" aria-label=${text('dialog.table.label')} @keydown=${onKey}>
      <table>
        <thead>
          <tr>
            <th>${text('dialog.table.use')}</th>
            <th>${text('dialog.table.word')}</th>
            <th>${text('dialog.clue.label')}</th>
          </tr>
        </thead>
        <tbody>
          ${shown}
        </tbody>
      </table>
    </div>`;
}

/** Add a row and, for a long list, the search and the pages. */
export function tableTools(draft: Draft, dispatch: (action: Action) => void): unknown {
  const [{ sought }, { page, pages }] = [draft, pageOf(draft)];
  const turn = (label: string, step: number): TemplateResult =>
    button(label, () => dispatch({ type: 'look', page: (page + step + pages) % pages, sought }));
  return [
    button(text('dialog.table.add'), () => dispatch({ type: 'addRow' })),
    rowsOf(draft.table).length > PAGE
      ? textInput(text('dialog.table.find'), sought, (typed) =>
          dispatch({ type: 'look', page: 0, sought: typed }),
        )
      : null,
    pages > 1
      ? html`<div class="ticked">
          ${turn(text('dialog.table.previous'), -1)} ${text('dialog.table.page', { page: page + 1, pages })}
          ${turn(text('dialog.table.next'), 1)}
        </div>`
      : null,
  ];
}

function tableRow(
  { entry, isIn, line }: TableRow,
  language: string,
  problem: Message | null,
  correct: (correction: Correction) => void,
): TemplateResult {
  const { literal, ...plain } = entry;
  const guessed = formsOf(plain, language).word;
  const cell = (name: 'word' | 'clue', label: string): TemplateResult =>
    html`<input
      type="text"
      dir="auto"
      spellcheck="false"
      aria-label=${label}
      .value=${live(entry[name] ?? '')}
      @input=${(event: Event) => correct({ isIn: true, entry: { ...entry, [name]: valueOf(event) } })}
    />`;
  const notes =
    isIn && guessed.trim() !== entry.word.trim()
      ? html`<div class="quiet">
          ${text('dialog.table.guessed', { word: literal ? entry.word : guessed })}
          ${button(text(literal ? 'dialog.table.withoutNotes' : 'dialog.table.asWritten'), () => correct({ entry: literal ? plain : { ...plain, literal: true } }))}
        </div>`
      : null;
  return html`<tr class=${isIn ? '' : 'out'}>
    <td>
      <label class="ticked"
        ><input
          type="checkbox"
          aria-label=${text('dialog.table.useWord', { word: entry.word })}
          .checked=${live(isIn)}
          @input=${() => correct({ isIn: !isIn })}
        /><small>${line}</small></label
      >
    </td>
    <td>
      ${cell('word', text('dialog.table.word'))}${notes}
      ${problem && html`<div class=${isIn ? 'problem' : 'quiet'}>${say(problem)}</div>`}
    </td>
    <td>${cell('clue', text('dialog.clue.label'))}</td>
  </tr>`;
}
