// Making or changing a list, with a preview of how it is read.
import { RULES, type Options } from '../../game/index.ts';
import { isLongerThan, tidy } from '../../game/text.ts';
import { makeEditable } from '../../lists/editable.ts';
import type { Preview, PreviewRequest } from '../../lists/preview.ts';
import { openDialog, primary } from '../dialogs/dialog.ts';
import {
  labelled,
  LANGUAGE_CHOICES,
  problemLine,
  row,
  RULE_CHOICES,
  select,
  textInput,
} from '../dialogs/inputs.ts';
import { button, element } from '../dom.ts';
import { causeOf, inBackground } from '../notices.ts';
import { callWorker } from '../worker.ts';
import { previewTable, summaryOf } from './previewTable.ts';
import { createReadingControls } from './readingControls.ts';
import { newListId, saveList, type WordList } from './saved.ts';
import { createSourcePicker } from './sourcePicker.ts';

const MAX_NAME_CHARACTERS = 60;
const TYPING_PAUSE = 120;

export type Purpose = 'save' | 'share' | 'play';

export interface Editing {
  readonly original: WordList | null;
  readonly options: Options;
  readonly file?: File;
  /** Called once the list is saved, if it could be. Only `save` closes the editor. */
  readonly onDone: (purpose: Purpose, list: WordList, options: Options) => void;
}

const previewOf = callWorker<PreviewRequest, Preview>(
  () => new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' }),
);

/** Text that was left unsaved, by list id, so that a slip of Esc loses nothing. */
const unsaved = new Map<string | undefined, string>();

export function openEditor({ original, options, file, onDone }: Editing): void {
  const id = original?.id ?? newListId();
  let saved = original;
  let latest: Promise<Preview | null> = Promise.resolve(null);
  let timer: number | undefined;

  const name = textInput(original?.name ?? '');
  name.placeholder = `Words of ${new Date().toLocaleDateString('en', { day: 'numeric', month: 'long' })}`;
  const language = select(LANGUAGE_CHOICES, original?.language ?? options.language);
  const rules = select(RULE_CHOICES, options.rules);
  const chosenOptions = (): Options => ({
    ...options,
    language: language.value,
    rules: RULES[rules.selectedIndex] ?? options.rules,
  });
  const [summary, problem, table] = [element('p', { ariaLive: 'polite' }), problemLine(), element('div')];
  const controls = createReadingControls(refresh);
  const results = element('div', { className: 'stack', hidden: true }, summary, table, controls.element);
  const source = createSourcePicker(
    unsaved.get(original?.id) ?? (original ? makeEditable(original.entries) : ''),
    (isReplaced, fileName) => {
      const input = source.input();
      if (typeof input === 'string') unsaved.set(original?.id, input);
      if (isReplaced) controls.forget();
      name.value ||= fileName?.slice(0, MAX_NAME_CHARACTERS) ?? '';
      clearTimeout(timer);
      timer = window.setTimeout(refresh, TYPING_PAUSE);
    },
  );

  function refresh(): void {
    clearTimeout(timer);
    timer = undefined;
    const show = (preview: Preview | null, failure: string): Preview | null => {
      if (latest !== mine) return preview;
      problem.textContent = failure;
      results.hidden = !preview || preview.lines.length + preview.skipped.length === 0;
      if (preview) {
        summary.textContent = summaryOf(preview);
        table.replaceChildren(previewTable(preview));
        controls.show(preview);
      }
      return preview;
    };
    const mine: Promise<Preview | null> = previewOf({
      input: source.input(),
      chosen: controls.chosen(),
      options: chosenOptions(),
    }).then(
      (preview) => show(preview, ''),
      (error: unknown) => show(null, causeOf(error)),
    );
    latest = mine;
  }

  async function finish(purpose: Purpose): Promise<void> {
    if (timer !== undefined) refresh();
    const preview = await latest;
    if (!preview) return;
    problem.textContent = objectionTo(preview, tidy(name.value), purpose);
    if (problem.textContent !== '') return;

    const entries = preview.lines.map(({ entry }) => entry);
    const list = {
      id: saved?.id ?? id,
      name: tidy(name.value) || name.placeholder,
      language: language.value,
      entries,
    };
    const kept = saveList(list, saved);
    if (kept) unsaved.delete(original?.id);
    else {
      problem.textContent =
        'This list could not be saved: storage is blocked or full. You can still play it, or share it as a link or file.';
    }
    saved = kept ?? saved;
    if (purpose === 'save' && !kept) return;
    if (purpose === 'save') close();
    onDone(purpose, kept ?? list, chosenOptions());
  }

  const details = row(labelled('Name', name), labelled('Language', language), labelled('Rules', rules));
  language.onchange = rules.onchange = refresh;
  const close = openDialog({
    title: original ? 'Edit the list' : 'A new word list',
    body: [
      element(
        'div',
        { className: 'editor' },
        element('div', { className: 'stack' }, source.element, problem, details),
        results,
      ),
    ],
    buttons: [
      button('Save', () => inBackground(finish('save'))),
      button('Link and QR code', () => inBackground(finish('share'))),
      primary('Play'),
    ],
    onSubmit() {
      inBackground(finish('play'));
      return false;
    },
    onDrop: (dropped) => inBackground(source.useFile(dropped)),
  });
  refresh();
  if (file) inBackground(source.useFile(file));
}

function objectionTo({ lines, refusals }: Preview, name: string, purpose: Purpose): string {
  if (lines.length === 0) return 'There are no words yet: paste or type some, or choose a file.';
  if (isLongerThan(name, MAX_NAME_CHARACTERS)) {
    return `A list’s name can have at most ${MAX_NAME_CHARACTERS} characters.`;
  }
  return purpose === 'save' || refusals.includes(null) ? '' : 'These rules can’t play any of these words.';
}
