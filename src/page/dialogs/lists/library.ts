// The saved lists, and what can be done with each.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Options } from '../../../game/options.ts';
import { playableOf } from '../../../lists/playable.ts';
import { message, type Message } from '../../../messages/message.ts';
import type { WordList } from '../../../play/saves/list.ts';
import { deleteList, savedLists, saveList } from '../../../platform/savedLists.ts';
import { text } from '../../say.ts';
import type { Store } from '../../store.ts';
import { closeDialogs, openDialog, primary, renderDialogs } from '../dialog.ts';
import { problemLine } from '../inputs.ts';
import { openMatchSetup } from '../matchSetup.ts';
import { downloadList, openShare } from '../share.ts';
import { openEditor } from './editor.ts';

/** With no list yet, this goes straight to making one. */
export function openLists(store: Store): void {
  let lists = savedLists();
  if (lists.length === 0) return edit(store, null);
  const deleted = new Map<string, WordList>();
  let problem: Message | null = null;

  const item = (list: WordList): TemplateResult => {
    const { id, name, entries, language } = list;
    const options = { ...store.state.session.game.options, language };
    const restore = (): void => {
      const restored = saveList(deleted.get(id) ?? list, null, name);
      problem = restored ? null : message('dialog.lists.notRestored');
      if (restored) deleted.delete(id);
    };
    const actions = deleted.has(id)
      ? { undo: restore }
      : {
          play: () => openMatchSetup(store, list, options),
          share: () => (problem = share(store, list, options)),
          edit: () => edit(store, list),
          export: () => downloadList(name, entries),
          delete: () => deleted.set(id, deleteList(list)),
        };
    const buttons = Object.entries(actions).map(
      ([action, run]) =>
        html`<button
          type="button"
          aria-label=${text('dialog.lists.actionOn', { action, name })}
          @click=${run}
        >
          ${text('dialog.lists.action', { action })}
        </button>`,
    );
    const about = deleted.has(id)
      ? text('dialog.lists.deleted')
      : text('dialog.lists.about', { count: entries.length, language: LANGUAGES[language]?.name ?? '' });
    return html`<li>
      <p>
        <b><bdi>${name}</bdi></b> · ${about}
      </p>
      <div class="row">${buttons}</div>
    </li>`;
  };

  const onStorage = ({ key }: StorageEvent): void => {
    if (!key?.includes(':list:')) return;
    lists = [...savedLists(), ...deleted.values()];
    renderDialogs();
  };
  addEventListener('storage', onStorage);
  openDialog({
    name: 'library',
    contents: () => ({
      title: text('button.lists'),
      body: [
        html`<ul class="lists">
          ${lists.map(item)}
        </ul>`,
        problemLine(problem),
      ],
      buttons: primary(text('dialog.lists.new'), true),
    }),
    onSubmit: () => edit(store, null),
    onClose: () => removeEventListener('storage', onStorage),
  });
}

export function openFile(store: Store, file: File): void {
  edit(store, null, file);
}

function edit(store: Store, original: WordList | null, file?: File): void {
  closeDialogs();
  openEditor(store, {
    original,
    file,
    onDone(purpose, list, options) {
      if (purpose === 'save') openLists(store);
      else if (purpose === 'share') share(store, list, options);
      else openMatchSetup(store, list, options);
    },
  });
}

/** Gives the reason if there is nothing to share. */
function share(store: Store, { name, entries: all }: WordList, options: Options): Message | null {
  const entries = playableOf(all, options);
  const rules = message(`rules.${options.rules}`);
  if (entries.length === 0) return message('dialog.lists.unplayable', { rules });
  const about = [message('dialog.share.about', { count: entries.length, rules })];
  if (entries.length < all.length) {
    about.push(message('dialog.leftOut', { count: all.length - entries.length }));
  }
  store.inBackground(openShare(store, { options, cluesShown: true, name, entries }, about));
  return null;
}
