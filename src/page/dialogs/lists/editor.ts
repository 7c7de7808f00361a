// Making or changing a list, with a preview of how it is read.
import { html } from 'lit-html';
import type { Options } from '../../../game/options.ts';
import { isLongerThan, tidy } from '../../../game/text.ts';
import { makeEditable } from '../../../lists/editable.ts';
import type { Preview } from '../../../lists/preview.ts';
import type { Choices } from '../../../lists/reading.ts';
import { causeOf, message, type Message } from '../../../messages/message.ts';
import type { WordList } from '../../../play/saves/list.ts';
import { previewOf } from '../../../platform/listReading.ts';
import { saveList } from '../../../platform/savedLists.ts';
import { newId } from '../../../platform/storage.ts';
import { button } from '../../dom.ts';
import { text } from '../../say.ts';
import type { Store } from '../../store.ts';
import { closeDialog, openDialog, primary, renderDialogs } from '../dialog.ts';
import { LANGUAGE_CHOICES, problemLine, row, ruleChoices, select, textInput } from '../inputs.ts';
import { createPreviewTable } from './previewTable.ts';
import { createReadingControls } from './readingControls.ts';
import { createSourcePicker } from './sourcePicker.ts';

const MAX_NAME_CHARACTERS = 60;
const TYPING_PAUSE = 120;

export type Purpose = 'save' | 'share' | 'play';

export interface Editing {
  readonly original: WordList | null;
  readonly file?: File;
  /** Called once the list is saved, if it could be. Only `save` closes the editor. */
  readonly onDone: (purpose: Purpose, list: WordList, options: Options) => void;
}

/** Text that was left unsaved, by list id, so that a slip of Esc loses nothing. */
const unsaved = new Map<string | undefined, string>();

export function openEditor(store: Store, { original, file, onDone }: Editing): void {
  const id = original?.id ?? newId();
  const usualName = text('dialog.editor.usualName', {
    date: new Date().toLocaleDateString('en', { day: 'numeric', month: 'long' }),
  });
  let options = { ...store.state.session.game.options, ...(original && { language: original.language }) };
  let [name, saved] = [original?.name ?? '', original];
  let chosen: Partial<Choices> = {};
  let preview: Preview | null = null;
  let problem: Message | null = null;
  let latest: Promise<void> | undefined;
  let timer: number | undefined;

  const table = createPreviewTable();
  const controls = createReadingControls((choices) => {
    chosen = choices;
    refresh();
  });
  const source = createSourcePicker(
    store,
    unsaved.get(original?.id) ?? (original ? makeEditable(original.entries) : ''),
    (isReplaced, fileName) => {
      const input = source.input();
      if (typeof input === 'string') unsaved.set(original?.id, input);
      if (isReplaced) chosen = {};
      name ||= fileName?.slice(0, MAX_NAME_CHARACTERS) ?? '';
      clearTimeout(timer);
      timer = window.setTimeout(refresh, TYPING_PAUSE);
    },
  );

  function refresh(): void {
    clearTimeout(timer);
    timer = undefined;
    const show = (read: Preview | null, failure: Message | null): void => {
      if (latest !== mine) return;
      [preview, problem] = [read, failure];
      renderDialogs();
    };
    const mine: Promise<void> = previewOf({ input: source.input(), chosen, options }).then(
      (read) => show(read, null),
      (error: unknown) => show(null, causeOf(error)),
    );
    latest = mine;
  }

  async function finish(purpose: Purpose): Promise<void> {
    if (timer !== undefined) refresh();
    await latest;
    if (!preview) return;
    problem = objectionTo(preview, tidy(name), purpose);
    if (problem) return renderDialogs();

    const list = {
      id: saved?.id ?? id,
      name: tidy(name) || usualName,
      language: options.language,
      entries: preview.lines.map(({ entry }) => entry),
    };
    const kept = saveList(list, saved, text('dialog.editor.copyName', { name: list.name }));
    if (kept) unsaved.delete(original?.id);
    else problem = message('dialog.editor.notSaved');
    if (kept && kept.id !== list.id) {
      store.dispatch({ type: 'notify', message: message('dialog.editor.contested', { name: kept.name }) });
    }
    saved = kept ?? saved;
    renderDialogs();
    if (purpose === 'save' && !kept) return;
    if (purpose === 'save') closeDialog('editor');
    onDone(purpose, kept ?? list, options);
  }

  const choose = (change: Partial<Options>): void => {
    options = { ...options, ...change };
    refresh();
  };
  openDialog({
    name: 'editor',
    contents: () => ({
      title: text(original ? 'dialog.editor.edit' : 'dialog.editor.new'),
      body: html`<div class="halves">
        <div class="stack">
          ${source.template()} ${problemLine(problem)}
          ${row(
            textInput(text('dialog.editor.name'), name, (typed) => (name = typed), usualName),
            select(text('group.language'), LANGUAGE_CHOICES, options.language, (language) =>
              choose({ language }),
            ),
            select(text('group.rules'), ruleChoices(), options.rules, (rules) => choose({ rules })),
          )}
        </div>
        ${preview && preview.lines.length + preview.skipped.length > 0 ? html`<div class="stack">${table(preview)}${controls(preview, chosen)}</div>` : null}
      </div>`,
      buttons: [
        button(text('dialog.save'), () => store.inBackground(finish('save'))),
        button(text('dialog.editor.share'), () => store.inBackground(finish('share'))),
        primary(text('dialog.play')),
      ],
    }),
    onSubmit() {
      store.inBackground(finish('play'));
      return false;
    },
    onDrop: source.useFile,
  });
  refresh();
  if (file) source.useFile(file);
}

function objectionTo({ lines, refusals }: Preview, name: string, purpose: Purpose): Message | null {
  if (lines.length === 0) return message('dialog.editor.noWords');
  if (isLongerThan(name, MAX_NAME_CHARACTERS)) {
    return message('dialog.editor.nameTooLong', { limit: MAX_NAME_CHARACTERS });
  }
  return purpose === 'save' || refusals.includes(null) ? null : message('dialog.editor.unplayable');
}
