// Words down the side, where there is room for their misspellings, and a narrow column for each pupil's try.
// A cell's `data-detail` shows under the grid once the cell is pointed at or has the focus.
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Action, State } from '../../homework/results.ts';
import type { Outcome } from '../../links/homework.ts';
import {
  kindOf,
  markFor,
  typedIn,
  type Column,
  type Mark,
  type Row,
  type Tally,
} from '../../homework/tally.ts';
import { text } from '../../platform/say.ts';
import { button } from '../dom.ts';
import { moveInGrid } from '../input/gridKeys.ts';

/** A class of 40 with 20 words fits on one page. */
const CELLS_PER_PAGE = 1000;
const COMMONEST = 3;
const SHAPES: Record<Mark, string> = { right: '✓', helped: '!', missed: '✗', misspelt: '≈', unplayed: '–' };

/** Keeps a player's text from reordering what is around it, where there can be no `bdi`. */
const isolated = (words: string): string => `\u2068${words}\u2069`;

export function resultsTable(
  tally: Tally,
  { page: wanted, detail }: State,
  dispatch: (action: Action) => void,
): TemplateResult {
  const { pupils, hasSpelling, columns, rows } = tally;
  const perPage = Math.ceil(CELLS_PER_PAGE / columns.length);
  const pages = Math.ceil(rows.length / perPage);
  const page = Math.min(wanted, pages - 1);
  const tries = rows.slice(page * perPage, (page + 1) * perPage);
  const turnTo = (next: number): void => dispatch({ type: 'turnTo', page: next });
  const point = ({ target }: Event): void =>
    dispatch({
      type: 'point',
      detail: (target as Element).closest('td, th')?.getAttribute('data-detail') ?? '',
    });
  // Pointing redraws the dialog, and must not redo a thousand cells.
  const once = (template: () => unknown): unknown =>
    guard([tally, page, text('dialog.results.word')], template);
  const pager = html`<div class="row pager">
    ${button(text('dialog.results.previous'), () => turnTo((page + pages - 1) % pages))}
    <span aria-live="polite">${text('dialog.table.page', { page: page + 1, pages })}</span>
    ${button(text('dialog.results.next'), () => turnTo((page + 1) % pages))}
  </div>`;
  return html`<div class="overview">
      <div class="legend">
        <p id="results-caption">${text('dialog.results.caption', { pupils })}</p>
        ${once(() => keyTemplate(tally))}
      </div>
      <div class="tally">
        <table
          role="grid"
          aria-readonly="true"
          aria-labelledby="results-caption"
          @keydown=${moveInGrid}
          @focusin=${point}
          @pointermove=${point}
        >
          <thead>
            <tr>
              <th scope="col" tabindex="0">${text('dialog.results.word')}</th>
              <th scope="col" tabindex="-1">${text('dialog.results.wrong')}</th>
              ${hasSpelling ? html`<th scope="col" tabindex="-1">${text('dialog.results.misspellings')}</th>` : null}
              ${once(() => tries.map(pupilHeading))}
            </tr>
          </thead>
          <tbody>
            ${once(() => columns.map((column, place) => wordRow(column, place, tries, tally)))}
          </tbody>
        </table>
      </div>
      <p class=${detail ? 'detail' : 'detail quiet'}>${detail || text('dialog.results.howTo')}</p>
    </div>
    ${pages > 1 ? pager : null}`;
}

function keyTemplate({ hasSpelling, rows }: Tally): TemplateResult {
  const used = new Set(rows.flatMap(({ outcomes }) => outcomes.map(markFor)));
  const items = (Object.keys(SHAPES) as Mark[])
    .filter((mark) => used.has(mark))
    .map((mark) => {
      const meaning = text(`dialog.outcome.${mark === 'right' && !hasSpelling ? 'guessed' : mark}`);
      return html`<li><b class=${mark}>${SHAPES[mark]}</b> ${meaning}</li>`;
    });
  return html`<ul>
    ${items}
  </ul>`;
}

function pupilHeading({ pupil, tryNumber, right, outcomes }: Row): TemplateResult {
  const score = text('dialog.results.score', { tryNumber, won: right, count: outcomes.length });
  const detail = `${isolated(pupil)} · ${score}`;
  return html`<th scope="col" class="pupil" tabindex="-1" aria-label=${detail} data-detail=${detail}>
    <bdi>${pupil}</bdi>${tryNumber > 1 ? html`<small>↻${tryNumber}</small>` : null}<b>${right}</b>
  </th>`;
}

function wordRow(
  { entry: { word }, lost, hard, misspellings }: Column,
  place: number,
  tries: readonly Row[],
  { pupils, hasSpelling }: Tally,
): TemplateResult {
  const about = `${isolated(word)} · ${text('dialog.results.hardFor', { hard, pupils })}`;
  const all = misspellings.map(({ typed, pupils: times }) => `${isolated(typed)} ×${times}`).join(' · ');
  const commonest = misspellings
    .slice(0, COMMONEST)
    .map(({ typed, pupils: times }) => html`<span><bdi>${typed}</bdi><small>×${times}</small></span> `);
  const cells = tries.map(({ pupil, outcomes }) => {
    const outcome = outcomes[place] ?? null;
    const [mark, detail] = [markFor(outcome), detailOf(outcome)];
    const whose = `${isolated(pupil)} · ${isolated(word)} · ${detail}`;
    return html`<td class=${mark} tabindex="-1" aria-label=${detail} data-detail=${whose}>
      ${SHAPES[mark]}
    </td>`;
  });
  return html`<tr>
    <th scope="row" tabindex="-1" data-detail=${about}><bdi>${word}</bdi></th>
    <td class="lost" tabindex="-1" data-detail=${about}>${lost}</td>
    ${hasSpelling ? html`<td class="misspellings" tabindex="-1" data-detail=${all || about}><div>${commonest}</div></td>` : null}
    ${cells}
  </tr>`;
}

function detailOf(outcome: Outcome | null): string {
  if (!outcome) return text('dialog.outcome.unplayed');
  const { won, effort, spelling, isSpellOnly } = outcome;
  const parts = [];
  if (!isSpellOnly || !spelling) parts.push(text(`dialog.outcome.${kindOf(outcome)}`));
  if (!isSpellOnly) parts.push(text('dialog.results.effort', { misses: effort.misses, hints: effort.hints }));
  if (spelling) parts.push(text(`dialog.outcome.${spelling.isRight ? 'spelt' : 'misspelt'}`));
  const typed = typedIn(outcome);
  if (typed) parts.push(text(`dialog.results.${spelling?.isCut ? 'typedCut' : 'typed'}`, { typed }));
  if (isSpellOnly && won && spelling?.isRight === false) parts.push(text('dialog.results.secondTry'));
  return parts.join(' · ');
}
