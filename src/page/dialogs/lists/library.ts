// The saved lists, and what can be done with each.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Options } from '../../../game/options.ts';
import { playableOf } from '../../../lists/playable.ts';
import { causeOf, message, type Message } from '../../../messages/message.ts';
import type { WordList } from '../../../lists/wordList.ts';
import { deleteList, savedLists, saveList } from '../../../saves/lists.ts';
import { sceneOf } from '../../../play/state.ts';
import { button } from '../../dom.ts';
import { say, text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { closeDialogs, openDialog, renderDialogs } from '../dialog.ts';
import { problemLine, remark, textInput } from '../inputs.ts';
import { downloadList, openShare } from '../share.ts';
import { backUp, onRestored, restoreButton, restoreIfBackup } from './backup.ts';
import { openEditor } from './editor.ts';
import { createHardRows } from './hardRows.ts';

/** With more lists than this, one can be found by its name. */
const FEW_LISTS = 8;

interface Item {
  readonly list: WordList;
  readonly isDeleted: boolean;
}

const deleted = new Set<WordList>();

/** Newest first. A deleted list keeps its place. */
function loadItems(): Item[] {
  return [
    ...savedLists(legacy.saves).map((list) => ({ list, isDeleted: false })),
    ...[...deleted].map((list) => ({ list, isDeleted: true })),
  ].sort((a, b) => Number(a.list.id < b.list.id) - Number(a.list.id > b.list.id));
}

const folded = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** With no list and no hard word yet, this goes straight to making one. `news` is said below the lists. */
export function openLists(store: Store, news: readonly Message[] = []): void {
  let items = loadItems();
  let problem: Message | null = null;
  const hardRows = createHardRows(store, (said) => {
    [news, problem, items] = [[said], null, loadItems()];
  });
  if (items.length === 0 && hardRows().length === 0) return edit(store, null);
  let sought = '';

  const itemTemplate = ({ list, isDeleted }: Item): TemplateResult => {
    const { name, entries, language } = list;
    const current = store.state.session.game.options;
    const options = { ...current, language, rules: list.rules ?? current.rules };
    const actionButton = ([action, run]: [string, () => unknown]): TemplateResult =>
      html`<button type="button" aria-label=${text('dialog.lists.actionOn', { action, name })} @click=${run}>
        ${text('dialog.lists.action', { action })}
      </button>`;
    const uses = {
      play: () => legacy.dialogs.setup(list, options),
      share: () => (problem = share(store, list, options)),
      edit: () => edit(store, list),
      export: () => downloadList(list),
    };
    // One button deletes and undoes, so that it keeps the focus.
    const deleteOrUndo = (): void => {
      problem = null;
      if (!isDeleted) {
        deleteList(legacy.saves, list.id);
        deleted.add(list);
      } else if (!(
        saveList(legacy.saves, list, null, text('dialog.editor.copyName', { name })) && deleted.delete(list)
      )) {
        problem = message('dialog.lists.notRestored');
      }
      items = loadItems();
    };
    const about = isDeleted
      ? text('dialog.lists.deleted')
      : text('dialog.lists.about', { count: entries.length, language: LANGUAGES[language]?.name ?? '' });
    return html`<li class=${isDeleted ? 'deleted' : ''}>
      <p>
        <b><bdi>${name}</bdi></b> <span class="quiet">· ${about}</span>
      </p>
      <div class="row">
        ${isDeleted ? null : Object.entries(uses).map(actionButton)}
        ${actionButton([isDeleted ? 'undo' : 'delete', deleteOrUndo])}
      </div>
    </li>`;
  };

  const onBackUp = async (): Promise<void> => {
    try {
      [news, problem] = [[await backUp()], null];
    } catch (error) {
      problem = causeOf(error);
    }
    renderDialogs();
  };
  const onStorage = ({ key }: StorageEvent): void => {
    if (key !== null && !/:(list:|practice)/.test(key)) return;
    items = loadItems();
    renderDialogs();
  };
  addEventListener('storage', onStorage);
  openDialog({
    name: 'library',
    contents() {
      const found = items.filter(({ list }) => folded(list.name).includes(folded(sought)));
      return {
        title: text('button.lists'),
        body: html`${remark(text('dialog.lists.where'))}
          ${items.length > FEW_LISTS || sought ? html`<div @keydown=${ignoreEnter}>${textInput(text('dialog.lists.find'), sought, (typed) => (sought = typed))}</div>` : null}
          <ul class="lists">
            ${sought ? null : hardRows()} ${found.map(itemTemplate)}
          </ul>
          ${found.length === 0 && sought ? remark(text('dialog.lists.noneFound')) : null}`,
        buttons: [
          html`<p id="library-news" aria-live="polite">${news.map(say).join(' ') || null}</p>`,
          problemLine(problem),
          button(text('dialog.backup.make'), () => store.inBackground(onBackUp())),
          restoreButton(store),
          button(text('dialog.lists.results'), () => legacy.dialogs.results()),
          html`<button class="primary" autofocus aria-describedby="library-news">
            ${text('dialog.lists.new')}
          </button>`,
        ],
      };
    },
    onSubmit: () => edit(store, null),
    onClose: () => removeEventListener('storage', onStorage),
  });
}

onRestored(openLists);

/** Enter in the search would otherwise start a new list. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

export function openFile(store: Store, file: File): void {
  store.inBackground(restoreIfBackup(store, file).then((isBackup) => isBackup || edit(store, null, file)));
}

function edit(store: Store, original: WordList | null, file?: File): void {
  closeDialogs();
  openEditor(store, {
    original,
    file,
    onDone(purpose, list, options) {
      if (purpose === 'save') openLists(store);
      else if (purpose === 'share') share(store, list, options);
      else legacy.dialogs.setup(list, options);
    },
  });
}

/** Gives the reason if there is nothing to share. */
function share(store: Store, { name, entries: all, isSpoken }: WordList, options: Options): Message | null {
  const entries = playableOf(all, options);
  const rules = message(`rules.${options.rules}`);
  if (entries.length === 0) return message('dialog.lists.unplayable', { rules });
  const about = [message('dialog.share.about', { count: entries.length, rules })];
  if (entries.length < all.length) {
    about.push(message('dialog.leftOut', { count: all.length - entries.length }));
  }
  const shared = { options, cluesShown: true, name, entries, scene: sceneOf(store.state) };
  openShare(store, { ...shared, ...(isSpoken && { isSpoken }) }, about);
  return null;
}
