// The saved lists, and what can be done with each.
import { LANGUAGES, type Options } from '../../game/index.ts';
import { count, messages } from '../../game/messages.ts';
import { playableOf } from '../../lists/playable.ts';
import { closeDialogs, openDialog, primary } from '../dialogs/dialog.ts';
import { problemLine } from '../dialogs/inputs.ts';
import { openMatchSetup } from '../dialogs/matchSetup.ts';
import { openShare } from '../dialogs/share.ts';
import { button, element, isolated } from '../dom.ts';
import { inBackground } from '../notices.ts';
import type { Store } from '../store.ts';
import { downloadList } from './download.ts';
import { openEditor, type Purpose } from './editor.ts';
import { deleteList, savedLists, saveList, type WordList } from './saved.ts';

/** With no list yet, this goes straight to making one. */
export function openLists(store: Store): void {
  if (savedLists().length === 0) return edit(store, null);
  const deleted = new Map<string, WordList>();
  const [items, problem] = [element('ul', { className: 'lists' }), problemLine()];

  const itemOf = (list: WordList): HTMLElement => {
    const action = (label: string, run: () => void): HTMLElement =>
      button(label, run, { ariaLabel: `${label} ${list.name}` });
    const title = element('p', {}, element('b', {}, isolated(list.name)));
    const item = element('li', {}, title);
    const swapFor = (changed: WordList): void => {
      const replacement = itemOf(changed);
      item.replaceWith(replacement);
      replacement.querySelector('button')?.focus();
    };
    const remove = (): void => {
      const last = deleteList(list);
      deleted.set(list.id, last);
      swapFor(last);
    };
    const restore = (): void => {
      const restored = saveList(list, null);
      problem.textContent = restored ? '' : 'The list could not be put back: storage is blocked or full.';
      if (restored && deleted.delete(list.id)) swapFor(restored);
    };
    const options = { ...store.state.session.game.options, language: list.language };
    title.append(
      deleted.has(list.id)
        ? ' is deleted.'
        : ` · ${count(list.entries.length, 'word')} · ${LANGUAGES[list.language]?.name}`,
    );
    const actions = deleted.has(list.id)
      ? [button('Undo', restore, { ariaLabel: `Undo deleting ${list.name}` })]
      : [
          action('Play', () => use(store, 'play', list, options)),
          action('Share', () => (problem.textContent = share(list, options))),
          action('Edit', () => edit(store, list)),
          action('Export', () => inBackground(downloadList(list.name, list.entries))),
          action('Delete', remove),
        ];
    item.append(element('div', { className: 'row' }, ...actions));
    return item;
  };

  const showAll = (): void => items.replaceChildren(...[...savedLists(), ...deleted.values()].map(itemOf));
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.includes(':list:')) showAll();
  };
  showAll();
  addEventListener('storage', onStorage);
  openDialog({
    title: 'Word lists',
    className: 'wide',
    body: [items, problem],
    buttons: [primary('New list', true)],
    onSubmit: () => edit(store, null),
    onClose: () => removeEventListener('storage', onStorage),
  });
}

export function openFile(store: Store, file: File): void {
  edit(store, null, file);
}

function edit(store: Store, original: WordList | null, file?: File): void {
  closeDialogs();
  openEditor({
    original,
    file,
    options: store.state.session.game.options,
    onDone: (...done) => use(store, ...done),
  });
}

function use(store: Store, purpose: Purpose, list: WordList, options: Options): void {
  if (purpose === 'save') openLists(store);
  else if (purpose === 'share') share(list, options);
  else openMatchSetup(store, list, options);
}

/** Gives the reason if there is nothing to share, or else ''. */
function share({ name, entries: all }: WordList, options: Options): string {
  const entries = playableOf(all, options);
  const rules = messages.rules[options.rules].name;
  if (entries.length === 0) return `${rules} can’t play any word of this list. Edit it to see why.`;
  const leftOut = all.length - entries.length;
  const about = `${count(entries.length, 'word')}, played as ${rules}.${leftOut > 0 ? ` ${leftOut} left out: edit the list to see why.` : ''}`;
  openShare({ options, cluesShown: true, name, entries }, about);
  return '';
}
