// Words down the side, where there is room for their misspellings, and a narrow column for each pupil's try.
// A cell's `data-detail` shows under the grid once the cell is pointed at or has the focus.
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { text } from '../../platform/say.ts';
import { paged } from '../lists/tablePage.ts';
import type { Results } from './dialog.ts';
import type { Outcome } from './link.ts';
import type { Table } from './saves.ts';
import { guessingOutcome, markFor, typedIn, type Column, type Mark, type Row, type Tally } from './tally.ts';

/** A class of 40 with 20 words fits on one page. */
const CELLS_PER_PAGE = 800;
const COMMONEST = 3;
const SHAPES: Record<Mark, string> = { right: '✓', helped: '!', misspelt: '≈', missed: '✗', unplayed: '–' };

/** Keeps a player's text from reordering what is around it, where there can be no `bdi`. */
const isolated = (words: string): string => `\u2068${words}\u2069`;

export function resultsTable(table: Table, results: Results): TemplateResult {
  const { tally } = table;
  const { page, detail } = results.state;
  const { pupils, hasSpelling, columns, rows } = tally;
  const turnTo = (wanted: number): void => results.set({ page: wanted, detail: '' });
  const { rows: tries, pager } = paged(rows, page, turnTo, Math.ceil(CELLS_PER_PAGE / columns.length));
  const point = ({ target }: Event): void =>
    results.point((target as Element).closest('td, th')?.getAttribute('data-detail') ?? '');
  // Pointing redraws the dialog, and must not redo hundreds of cells.
  const once = (template: () => unknown): unknown =>
    guard([tally, page, text('dialog.results.word')], template);
  // Most cells say the same few things, and putting a message into words is slow.
  const described = new Map<string, string>();
  const describe = (outcome: Outcome | null): string => {
    const key = JSON.stringify(outcome);
    const words = described.get(key) ?? describeOutcome(outcome);
    described.set(key, words);
    return words;
  };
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
              <th scope="col" class="lost" tabindex="-1">${text('dialog.results.wrong')}</th>
              ${hasSpelling ? html`<th scope="col" tabindex="-1">${text('dialog.results.misspellings')}</th>` : null}
              ${once(() => tries.map(pupilHeading))}
            </tr>
          </thead>
          <tbody>
            ${once(() => columns.map((column, place) => wordRow(column, place, tries, tally, describe)))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" tabindex="-1">${text('dialog.results.deleteRow')}</th>
              <td tabindex="-1"></td>
              ${hasSpelling ? html`<td tabindex="-1"></td>` : null}
              ${once(() => tries.map((each) => deleteCell(each, () => results.deleteTry(table, each))))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class=${detail ? 'detail' : 'detail quiet'}>${detail || text('dialog.results.howTo')}</p>
    </div>
    ${pager}`;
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

function deleteCell({ pupil }: Row, onClick: () => void): TemplateResult {
  const label = text('dialog.results.deleteOne', { name: pupil });
  return html`<td data-detail=${label}>
    <button type="button" tabindex="-1" aria-label=${label} @click=${onClick}>×</button>
  </td>`;
}

function wordRow(
  { entry: { word }, lost, hard, misspellings }: Column,
  place: number,
  tries: readonly Row[],
  { pupils, hasSpelling }: Tally,
  describe: typeof describeOutcome,
): TemplateResult {
  const about = `${isolated(word)} · ${text('dialog.results.hardFor', { hard, pupils })}`;
  const all = misspellings.map(({ typed, pupils: times }) => `${isolated(typed)} ×${times}`).join(' · ');
  const commonest = misspellings
    .slice(0, COMMONEST)
    .map(({ typed, pupils: times }) => html`<span><bdi>${typed}</bdi><small>×${times}</small></span> `);
  const cells = tries.map(({ pupil, outcomes }) => {
    const outcome = outcomes[place] ?? null;
    const [mark, detail] = [markFor(outcome), describe(outcome)];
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

function describeOutcome(outcome: Outcome | null): string {
  if (!outcome) return text('dialog.outcome.unplayed');
  const { won, effort, spelling, isSpellOnly } = outcome;
  const parts = [];
  if (!isSpellOnly || !spelling) parts.push(text(`dialog.outcome.${guessingOutcome(outcome)}`));
  if (!isSpellOnly) parts.push(text('dialog.results.effort', { misses: effort.misses, hints: effort.hints }));
  const typed = typedIn(outcome);
  const failure = typed ? 'misspelt' : 'gaveUp';
  if (spelling) parts.push(text(`dialog.outcome.${spelling.isRight ? 'spelt' : failure}`));
  if (typed) parts.push(text(`dialog.results.${spelling?.isCut ? 'typedCut' : 'typed'}`, { typed }));
  if (isSpellOnly && won && spelling?.isRight === false) parts.push(text('dialog.results.secondTry'));
  return parts.join(' · ');
}

function moveInGrid(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest('td, th');
  if (!(cell instanceof HTMLTableCellElement) || event.altKey || event.metaKey) return;
  const { rowIndex: row, cells } = cell.parentElement as HTMLTableRowElement;
  const column = cell.cellIndex;
  const right = getComputedStyle(cell).direction === 'rtl' ? -1 : 1;
  const moves: Record<string, readonly [row: number, column: number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - right],
    ArrowRight: [row, column + right],
    Home: [row, 0],
    End: [row, cells.length - 1],
  };
  const to = moves[event.key];
  if (!to) return;
  event.preventDefault();
  const next = cell.closest('table')?.rows[to[0]]?.cells[to[1]];
  (next?.querySelector('button') ?? next)?.focus();
}
