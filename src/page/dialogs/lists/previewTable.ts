import { html, type TemplateResult } from 'lit-html';
import type { Preview } from '../../../lists/preview.ts';
import { EVERY_CELL } from '../../../lists/reading.ts';
import { OTHER_SHEET } from '../../../lists/row.ts';
import { message } from '../../../messages/message.ts';
import { button } from '../../dom.ts';
import { say, text } from '../../say.ts';

const ROWS_AT_A_TIME = 100;
const LONGEST_CLUE = 400;

/** Every line of the list. Those with a problem come first, so that none hides far down. */
export function createPreviewTable(): (preview: Preview) => TemplateResult {
  let shown = ROWS_AT_A_TIME;
  return (preview) => {
    const { lines, skipped, refusals } = preview;
    const items = [
      ...skipped.map(({ line, text: word, reason }) => ({
        line,
        word: line === OTHER_SHEET ? text('list.sheet', { name: word }) : word,
        clue: '',
        problem: message('dialog.table.skipped', { reason }),
      })),
      ...lines.map(({ line, entry }, index) => ({
        line,
        word: entry.word,
        clue: entry.clue ?? '',
        problem: refusals[index] ?? null,
      })),
    ].sort((first, second) => Number(!first.problem) - Number(!second.problem) || first.line - second.line);
    const rows = items.slice(0, shown).map(
      ({ line, word, clue, problem }) =>
        html`<tr>
          <td>${line || '–'}</td>
          <td><bdi>${word}</bdi></td>
          <td>
            <bdi>${clue.slice(0, LONGEST_CLUE)}</bdi
            >${problem && html`<div class="problem">${say(problem)}</div>`}
          </td>
        </tr>`,
    );
    return html`<p aria-live="polite">${summaryOf(preview)}</p>
      <div class="preview" role="region" aria-label=${text('dialog.table.label')} tabindex="0">
        <table>
          <thead>
            <tr>
              <th>${text('dialog.table.line')}</th>
              <th>${text('dialog.table.word')}</th>
              <th>${text('dialog.clue.label')}</th>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
        ${items.length > shown ? button(text('dialog.table.more', { count: items.length - shown }), () => (shown += ROWS_AT_A_TIME)) : null}
      </div>`;
  };
}

function summaryOf({ lines, skipped, refusals, columns, choices }: Preview): string {
  const refused = refusals.filter((refusal) => refusal !== null).length;
  const unused = columns.filter(({ index }) => index !== choices.wordColumn && index !== choices.clueColumn);
  return [
    text('dialog.wordsToPlay', { count: lines.length - refused }),
    refused > 0 ? text('dialog.table.refused', { count: refused }) : '',
    skipped.length > 0 ? text('dialog.table.linesSkipped', { count: skipped.length }) : '',
    unused.length > 0 && choices.wordColumn !== EVERY_CELL
      ? text('dialog.table.unused', { columns: unused.map(({ index }) => String(index + 1)) })
      : '',
  ]
    .filter(Boolean)
    .join(' ');
}
