// A list's source, the table of its words, and its name and rules. Until there are words, there is only the source.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Options } from '../../../game/options.ts';
import { entriesOf, rowsOf } from '../../../lists/corrections.ts';
import type { Draft } from '../../../lists/draft.ts';
import type { Action, Editor, Purpose } from '../../../lists/editor.ts';
import { suggestLanguage } from '../../../lists/language.ts';
import { text } from '../../../platform/say.ts';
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
import { readingNotes, readWrongly } from './readingControls.ts';
import { sourcePicker } from './sourcePicker.ts';
import { tableTools, wordTable } from './wordTable.ts';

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
  const isEmpty = !original && !draft.held && draft.typed === '' && rowsOf(table).length === 0;
  const errands = errandButtons(editor.setAside, (errand) => dispatch({ type: 'errand', errand }));
  return {
    name: 'editor',
    title: text(original ? 'dialog.editor.edit' : 'dialog.editor.new'),
    body: html`${
        changes === 'broughtBack'
          ? html`<div class="offer warning">
              <p>${text('dialog.editor.unsaved')}</p>
              ${discard}
            </div>`
          : null
      }
      <div class="parts ${isEmpty ? 'empty' : ''}">
        <div class="stack">${sourcePicker(draft, dispatch)}</div>
        ${isEmpty ? remark(text('dialog.lists.where')) : [wordsPart(draft, dispatch), aboutPart(editor, draft, dispatch)]}
      </div>`,
    buttons: [
      problemLine(editor.problem),
      isEmpty
        ? errands
        : [
            button(text('dialog.editor.share'), finish('share')),
            button(text('dialog.play'), finish('play')),
            groups > 1 ? button(text('dialog.editor.split', { count: groups }), finish('split')) : null,
            primary(text('dialog.save')),
          ],
    ],
    onSubmit: finish('save'),
    onDrop: (file) => dispatch({ type: 'file', file }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

function aboutPart({ today, voices }: Editor, draft: Draft, dispatch: Dispatch): TemplateResult {
  const { options } = draft;
  const set = (change: Partial<Options>): void => dispatch({ type: 'options', change });
  const usualName = text('dialog.editor.usualName', { date: { day: today } });
  return html`<div class="stack">
    ${textInput(text('dialog.editor.name'), draft.name, (name) => dispatch({ type: 'describe', change: { name } }), usualName)}
    ${row(
      select(text('group.language'), LANGUAGE_CHOICES, options.language, (language) => set({ language })),
      select(text('group.rules'), ruleChoices(), options.rules, (rules) => set({ rules })),
    )}
    ${checkbox(text('dialog.editor.spoken'), draft.isSpoken, (isSpoken) => dispatch({ type: 'describe', change: { isSpoken } }))}
    ${draft.isSpoken ? voiceWarning(voices, options.language) : null}
  </div>`;
}

function wordsPart(draft: Draft, dispatch: Dispatch): TemplateResult {
  const [rows, { reading }] = [rowsOf(draft.table), draft.table];
  const language = suggestLanguage(entriesOf(rows.slice(0, SAMPLE)), draft.options.language);
  const named = { language: LANGUAGES[language ?? '']?.name ?? '' };
  const use =
    language &&
    button(text('dialog.editor.useLanguage', named), () =>
      dispatch({ type: 'options', change: { language } }),
    );
  return html`<div class="stack words">
    ${reading && readingNotes(reading, draft, dispatch)}
    ${
      use &&
      html`<div class="offer warning">
        <p>${text('dialog.editor.otherLanguage', named)}</p>
        ${use}
      </div>`
    }
    ${rows.length > 0 ? wordTable(draft, dispatch) : null}
    <div class="row">
      ${rows.length > 0 ? tableTools(draft, dispatch) : null}
      ${reading && readWrongly(reading, draft, dispatch)}
    </div>
  </div>`;
}
