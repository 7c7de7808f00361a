// A list's source on one side, and the table of how it was read on the other.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Options } from '../../../game/options.ts';
import { entriesOf, rowsOf } from '../../../lists/corrections.ts';
import type { Draft } from '../../../lists/draft.ts';
import type { Action, Editor, Purpose } from '../../../lists/editor.ts';
import { suggestLanguage } from '../../../lists/language.ts';
import { say, text } from '../../../platform/say.ts';
import { button } from '../../dom.ts';
import {
  checkbox,
  LANGUAGE_CHOICES,
  problemLine,
  remark,
  row,
  ruleChoices,
  select,
  textInput,
  voiceWarning,
} from '../inputs.ts';
import { primary, type Modal } from '../modal.ts';
import { errandButtons } from './library.ts';
import { readingControls, sourceControls } from './readingControls.ts';
import { sourcePicker } from './sourcePicker.ts';
import { wordTable } from './wordTable.ts';

/** Enough rows to tell a list's language by. */
const SAMPLE = 300;

type Dispatch = (action: Action) => void;

export function editorDialog(editor: Editor, dispatch: Dispatch): Modal | null {
  const { draft } = editor;
  if (!draft) return null;
  const { original, table, changes } = draft;
  const groups = original ? 0 : new Set(table.reading?.lines.flatMap(({ group }) => group ?? [])).size;
  const finish = (purpose: Purpose) => (): void => dispatch({ type: 'finish', purpose });
  const discard = button(text('dialog.editor.discard'), () => dispatch({ type: 'discard' }));
  return {
    name: 'editor',
    title: text(original ? 'dialog.editor.edit' : 'dialog.editor.new'),
    body: html`${changes === 'broughtBack' ? html`<div class="warning">${text('dialog.editor.unsaved')} ${discard}</div>` : null}
      <div class="halves">${sourceHalf(editor, draft, dispatch)} ${tableHalf(draft, dispatch)}</div>`,
    buttons: [
      groups > 1 ? button(text('dialog.editor.split', { count: groups }), finish('split')) : null,
      button(text('dialog.save'), finish('save')),
      button(text('dialog.editor.share'), finish('share')),
      primary(text('dialog.play')),
    ],
    onSubmit: finish('play'),
    onDrop: (file) => dispatch({ type: 'file', file }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

function sourceHalf(
  { problem, today, voices, setAside }: Editor,
  draft: Draft,
  dispatch: Dispatch,
): TemplateResult {
  const { options } = draft;
  const set = (change: Partial<Options>): void => dispatch({ type: 'options', change });
  const usualName = text('dialog.editor.usualName', { date: { day: today } });
  const errands = html`<div class="row">
      ${errandButtons(setAside, (errand) => dispatch({ type: 'errand', errand }))}
    </div>
    ${remark(text('dialog.lists.where'))}`;
  return html`<div class="stack">
    ${sourcePicker(draft, dispatch)} ${problemLine(problem)}
    ${row(
      textInput(
        text('dialog.editor.name'),
        draft.name,
        (name) => dispatch({ type: 'describe', change: { name } }),
        usualName,
      ),
      select(text('group.language'), LANGUAGE_CHOICES, options.language, (language) => set({ language })),
      select(text('group.rules'), ruleChoices(), options.rules, (rules) => set({ rules })),
    )}
    ${checkbox(text('dialog.editor.spoken'), draft.isSpoken, (isSpoken) => dispatch({ type: 'describe', change: { isSpoken } }))}
    ${draft.isSpoken ? voiceWarning(voices, options.language) : null}
    ${rowsOf(draft.table).length === 0 && !draft.original ? errands : null}
  </div>`;
}

function tableHalf(draft: Draft, dispatch: Dispatch): TemplateResult {
  const [rows, { reading }] = [rowsOf(draft.table), draft.table];
  const choose = (chosen: Draft['chosen'], ownSeparator?: string | null): void =>
    dispatch({ type: 'choose', chosen, ownSeparator });
  const language = suggestLanguage(entriesOf(rows.slice(0, SAMPLE)), draft.options.language);
  const named = { language: LANGUAGES[language ?? '']?.name ?? '' };
  const use =
    language &&
    button(text('dialog.editor.useLanguage', named), () =>
      dispatch({ type: 'options', change: { language } }),
    );
  return html`<div class="stack" ?hidden=${rows.length === 0 && !reading}>
    ${reading?.warnings.map((warning) => html`<p class="warning">${say(warning)}</p>`)}
    ${reading && sourceControls(reading, choose)}
    ${use && html`<div class="warning">${text('dialog.editor.otherLanguage', named)} ${use}</div>`}
    ${rows.length > 0 ? wordTable(draft, dispatch) : null}
    ${reading && readingControls(reading, draft, choose)}
  </div>`;
}
