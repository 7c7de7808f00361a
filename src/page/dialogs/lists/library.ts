// The saved lists and hard words, each with Play and what else can be done with it.
import { html, type TemplateResult } from 'lit-html';
import { ifDefined } from 'lit-html/directives/if-defined.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { LANGUAGES } from '../../../game/languages.ts';
import {
  keyOf,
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

const MENU: readonly Use[] = ['share', 'print', 'edit', 'export', 'delete'];
const HARD = {
  own: { name: 'dialog.hard.name', actionOn: 'dialog.hard.actionOn' },
  class: { name: 'dialog.hard.nameClass', actionOn: 'dialog.hard.actionOnClass' },
} as const;
const DOTS = html`<svg viewBox="0 0 24 24"><path d="M4 12h.1M12 12h.1M20 12h.1" /></svg>`;

export function libraryDialog(library: Library, dispatch: (action: Action) => void): Modal | null {
  if (!library.isOpen) return null;
  const { sought, menu, news, problem, setAside } = library;
  const shown = shownItems(library);
  const search = textInput(text('dialog.lists.find'), sought, (typed) =>
    dispatch({ type: 'seek', sought: typed }),
  );
  // Enter in the search would otherwise start a new list.
  const ignoreEnter = (event: KeyboardEvent): unknown => event.key === 'Enter' && event.preventDefault();
  // Escape closes an open menu first, and the dialog only after it.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !menu) return;
    event.preventDefault();
    dispatch({ type: 'closeMenu' });
  };
  const rows = repeat(
    shown,
    ({ item }) => keyOf(item),
    ({ item, isDeleted }) => itemRow(item, isDeleted, menu === keyOf(item), dispatch),
  );
  return {
    name: 'library',
    title: text('button.lists'),
    body: html`<div class="contents" @keydown=${onKey}>
      ${shown.length > FEW_LISTS || sought ? html`<div @keydown=${ignoreEnter}>${search}</div>` : null}
      <div class="shelf" tabindex="-1">
        <ul class="lists">
          ${rows}
        </ul>
        ${shown.length === 0 && sought ? remark(text('dialog.lists.noneFound')) : null}
        ${sought ? null : remark(text('dialog.lists.where'))}
      </div>
    </div>`,
    buttons: html`<div class="contents" @keydown=${onKey}>
      <p id="library-news" aria-live="polite">${news.map(say).join(' ') || null}</p>
      ${problemLine(problem)} ${errandButtons(setAside, (errand) => dispatch({ type: 'errand', errand }))}
      <button class="primary" autofocus aria-describedby="library-news">${text('dialog.lists.new')}</button>
    </div>`,
    onSubmit: () => dispatch({ type: 'new' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

export function errandButtons(setAside: number, run: (errand: Errand) => void): unknown {
  return [
    button(text('dialog.backup.make'), () => run('backUp')),
    fileButton('backup-chooser', text('dialog.backup.restore'), (restore) => run({ restore }), '.json,.txt'),
    button(text('dialog.lists.results'), () => run('results')),
    setAside > 0 ? button(text('dialog.setAside.title'), () => run('setAside')) : null,
  ];
}

function itemRow(
  item: Item,
  isDeleted: boolean,
  isOpen: boolean,
  dispatch: (action: Action) => void,
): TemplateResult {
  const use = (used: Use): void => dispatch({ type: 'use', use: used, item });
  const isList = 'list' in item;
  const [count, code] = isList ? [item.list.entries.length, item.list.language] : [item.count, item.language];
  const hard = HARD[!isList && item.isClass ? 'class' : 'own'];
  const [name, language] = [isList ? item.list.name : text(hard.name), LANGUAGES[code]?.name ?? ''];
  const kind = isList ? 'lists' : 'hard';
  const useButton = (used: Use): TemplateResult => {
    const action = used === 'delete' && !isList ? 'clear' : used;
    const label = text(isList ? 'dialog.lists.actionOn' : hard.actionOn, {
      action,
      name,
      language,
    });
    return html`<button type="button" aria-label=${label} @click=${() => use(used)}>
      ${text(`dialog.${kind}.action`, { action })}
    </button>`;
  };
  const uses: Use[] = isList ? ['play'] : ['play', 'save'];
  const gone = text(isList ? 'dialog.lists.deleted' : 'dialog.hard.cleared');
  const about = isDeleted ? gone : text('dialog.lists.about', { count, language });
  // The button that leads to Delete becomes Undo, so that it keeps the focus.
  const more = html`<button
    type="button"
    class=${isDeleted ? '' : 'more'}
    data-row=${keyOf(item)}
    aria-label=${isDeleted ? text('dialog.lists.actionOn', { action: 'undo', name }) : text('dialog.lists.more', { name })}
    aria-expanded=${ifDefined(isDeleted ? undefined : isOpen)}
    @click=${() => (isDeleted ? use('undo') : dispatch(isOpen ? { type: 'closeMenu' } : { type: 'openMenu', item }))}
  >
    ${isDeleted ? text('dialog.lists.action', { action: 'undo' }) : DOTS}
  </button>`;
  return html`<li class="${isList ? '' : 'hard'} ${isDeleted ? 'deleted' : ''}">
    <p>
      <b><bdi>${name}</bdi></b> <span class="quiet"><span class="dot">·</span> ${about}</span>
    </p>
    <div class="row">
      ${isDeleted ? null : uses.map(useButton)} ${isList ? more : useButton(isDeleted ? 'undo' : 'delete')}
    </div>
    ${isOpen && !isDeleted ? html`<div class="menu">${MENU.map(useButton)}</div>` : null}
  </li>`;
}
