// Where a list's words come from: typed, pasted, picked or dropped.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { message } from '../../../messages/message.ts';
import { button, byId, valueOf } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { labelled, remark } from '../inputs.ts';
import type { Draft } from './draft.ts';

/** A text box takes seconds to lay out more than this, so a larger text is held aside like a file. */
const LONGEST_SHOWN = 200_000;

export interface SourceHandlers {
  /** `isReplaced` if it is a new source, and not the old one typed on. */
  readonly change: (change: Partial<Pick<Draft, 'typed' | 'held'>>, isReplaced: boolean) => void;
  readonly useFile: (file: File) => void;
}

export function sourcePicker(
  { typed, held, table }: Draft,
  { change, useFile }: SourceHandlers,
): TemplateResult {
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const file = pasted === '' ? event.clipboardData?.files[0] : undefined;
    if (!file && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (file) useFile(file);
    else change({ held: { input: pasted, note: message('dialog.source.longText') } }, true);
  };
  const onChosen = (): void => {
    const chooser = byId<HTMLInputElement>('chooser');
    const file = chooser.files?.[0];
    if (file) useFile(file);
    // So that the same file can be chosen again.
    chooser.value = '';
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
      ${button(text('dialog.source.choose'), () => byId('chooser').click())}
      ${remark(text('dialog.source.drop'))}
      <input id="chooser" type="file" hidden @change=${onChosen} />
    </div>`;
}
