// The list as a table in which every row can be corrected.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { formsOf } from '../../../game/forms.ts';
import type { Options } from '../../../game/options.ts';
import { refusalsOf } from '../../../lists/playable.ts';
import {
  corrected,
  rowsOf,
  type Correction,
  type EditedList,
  type TableRow,
} from '../../../lists/corrections.ts';
import { message, type Message, type MessageId } from '../../../messages/message.ts';
import { button, valueOf } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { renderDialogs } from '../dialog.ts';
import { row as inRow, textInput } from '../inputs.ts';
import type { Draft } from './draft.ts';

/** Only a page of rows is in the document, so that 10,000 are as quick as 50. */
const PAGE = 50;

/** Skipped lines that stay in their place: a long list may have one for each unit. */
const HARMLESS: readonly (MessageId | undefined)[] = ['list.skipped.heading', 'list.skipped.ruledLine'];

interface Judged {
  readonly table: EditedList;
  readonly options: Options;
  readonly rows: readonly TableRow[];
  readonly problems: ReadonlyMap<TableRow, Message>;
  readonly playable: number;
}

export function createWordTable(): (draft: Draft) => TemplateResult {
  let judged: Judged | undefined;
  /** The rows that had a problem when the list was read. They come first, and stay put while they are mended. */
  let first = new Set<string>();
  let [page, sought] = [0, ''];

  return (draft) => {
    const { table, options } = draft;
    if (judged?.table !== table || judged.options !== options) {
      const isFresh = judged?.table.reading !== table.reading || judged.options !== options;
      judged = judge(table, options);
      if (isFresh) {
        [first, page] = [
          new Set(
            [...judged.problems.keys()]
              .filter(({ skipped }) => !HARMLESS.includes(skipped?.id))
              .map(({ id }) => id),
          ),
          0,
        ];
      }
    }
    const { rows, problems, playable } = judged;
    const holds = ({ entry }: TableRow): boolean =>
      `${entry.word}\t${entry.clue ?? ''}`.toLowerCase().includes(sought.toLowerCase());
    const found = sought === '' ? rows : rows.filter((row) => holds(row) || table.corrections.has(row.id));
    const ordered = [...found.filter(({ id }) => first.has(id)), ...found.filter(({ id }) => !first.has(id))];
    const pages = Math.max(1, Math.ceil(ordered.length / PAGE));
    page = Math.min(page, pages - 1);

    const add = (): void => {
      [draft.table, page, sought] = [{ ...table, added: table.added + 1 }, Infinity, ''];
      renderDialogs();
      document.querySelector<HTMLElement>('.preview tr:last-child [type=text]')?.focus();
    };
    // Enter goes down a row, as in a spreadsheet, and does not start a match.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const below = event.target.closest('tr')?.nextElementSibling?.querySelector<HTMLElement>('[type=text]');
      if (below) below.focus();
      else if (page === pages - 1 && event.target.value !== '' && !event.isComposing) add();
    };
    const shown = ordered
      .slice(page * PAGE, (page + 1) * PAGE)
      .map((row) =>
        tableRow(
          row,
          problems.get(row) ?? null,
          (correction) => (draft.table = corrected(draft.table, row.id, correction)),
        ),
      );
    const turn = (label: string, step: number): TemplateResult =>
      button(label, () => (page = (page + step + pages) % pages));
    const leftOut = rows.filter(({ isIn }) => !isIn).length;
    const refused = problems.size - rows.filter((row) => !row.isIn && problems.has(row)).length;
    return html`<p aria-live="polite">
        ${text('dialog.wordsToPlay', { count: playable })}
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
      </div>
      ${inRow(
        button(text('dialog.table.add'), add),
        rows.length > PAGE
          ? textInput(text('dialog.table.find'), sought, (typed) => ([sought, page] = [typed, 0]))
          : null,
        pages > 1
          ? html`<div class="ticked">
              ${turn(text('dialog.table.previous'), -1)}
              ${text('dialog.table.page', { page: page + 1, pages })} ${turn(text('dialog.table.next'), 1)}
            </div>`
          : null,
      )}`;
  };
}

function judge(table: EditedList, options: Options): Judged {
  const rows = rowsOf(table);
  const inList = rows.filter(({ isIn, entry }) => isIn && entry.word.trim() !== '');
  const refusals = refusalsOf(
    inList.map(({ entry }) => entry),
    options,
  );
  const problems = new Map<TableRow, Message>();
  for (const row of rows) {
    if (row.skipped && !row.isIn) problems.set(row, message('dialog.table.skipped', { reason: row.skipped }));
    else if (row.isIn && row.entry.clue && row.entry.word.trim() === '') {
      problems.set(row, message('dialog.table.noWord'));
    }
  }
  refusals.forEach((refusal, index) => refusal && inList[index] && problems.set(inList[index], refusal));
  return { table, options, rows, problems, playable: refusals.filter((refusal) => refusal === null).length };
}

function tableRow(
  { entry, isIn, line }: TableRow,
  problem: Message | null,
  correct: (correction: Correction) => void,
): TemplateResult {
  const { literal, ...plain } = entry;
  const guessed = formsOf(plain).word;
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
    <td>${cell('word', text('dialog.table.word'))}${notes}</td>
    <td>
      ${cell('clue', text('dialog.clue.label'))}${problem && html`<div class="problem">${say(problem)}</div>`}
    </td>
  </tr>`;
}
