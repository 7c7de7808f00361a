// Making or changing a list: its source on one side, and the table of how it was read on the other.
import { html } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Options } from '../../../game/options.ts';
import type { Choices } from '../../../lists/choices.ts';
import { suggestLanguage } from '../../../lists/language.ts';
import { MAX_BYTES } from '../../../lists/limits.ts';
import type { Reading } from '../../../lists/reading.ts';
import { entriesOf, groupsOf, rowsOf } from '../../../lists/corrections.ts';
import { causeOf, message, type Message } from '../../../messages/message.ts';
import { MAX_LIST_NAME_CHARACTERS, type WordList } from '../../../lists/wordList.ts';
import { previewOf } from '../../../platform/listReading.ts';
import { button } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { closeDialog, openDialog, primary, renderDialogs, type Contents } from '../dialog.ts';
import {
  checkbox,
  LANGUAGE_CHOICES,
  problemLine,
  remark,
  row,
  ruleChoices,
  select,
  textInput,
} from '../inputs.ts';
import { voiceWarning } from './voiceWarning.ts';
import { restoreButton, restoreIfBackup } from './backup.ts';
import { draftOf, partsOf, unsavedDrafts, type Draft } from './draft.ts';
import { createReadingControls, sourceControls } from './readingControls.ts';
import { objectionTo, saveDraft, saveGroups, usualName } from './saveDraft.ts';
import { sourcePicker, type SourceHandlers } from './sourcePicker.ts';
import { createWordTable } from './wordTable.ts';

const TYPING_PAUSE = 120;

/** Enough rows to tell a list's language by. */
const SAMPLE = 300;

export type Purpose = 'save' | 'share' | 'play';

export interface Editing {
  readonly original: WordList | null;
  readonly file?: File;
  /** Called once the list is saved, if it could be. Only `save` closes the editor. */
  readonly onDone: (purpose: Purpose, list: WordList, options: Options) => void;
}

export function openEditor(store: Store, { original, file, onDone }: Editing): void {
  const key = original?.id ?? '';
  const fresh = (): Draft => draftOf(original, store.state.session.game.options);
  let draft = unsavedDrafts.get(key) ?? fresh();
  /** What the draft was when it last had nothing unsaved; null for one that was brought back. */
  let clean = unsavedDrafts.has(key) ? null : partsOf(draft);
  let problem: Message | null = null;
  let isUnread = false;
  let latest: Promise<void> | undefined;
  let timer: number | undefined;

  function read(): void {
    clearTimeout(timer);
    timer = undefined;
    const show = (reading: Reading | null, failure: Message | null): void => {
      if (latest !== mine) return;
      // An export brings its own name and language, once.
      if (reading?.language && reading.language !== draft.reading?.language && !original) {
        Object.assign(draft, {
          name: reading.name ?? draft.name,
          options: { ...draft.options, language: reading.language },
        });
      }
      [draft.reading, draft.table, problem, isUnread] = [
        reading,
        { ...draft.table, reading },
        failure,
        failure !== null,
      ];
      renderDialogs();
    };
    const input = draft.held?.input ?? draft.typed;
    const mine: Promise<void> = (
      input === '' ? Promise.resolve(null) : previewOf({ input, chosen: draft.chosen })
    ).then(
      (reading) => show(reading, null),
      (error: unknown) => show(null, causeOf(error)),
    );
    latest = mine;
  }

  const source: SourceHandlers = {
    change(change, isReplaced) {
      Object.assign(draft, change, isReplaced ? { chosen: {} } : {});
      clearTimeout(timer);
      timer = window.setTimeout(read, TYPING_PAUSE);
    },
    useFile: (chosen) => store.inBackground(useFile(chosen)),
  };

  async function useFile(chosen: File): Promise<void> {
    if (await restoreIfBackup(store, chosen)) return;
    // One byte over the limit is enough for the reader to refuse it.
    const input = new Uint8Array(await chosen.slice(0, MAX_BYTES + 1).arrayBuffer());
    draft.name ||= chosen.name.replace(/\.\w+$/, '').slice(0, MAX_LIST_NAME_CHARACTERS);
    source.change({ held: { input, note: message('dialog.source.file', { name: chosen.name }) } }, true);
  }

  async function finish(purpose: Purpose | 'split'): Promise<void> {
    if (timer !== undefined) read();
    await latest;
    if (isUnread) return;
    const rows = rowsOf(draft.table);
    const entries = entriesOf(rows);
    problem = objectionTo(draft, entries, purpose === 'play' || purpose === 'share');
    if (problem) return renderDialogs();

    const [list, isSaved] =
      purpose === 'split'
        ? [{ id: '', name: '', language: '', entries }, saveGroups(draft, groupsOf(rows))]
        : saveDraft(store, draft, entries);
    if (isSaved) clean = partsOf(draft);
    else problem = message('dialog.editor.notSaved');
    renderDialogs();
    if (purpose === 'play' || purpose === 'share') return onDone(purpose, list, draft.options);
    if (!isSaved) return;
    closeDialog('editor');
    onDone('save', list, draft.options);
  }

  const choose = (chosen: Partial<Choices>): void => {
    draft.chosen = chosen;
    read();
  };
  const setOptions = (change: Partial<Options>): Options => (draft.options = { ...draft.options, ...change });
  const discard = (): void => {
    [draft, problem, isUnread, latest] = [fresh(), null, false, undefined];
    clean = partsOf(draft);
  };
  const [table, controls] = [createWordTable(), createReadingControls(choose)];

  function contents(): Contents {
    const { reading, options } = draft;
    const rows = rowsOf(draft.table);
    const language = suggestLanguage(entriesOf(rows.slice(0, SAMPLE)), options.language);
    const languageName = { language: LANGUAGES[language ?? '']?.name ?? '' };
    const groups = original ? 0 : new Set(reading?.lines.flatMap(({ group }) => group ?? [])).size;
    return {
      title: text(original ? 'dialog.editor.edit' : 'dialog.editor.new'),
      body: html`${clean ? null : html`<div class="warning">${text('dialog.editor.unsaved')} ${button(text('dialog.editor.discard'), discard)}</div>`}
        <div class="halves">
          <div class="stack">
            ${sourcePicker(draft, source)} ${problemLine(problem)}
            ${row(
              textInput(text('dialog.editor.name'), draft.name, (name) => (draft.name = name), usualName()),
              select(text('group.language'), LANGUAGE_CHOICES, options.language, (code) =>
                setOptions({ language: code }),
              ),
              select(text('group.rules'), ruleChoices(), options.rules, (rules) => setOptions({ rules })),
            )}
            ${checkbox(text('dialog.editor.spoken'), draft.isSpoken, (isOn) => (draft.isSpoken = isOn))}
            ${draft.isSpoken ? voiceWarning(store, options.language) : null}
            ${
              rows.length === 0 && !original
                ? html`<div class="ticked">
                      ${restoreButton(store)}${button(text('dialog.lists.results'), () => legacy.dialogs.results())}
                    </div>
                    ${remark(text('dialog.lists.where'))}`
                : null
            }
          </div>
          <div class="stack" ?hidden=${rows.length === 0 && !reading}>
            ${reading?.warnings.map((warning) => html`<p class="warning">${say(warning)}</p>`)}
            ${reading && sourceControls(reading, choose)}
            ${language && html`<div class="warning">${text('dialog.editor.otherLanguage', languageName)} ${button(text('dialog.editor.useLanguage', languageName), () => setOptions({ language }))}</div>`}
            ${rows.length > 0 ? table(draft) : null} ${reading && controls(reading, draft.chosen)}
          </div>
        </div>`,
      buttons: [
        groups > 1
          ? button(text('dialog.editor.split', { count: groups }), () => store.inBackground(finish('split')))
          : null,
        button(text('dialog.save'), () => store.inBackground(finish('save'))),
        button(text('dialog.editor.share'), () => store.inBackground(finish('share'))),
        primary(text('dialog.play')),
      ],
    };
  }

  openDialog({
    name: 'editor',
    contents,
    onSubmit() {
      store.inBackground(finish('play'));
      return false;
    },
    onDrop: source.useFile,
    onClose() {
      if (partsOf(draft).every((part, index) => part === clean?.[index])) unsavedDrafts.delete(key);
      else unsavedDrafts.set(key, draft);
    },
  });
  if (file) source.useFile(file);
  else if (!clean) read();
}
