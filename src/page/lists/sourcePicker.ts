// Where a list comes from: typed, pasted, picked or dropped.
import { MAX_BYTES } from '../../lists/limits.ts';
import { labelled, remark } from '../dialogs/inputs.ts';
import { button, element } from '../dom.ts';
import { inBackground } from '../notices.ts';

/** A text box takes seconds to lay out more than this, so a larger text is held aside like a file. */
const LONGEST_SHOWN = 200_000;

export interface SourcePicker {
  readonly element: HTMLElement;
  input(): string | Uint8Array;
  useFile(file: File): Promise<void>;
}

/** `onChange` is told whether the whole source was replaced, and a file's name. */
export function createSourcePicker(
  text: string,
  onChange: (isReplaced: boolean, fileName?: string) => void,
): SourcePicker {
  let held: string | Uint8Array | null = null;
  const box = element('textarea', {
    rows: 8,
    dir: 'auto',
    spellcheck: false,
    autofocus: true,
    placeholder: 'cat - It purrs\ndog - It barks',
  });
  const chooser = element('input', { type: 'file', hidden: true });
  const note = remark('');

  const hold = (input: string | Uint8Array | null, description: string): void => {
    held = input;
    note.textContent =
      input === null
        ? 'Or drop one here: text, CSV, Excel, Quizlet or Anki.'
        : `Using ${description}. Typing above replaces it.`;
  };
  const useFile = async (file: File): Promise<void> => {
    // One byte over the limit is enough for the reader to refuse it.
    hold(new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()), file.name);
    onChange(true, file.name.replace(/\.\w+$/, ''));
  };

  if (text.length <= LONGEST_SHOWN) box.value = text;
  hold(
    text.length > LONGEST_SHOWN ? text : null,
    'the saved list, which is too long to show here: export it to change its words',
  );
  box.oninput = (event) => {
    const isReplaced =
      held !== null || (event instanceof InputEvent && event.inputType === 'insertFromPaste');
    hold(null, '');
    onChange(isReplaced);
  };
  box.onpaste = (event) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const file = pasted === '' ? event.clipboardData?.files[0] : undefined;
    if (!file && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (file) return inBackground(useFile(file));
    hold(pasted, 'the pasted text, which is too long to show here');
    onChange(true);
  };
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) inBackground(useFile(file).then(() => (chooser.value = '')));
  };

  const fileRow = element(
    'div',
    { className: 'ticked' },
    button('Choose a file', () => chooser.click()),
    note,
    chooser,
  );
  return {
    element: element(
      'div',
      { className: 'stack' },
      labelled('Paste or type the words, with clues if you like', box),
      fileRow,
    ),
    input: () => held ?? box.value,
    useFile,
  };
}
