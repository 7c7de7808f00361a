// Where a list comes from: typed, pasted, picked or dropped.
import { html, type TemplateResult } from 'lit-html';
import { MAX_BYTES } from '../../../lists/limits.ts';
import { message, type Message } from '../../../messages/message.ts';
import { button, byId, valueOf } from '../../dom.ts';
import { say, text } from '../../say.ts';
import type { Store } from '../../store.ts';
import { labelled, remark } from '../inputs.ts';

/** A text box takes seconds to lay out more than this, so a larger text is held aside like a file. */
const LONGEST_SHOWN = 200_000;

export interface SourcePicker {
  readonly template: () => TemplateResult;
  readonly input: () => string | Uint8Array;
  readonly useFile: (file: File) => void;
}

/** `onChange` is told whether the whole source was replaced, and a file's name. */
export function createSourcePicker(
  store: Store,
  start: string,
  onChange: (isReplaced: boolean, fileName?: string) => void,
): SourcePicker {
  const isLong = start.length > LONGEST_SHOWN;
  let typed = isLong ? '' : start;
  let held: { input: string | Uint8Array; note: Message } | null = isLong
    ? { input: start, note: message('dialog.source.longText') }
    : null;

  const readFile = async (file: File): Promise<void> => {
    // One byte over the limit is enough for the reader to refuse it.
    const input = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
    held = { input, note: message('dialog.source.file', { name: file.name }) };
    onChange(true, file.name.replace(/\.\w+$/, ''));
  };
  const useFile = (file: File): void => store.inBackground(readFile(file));
  const onInput = (event: InputEvent): void => {
    const isReplaced = held !== null || event.inputType === 'insertFromPaste';
    [typed, held] = [valueOf(event), null];
    onChange(isReplaced);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const file = pasted === '' ? event.clipboardData?.files[0] : undefined;
    if (!file && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (file) return useFile(file);
    held = { input: pasted, note: message('dialog.source.longText') };
    onChange(true);
  };
  const onChosen = (): void => {
    const chooser = byId<HTMLInputElement>('chooser');
    const file = chooser.files?.[0];
    if (file) store.inBackground(readFile(file).then(() => (chooser.value = '')));
  };

  return {
    template: () =>
      html`${labelled(
          text('dialog.source.label'),
          (id) =>
            html`<textarea
              id=${id}
              rows="8"
              dir="auto"
              spellcheck="false"
              autofocus
              placeholder=${text('dialog.source.example')}
              .value=${typed}
              @input=${onInput}
              @paste=${onPaste}
            ></textarea>`,
        )}
        <div class="ticked">
          ${button(text('dialog.source.choose'), () => byId('chooser').click())}
          ${remark(say(held?.note ?? message('dialog.source.drop')))}
          <input id="chooser" type="file" hidden @change=${onChosen} />
        </div>`,
    input: () => held?.input ?? typed,
    useFile,
  };
}
