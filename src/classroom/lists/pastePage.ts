// The box to paste into, and a preview of what was read from it. Nothing is mended in the preview.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { MessageId } from '../../messages/message.ts';
import { button, inputValue } from '../../page/dom.ts';
import { fileButton, labelled, problemLine, remark } from '../../page/inputs.ts';
import { primary, type Contents } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import type { Paste } from './paste.ts';
import type { Line, Reading } from './read/reading.ts';
import type { Skipped } from './read/row.ts';
import { readingNotes, readWrongly } from './readingPage.ts';
import { paged, wordGrid } from './tablePage.ts';
import { splitUnits } from './taking.ts';

/** A text box takes seconds to lay out more than this, so a larger text is held aside like a file. */
const LONGEST_SHOWN = 200_000;

/** Skipped lines that stay in their place: a long list may have one for each unit. Others come first. */
const HARMLESS: readonly MessageId[] = ['list.skipped.heading', 'list.skipped.ruledLine'];

export function pastePanel(paste: Paste): Omit<Contents, 'name'> {
  const { addToId, reading, isLeftOver, problem } = paste.state;
  const units = reading && addToId === null ? splitUnits(reading).size : 0;
  const leftOver = html`<div class="offer warning">
    <p>${text('dialog.editor.unsaved')}</p>
    ${button(text('dialog.editor.discard'), () => paste.clear())}
  </div>`;
  return {
    title: text(addToId === null ? 'dialog.editor.new' : 'dialog.table.more'),
    body: html`${isLeftOver ? leftOver : null}
      <div class="paste ${reading ? 'read' : ''}">
        <div class="stack">${sourcePicker(paste)}</div>
        ${reading && html`<div class="stack">${readingNotes(paste, reading)} ${preview(paste, reading)}</div>`}
      </div>`,
    buttons: [
      problemLine(problem),
      units > 1 ? button(text('dialog.editor.split', { count: units }), () => void paste.take(true)) : null,
      primary(text('dialog.save')),
    ],
    onSubmit: () => void paste.take(),
    onDrop: (file) => void paste.useFile(file),
  };
}

function sourcePicker(paste: Paste): TemplateResult {
  const { typed, held } = paste.state;
  const useFile = (file: File): void => void paste.useFile(file);
  const onPaste = (event: ClipboardEvent): void => {
    const input = event.clipboardData?.getData('text') ?? '';
    const file = input === '' ? event.clipboardData?.files[0] : undefined;
    if (!file && input.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (file) useFile(file);
    else paste.hold({ input, fileName: null });
  };
  const box = labelled(
    text('dialog.source.label'),
    (id) =>
      html`<textarea
        id=${id}
        rows="7"
        dir="auto"
        spellcheck="false"
        autofocus
        placeholder=${text('dialog.source.example')}
        .value=${live(typed)}
        @input=${(event: Event) => paste.type(inputValue(event))}
        @paste=${onPaste}
      ></textarea>`,
  );
  const name = held?.fileName;
  const heldNote = html`<div class="ticked">
    <b>${name ? text('dialog.source.file', { name }) : text('dialog.source.longText')}</b>
    ${button(text('dialog.source.remove'), () => paste.hold(null))}
  </div>`;
  // While a file is in use there is no box, so that no stray key can replace it.
  return html`${held ? heldNote : box}
    <div class="ticked">
      ${fileButton('chooser', text('dialog.source.choose'), useFile)}
      ${held || typed ? null : remark(text('dialog.source.drop'))}
    </div>`;
}

function preview(paste: Paste, reading: Reading): TemplateResult {
  const { lines, skipped } = reading;
  const isHarmless = ({ reason }: Skipped): boolean => HARMLESS.includes(reason.id);
  const inPlace = [...lines, ...skipped.filter(isHarmless)].sort((one, other) => one.line - other.line);
  const all = [...skipped.filter((line) => !isHarmless(line)), ...inPlace];
  const { rows, pager } = paged(all, paste.state.page, (page) => paste.set({ page }));
  return html`<p aria-live="polite">
      <b>${text('dialog.share.count', { count: lines.length })}</b>
      ${skipped.length > 0 ? text('dialog.table.linesSkipped', { count: skipped.length }) : null}
    </p>
    <div class="preview">${wordGrid(text('dialog.table.label'), paste.state.page, rows.map(previewRow))}</div>
    <div class="row">${pager} ${readWrongly(paste, reading)}</div>`;
}

function previewRow(shown: Line | Skipped): TemplateResult {
  return 'reason' in shown
    ? html`<tr class="quiet">
        <td><s dir="auto">${shown.text}</s></td>
        <td>${text('dialog.table.skipped', { reason: shown.reason })}</td>
      </tr>`
    : html`<tr>
        <td><bdi>${shown.entry.word}</bdi></td>
        <td><bdi>${shown.entry.clue}</bdi></td>
      </tr>`;
}
