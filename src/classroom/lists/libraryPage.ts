// Her lists, as rows to open.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../game/letters/languages.ts';
import { message } from '../../messages/message.ts';
import { button } from '../../page/dom.ts';
import { fileButton, remark, textInput } from '../../page/inputs.ts';
import type { Contents } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import { backUp } from '../backup/connect.ts';
import type { World } from '../world.ts';
import type { Library } from './library.ts';
import type { WordList } from './wordList.ts';

/** With more lists than this, one can be found by its name. */
const FEW_LISTS = 8;

export function libraryPanel(world: World, library: Library, strayResults: number): Contents {
  const { dialogs } = world;
  const { sought, deleted } = library.state;
  const found = library.found();
  const search = textInput(text('dialog.lists.find'), sought, (typed) => library.set({ sought: typed }));
  const listRow = ({ id, name, language, entries }: WordList): TemplateResult => {
    const about = { count: entries.length, language: LANGUAGES[language]?.name ?? '' };
    return rowToOpen(id, name, text('dialog.lists.about', about), () => dialogs.list(id));
  };
  const stray = rowToOpen('', text('dialog.lists.stray'), String(strayResults), () => dialogs.results(null));
  return {
    name: 'library',
    title: text('button.lists'),
    body: html`${found.length > FEW_LISTS || sought ? search : null}
      <div class="shelf stack">
        <ul class="lists">
          ${deleted.map((list) => deletedRow(library, list))} ${found.map(listRow)}
          ${strayResults > 0 && !sought ? stray : null}
        </ul>
        ${found.length === 0 && sought ? remark(text('dialog.lists.noneFound')) : null}
        ${sought ? null : backupPart(world)}
      </div>`,
    buttons: html`<button type="button" class="primary" autofocus @click=${() => dialogs.paste(null)}>
      ${text('dialog.lists.new')}
    </button>`,
    // Enter in the search opens the first list found.
    onSubmit: () => found[0] && dialogs.list(found[0].id),
  };
}

export function backupPart(world: World): TemplateResult {
  const { dialogs } = world;
  const restore = async (file: File): Promise<void> => {
    if (!(await dialogs.restore(file))) dialogs.tell([message('dialog.backup.notBackup')]);
  };
  return html`<div class="minor">
    ${remark(text('dialog.lists.where'))} ${button(text('dialog.backup.make'), () => backUp(world))}
    ${fileButton('backup-chooser', text('dialog.backup.restore'), (file) => void restore(file), '.json,.txt')}
  </div>`;
}

function rowToOpen(id: string, name: string, about: string, open: () => void): TemplateResult {
  return html`<li>
    <button type="button" data-id=${id} aria-describedby="about-${id}" @click=${open}>
      <b><bdi>${name}</bdi></b>
    </button>
    <span class="quiet" id="about-${id}">${about}</span>
  </li>`;
}

function deletedRow(library: Library, list: WordList): TemplateResult {
  const label = text('dialog.lists.undoOn', { name: list.name });
  return html`<li class="deleted quiet">
    <p>
      <s><bdi>${list.name}</bdi></s> ${text('dialog.lists.deleted')}
    </p>
    <button type="button" aria-label=${label} @click=${() => library.undo(list)}>
      ${text('button.undo')}
    </button>
  </li>`;
}
