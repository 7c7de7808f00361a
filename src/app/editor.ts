// Carries out what is asked in the editor.
import { CLOSED, update, type Action, type Editor, type Effect } from '../lists/editor.ts';
import { MAX_FILE_BYTES } from '../lists/read/limits.ts';
import type { PreviewRequest } from '../lists/read/preview.ts';
import type { WordList } from '../lists/wordList.ts';
import { causeOf, message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { amongSaved, latestList, noteUse, saveAll, saveList } from '../saves/lists.ts';
import { setAsideCount } from '../saves/setAside.ts';
import { runErrand } from './library.ts';
import { shareList } from './share.ts';
import type { World } from './world.ts';

const TYPING_PAUSE = 120;
const NOT_SAVED = message('dialog.editor.notSaved');

type Dispatch = (action: Action) => void;

export function startEditor(world: World): Store<Editor, Action> {
  const store: Store<Editor, Action> = createStore<Editor, Action, Effect>({
    initial: CLOSED,
    update,
    failed: (error) => ({ type: 'failed', problem: causeOf(error) }),
    async perform(effect, dispatch) {
      switch (effect.kind) {
        case 'read':
          if (effect.isTyping) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
          if (store.state.draft?.unread === effect.request) dispatch(await read(world, effect.request));
          return;
        case 'load': {
          if (await world.dialogs.restore(effect.file)) return;
          // One byte over the limit is enough for the reader to refuse it.
          const input = new Uint8Array(await effect.file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
          return dispatch({ type: 'fileLoaded', name: effect.file.name, input });
        }
        case 'save':
          return save(world, effect, dispatch);
        case 'saveGroups':
          return saveGroups(world, effect, dispatch);
        case 'focusLastRow':
          return world.focus('.preview tr:last-child [type=text]');
        case 'focusReading':
          return world.focus(store.state.draft?.earlier ? '#read-as-before' : '#read-wrongly');
        case 'errand':
          return runErrand(world, effect.errand);
      }
    },
  });
  world.game.watch(
    ({ voices }) => voices !== store.state.voices && store.dispatch({ type: 'voices', voices }),
  );
  return store;
}

export function opening({ game, saves, today }: World, original: WordList | null): Action {
  const { options } = game.state.session.game;
  return {
    type: 'open',
    original,
    usual: { ...options, language: latestList(saves)?.language ?? options.language },
    today: today(),
    setAside: setAsideCount(saves),
  };
}

async function read(world: World, request: PreviewRequest): Promise<Action> {
  try {
    return {
      type: 'read',
      request,
      reading: request.input === '' ? null : await world.read(request),
      problem: null,
    };
  } catch (error) {
    return { type: 'read', request, reading: null, problem: causeOf(error) };
  }
}

function save(
  world: World,
  { purpose, list, replaced, options }: Effect & { kind: 'save' },
  dispatch: Dispatch,
): void {
  const { saves, say, dialogs } = world;
  const name =
    list.name || replaced?.name || say(message('dialog.editor.usualName', { date: { day: world.today() } }));
  // A new list gets a name that is free, unless the very same list is there already.
  const place = replaced ? { id: replaced.id, name } : amongSaved(saves, { ...list, name }, say);
  const wanted = { ...list, id: place.id || saves.newId(), name: place.name };
  const before = 'entries' in place ? place : replaced;
  const kept = saveList(saves, wanted, before, say(message('dialog.editor.copyName', { name })));
  if (kept && before) noteUse(saves, kept.id);
  dispatch(kept ? { type: 'saved', list: kept } : { type: 'failed', problem: NOT_SAVED });

  const news = kept && kept.id !== wanted.id ? [message('dialog.editor.contested', { name: kept.name })] : [];
  if (purpose === 'share') {
    return shareList(world, kept ?? wanted, options, kept ? news : [message('dialog.lists.notSaved')]);
  }
  if (purpose === 'save') return kept ? dialogs.library(news) : undefined;
  for (const said of news) world.game.dispatch({ type: 'notify', message: said });
  dialogs.setup(kept ?? wanted, options);
}

function saveGroups(
  { saves, say, dialogs }: World,
  { list, groups }: Effect & { kind: 'saveGroups' },
  dispatch: Dispatch,
): void {
  const nameOf = (group: string): string =>
    list.name ? say(message('dialog.editor.groupName', { name: list.name, group })) : group;
  const lists = [...groups].map(([group, entries]) => ({ ...list, name: nameOf(group), entries }));
  if (!saveAll(saves, lists, say)) return dispatch({ type: 'failed', problem: NOT_SAVED });
  dispatch({ type: 'saved', list });
  dialogs.library();
}
