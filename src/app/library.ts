// Carries out what is asked in the library.
import {
  CLOSED,
  keyOf,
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
import { decksOf, hardIn, isIn, mergeCards } from '../review/cards.ts';
import type { Card, Deck } from '../review/schedule.ts';
import { amongSaved, deleteList, lastUsed, noteUse, savedLists, saveList } from '../saves/lists.ts';
import { changePractice, savedPractice } from '../saves/practice.ts';
import { setAsideCount } from '../saves/setAside.ts';
import { playHardWords, saveHardWords } from './hardWords.ts';
import { downloadList, shareList } from './share.ts';
import type { World } from './world.ts';

/** By their row's key, the cards that Undo would put back. */
type Cleared = Map<string, readonly Card[]>;

export function startLibrary(world: World): Store<Library, Action> {
  const cleared: Cleared = new Map();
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
      if (
        use === 'delete' ? !remove(world, item, cleared) : !putBack(world, item, store.state.used, cleared)
      ) {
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
  const { cards } = savedPractice(saves);
  const hard = decksOf(cards).map((deck) => ({ ...deck, count: hardIn(cards, deck).length }));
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

function useHardWords(world: World, use: Use, deck: Deck, dispatch: (action: Action) => void): void {
  const { language, isClass } = deck;
  const entries = hardIn(savedPractice(world.saves).cards, deck);
  const hard = { name: null, options: { ...world.game.state.session.game.options, language }, entries };
  if (use === 'play') return playHardWords(world, hard, { isClass });
  const name = world.say(message('verbatim', { text: { day: world.today() } }));
  dispatch({ type: 'told', news: saveHardWords(world, { ...hard, name }) });
}

function remove({ saves }: World, item: Item, cleared: Cleared): boolean {
  if ('list' in item) return deleteList(saves, item.list.id);
  return changePractice(saves, ({ cards }) => {
    // Words that are cleared twice come back together.
    cleared.set(
      keyOf(item),
      mergeCards(
        cards.filter((card) => isIn(item, card)),
        cleared.get(keyOf(item)) ?? [],
      ),
    );
    return { cards: cards.filter((card) => !isIn(item, card)) };
  });
}

function putBack({ saves, say }: World, item: Item, used: Library['used'], cleared: Cleared): boolean {
  if ('list' in item) {
    // If it has been restored or pasted again meanwhile, it is not doubled.
    const { list } = item;
    const copyName = say(message('dialog.editor.copyName', { name: list.name }));
    if (amongSaved(saves, list, say).id !== '') return true;
    const kept = saveList(saves, list, list, copyName);
    if (kept) noteUse(saves, kept.id, used.get(list.id) ?? kept.id);
    return kept !== null;
  }
  const isBack = changePractice(saves, ({ cards }) => ({
    cards: mergeCards(cards, cleared.get(keyOf(item)) ?? []),
  }));
  if (isBack) cleared.delete(keyOf(item));
  return isBack;
}
