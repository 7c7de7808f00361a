// The saved lists and hard words, each with its buttons.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import {
  shownItems,
  type Action,
  type Errand,
  type Item,
  type Library,
  type Use,
} from '../../../lists/library.ts';
import { say, text } from '../../../platform/say.ts';
import { button } from '../../dom.ts';
import { fileButton, problemLine, remark, textInput } from '../inputs.ts';
import type { Modal } from '../modal.ts';

/** With more lists than this, one can be found by its name. */
const FEW_LISTS = 8;

export function libraryDialog(library: Library, dispatch: (action: Action) => void): Modal | null {
  if (!library.isOpen) return null;
  const { sought, news, problem, setAside } = library;
  const shown = shownItems(library);
  const search = textInput(text('dialog.lists.find'), sought, (typed) =>
    dispatch({ type: 'seek', sought: typed }),
  );
  // Enter in the search would otherwise start a new list.
  const ignoreEnter = (event: KeyboardEvent): unknown => event.key === 'Enter' && event.preventDefault();
  return {
    name: 'library',
    title: text('button.lists'),
    body: html`${remark(text('dialog.lists.where'))}
      ${shown.length > FEW_LISTS || sought ? html`<div @keydown=${ignoreEnter}>${search}</div>` : null}
      <ul class="lists">
        ${shown.map(({ item, isDeleted }) => itemRow(item, isDeleted, (use) => dispatch({ type: 'use', use, item })))}
      </ul>
      ${shown.length === 0 && sought ? remark(text('dialog.lists.noneFound')) : null}`,
    buttons: [
      html`<p id="library-news" aria-live="polite">${news.map(say).join(' ') || null}</p>`,
      problemLine(problem),
      errandButtons(setAside, (errand) => dispatch({ type: 'errand', errand })),
      html`<button class="primary" autofocus aria-describedby="library-news">
        ${text('dialog.lists.new')}
      </button>`,
    ],
    onSubmit: () => dispatch({ type: 'new' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

export function errandButtons(setAside: number, run: (errand: Errand) => void): unknown {
  return [
    button(text('dialog.backup.make'), () => run('backUp')),
    fileButton('backup-chooser', text('dialog.backup.restore'), (restore) => run({ restore }), '.json'),
    button(text('dialog.lists.results'), () => run('results')),
    setAside > 0 ? button(text('dialog.setAside.title'), () => run('setAside')) : null,
  ];
}

function itemRow(item: Item, isDeleted: boolean, use: (use: Use) => void): TemplateResult {
  const isList = 'list' in item;
  const { entries, language: code } = isList ? item.list : item;
  const [name, language] = [isList ? item.list.name : text('dialog.hard.name'), LANGUAGES[code]?.name ?? ''];
  const kind = isList ? 'lists' : 'hard';
  const useButton = (used: Use): TemplateResult => {
    const action = used === 'delete' && !isList ? 'clear' : used;
    const label = text(`dialog.${kind}.actionOn`, { action, name, language });
    return html`<button type="button" aria-label=${label} @click=${() => use(used)}>
      ${text(`dialog.${kind}.action`, { action })}
    </button>`;
  };
  const uses: Use[] = isList ? ['play', 'share', 'edit', 'export'] : ['play', 'save'];
  const gone = text(isList ? 'dialog.lists.deleted' : 'dialog.hard.cleared');
  const about = isDeleted ? gone : text('dialog.lists.about', { count: entries.length, language });
  // One button deletes and undoes, so that it keeps the focus.
  return html`<li class="${isList ? '' : 'hard'} ${isDeleted ? 'deleted' : ''}">
    <p>
      <b><bdi>${name}</bdi></b> <span class="quiet">· ${about}</span>
    </p>
    <div class="row">
      ${isDeleted ? null : uses.map(useButton)} ${useButton(isDeleted ? 'undo' : 'delete')}
    </div>
  </li>`;
}
