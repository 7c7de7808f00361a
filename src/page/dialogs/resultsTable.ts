// Pupils down the side and words along the top, a page at a time.
import { html, type TemplateResult } from 'lit-html';
import { isHard } from '../../game/practice.ts';
import type { Outcome } from '../../links/homework.ts';
import type { State } from '../../homework/results.ts';
import { kindOf, type Column, type Row, type Tally } from '../../homework/tally.ts';
import { button } from '../dom.ts';
import { text } from '../../platform/say.ts';

/** A class of 40 with 20 words fits on one page. */
const CELLS_PER_PAGE = 1000;
const FIRST_ROWS = 10;
const SHAPES = { guessed: '✓', close: '!', missed: '✗', unplayed: '–' };

export function resultsTable(
  { pupils, columns, rows }: Tally,
  { page: wanted, isWhole }: Pick<State, 'page' | 'isWhole'>,
  turnTo: (page: number) => void,
): TemplateResult {
  const perPage = Math.ceil(CELLS_PER_PAGE / columns.length);
  const pages = Math.ceil(rows.length / perPage);
  const page = Math.min(wanted, pages - 1);
  const shown = rows.slice(page * perPage, (page + 1) * perPage).slice(0, isWhole ? perPage : FIRST_ROWS);
  const heading = ({ entry, hard }: Column): TemplateResult =>
    html`<th scope="col">
      <bdi>${entry.word}</bdi> <small>${text('dialog.results.hardFor', { hard, pupils })}</small>
    </th>`;
  const pager = html`<div class="row pager">
    ${button(text('dialog.results.previous'), () => turnTo((page + pages - 1) % pages))}
    <span aria-live="polite">${text('dialog.table.page', { page: page + 1, pages })}</span>
    ${button(text('dialog.results.next'), () => turnTo((page + 1) % pages))}
  </div>`;
  return html`<p id="results-caption">${text('dialog.results.caption', { pupils })}</p>
    <div class="tally" tabindex="0" role="region" aria-labelledby="results-caption">
      <table>
        <thead>
          <tr>
            <th scope="col">${text('dialog.results.pupil')}</th>
            ${columns.map(heading)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(rowTemplate)}
        </tbody>
      </table>
    </div>
    ${pages > 1 ? pager : null}`;
}

function rowTemplate({ pupil, tryNumber, won, outcomes }: Row): TemplateResult {
  return html`<tr>
    <th scope="row">
      <bdi>${pupil}</bdi>
      <small>${text('dialog.results.score', { tryNumber, won, count: outcomes.length })}</small>
    </th>
    ${outcomes.map(cell)}
  </tr>`;
}

function cell(outcome: Outcome | null): TemplateResult {
  const kind = kindOf(outcome);
  const { misses = 0, hints = 0 } = outcome?.effort ?? {};
  return html`<td class=${outcome?.won && isHard(outcome) ? 'helped' : kind}>
    <span aria-hidden="true">${SHAPES[kind]}</span> ${text(`dialog.outcome.${kind}`)}
    <small>${outcome && text('dialog.results.effort', { misses, hints })}</small>
  </td>`;
}
