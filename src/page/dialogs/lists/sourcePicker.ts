// Where a list's words come from: typed, pasted, picked or dropped.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Draft } from '../../../lists/draft.ts';
import type { Action } from '../../../lists/editor.ts';
import { message } from '../../../messages/message.ts';
import { button, valueOf } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { fileButton, labelled, remark } from '../inputs.ts';

/** A text box takes seconds to lay out more than this, so a larger text is held aside like a file. */
const LONGEST_SHOWN = 200_000;

export function sourcePicker(
  { typed, held, table }: Draft,
  dispatch: (action: Action) => void,
): TemplateResult {
  const change = (source: Partial<Pick<Draft, 'typed' | 'held'>>, isReplaced: boolean): void =>
    dispatch({ type: 'source', change: source, isReplaced });
  const useFile = (file: File): void => dispatch({ type: 'file', file });
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const file = pasted === '' ? event.clipboardData?.files[0] : undefined;
    if (!file && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (file) useFile(file);
    else change({ held: { input: pasted, note: message('dialog.source.longText') } }, true);
  };
  const isAdding = table.saved.length > 0;
  const box = labelled(
    text(isAdding ? 'dialog.source.more' : 'dialog.source.label'),
    (id) =>
      html`<textarea
        id=${id}
        rows=${isAdding ? 3 : 7}
        dir="auto"
        spellcheck="false"
        autofocus
        placeholder=${text('dialog.source.example')}
        .value=${live(typed)}
        @input=${(event: InputEvent) => change({ typed: valueOf(event) }, event.inputType === 'insertFromPaste' && !valueOf(event).includes(typed))}
        @paste=${onPaste}
      ></textarea>`,
  );
  // While a file is in use there is no box, so that no stray key can replace it.
  return html`${held ? html`<div class="ticked"><b>${say(held.note)}</b>${button(text('dialog.source.remove'), () => change({ held: null }, true))}</div>` : box}
    <div class="ticked">
      ${fileButton('chooser', text('dialog.source.choose'), useFile)}
      ${held || typed || isAdding ? null : remark(text('dialog.source.drop'))}
    </div>`;
}
