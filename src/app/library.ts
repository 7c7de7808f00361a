// Carries out what is asked in the library.
import {
  CLOSED,
  update,
  type Action,
  type Effect,
  type Errand,
  type Item,
  type Library,
  type Stored,
  type Use,
} from '../lists/library.ts';
import { optionsFor, type WordList } from '../lists/wordList.ts';
import { causeOf, message, Problem } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { mergePractice, NO_PRACTICE, withHardWords } from '../review/practice.ts';
import { amongSaved, deleteList, lastUsed, noteUse, savedLists, saveList } from '../saves/lists.ts';
import { changePractice, savedPractice } from '../saves/practice.ts';
import { setAsideCount } from '../saves/setAside.ts';
import { playHardWords, saveHardWords } from './hardWords.ts';
import { downloadList, shareList } from './share.ts';
import type { World } from './world.ts';

export function startLibrary(world: World): Store<Library, Action> {
  const store: Store<Library, Action> = createStore<Library, Action, Effect>({
    initial: CLOSED,
    update,
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
    perform(effect, dispatch) {
      if (effect.kind === 'new') return world.dialogs.edit(null);
      if (effect.kind === 'load') return dispatch({ type: 'loaded', stored: storedIn(world) });
      if (effect.kind === 'errand') return runErrand(world, effect.errand);
      if (effect.kind === 'focusMenu') return world.focus('.lists .menu button');
      if (effect.kind === 'focusRow') return world.focus(`.lists [data-row=${JSON.stringify(effect.key)}]`);
      const { use, item } = effect;
      if (use !== 'delete' && use !== 'undo') {
        return 'list' in item ? useList(world, use, item.list) : useHardWords(world, use, item, dispatch);
      }
      if (use === 'delete' ? !remove(world, item) : !putBack(world, item, store.state.used)) {
        throw new Problem(message(use === 'delete' ? 'storage.unavailable' : 'dialog.lists.notRestored'));
      }
      return dispatch({ type: use === 'delete' ? 'deleted' : 'restored', item });
    },
  });
  for (const prefix of ['hushword:list:', 'hushword:practice', 'set-aside:']) {
    world.saves.onChange(prefix, () => store.dispatch({ type: 'changed' }));
  }
  return store;
}

export function storedIn({ saves }: World): Stored {
  const hard = Object.entries(savedPractice(saves).hard).map(([language, entries]) => ({
    language,
    entries,
  }));
  const lists = savedLists(saves);
  return {
    items: [...hard, ...lists.map((list) => ({ list }))],
    used: new Map(lists.map(({ id }) => [id, lastUsed(saves, id)])),
    setAside: setAsideCount(saves),
  };
}

export async function runErrand({ dialogs }: World, errand: Errand): Promise<void> {
  if (typeof errand === 'string') dialogs[errand]();
  else if (!(await dialogs.restore(errand.restore))) throw new Problem(message('dialog.backup.notBackup'));
}

function useList(world: World, use: Use, list: WordList): void {
  const options = optionsFor(list, world.game.state.session.game.options);
  if (use === 'play' || use === 'share') noteUse(world.saves, list.id);
  if (use === 'play') world.dialogs.setup(list, options);
  else if (use === 'share') shareList(world, list, options);
  else if (use === 'print') world.dialogs.print(list, options);
  else if (use === 'edit') world.dialogs.edit(list);
  else downloadList(world, list);
}

function useHardWords(
  world: World,
  use: Use,
  { language, entries }: Exclude<Item, { list: WordList }>,
  dispatch: (action: Action) => void,
): void {
  const hard = { name: null, options: { ...world.game.state.session.game.options, language }, entries };
  if (use === 'play') return playHardWords(world, hard);
  const name = world.say(message('verbatim', { text: { day: world.today() } }));
  dispatch({ type: 'told', news: saveHardWords(world, { ...hard, name }) });
}

function remove({ saves }: World, item: Item): boolean {
  if ('list' in item) return deleteList(saves, item.list.id);
  return changePractice(saves, (practice) => withHardWords(practice, item.language, []));
}

function putBack({ saves, say }: World, item: Item, used: Library['used']): boolean {
  if ('list' in item) {
    // If it has been restored or pasted again meanwhile, it is not doubled.
    const { list } = item;
    const copyName = say(message('dialog.editor.copyName', { name: list.name }));
    if (amongSaved(saves, list, say).id !== '') return true;
    const kept = saveList(saves, list, list, copyName);
    if (kept) noteUse(saves, kept.id, used.get(list.id) ?? kept.id);
    return kept !== null;
  }
  return changePractice(saves, (practice) =>
    mergePractice(practice, withHardWords(NO_PRACTICE, item.language, item.entries)),
  );
}
