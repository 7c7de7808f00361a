// Opens a list's link at its door, lets each pupil in, and keeps her result as she plays.
import { tidy } from '../../game/letters/text.ts';
import { message } from '../../messages/message.ts';
import { linkId, linkWith, type Shared } from '../../modes/friend/link.ts';
import { matchAlone } from '../../modes/teams/match.ts';
import { LIST_SCENE } from '../../modes/teams/mode.ts';
import { beginWord, withRound } from '../../modes/teams/rounds.ts';
import type { Saves } from '../../platform/saves.ts';
import type { Action, ActionType } from '../../play/actions.ts';
import { control, dataIn, type Mode } from '../../play/mode.ts';
import { GAME_PREFIX, gamePlace } from '../../play/saveFormats.ts';
import { plainSession, type ModeData, type Session } from '../../play/session.ts';
import type { Store } from '../../play/store.ts';
import { saveOnce } from '../lists/saves.ts';
import type { WordList } from '../lists/wordList.ts';
import { makeHomework } from '../results/link.ts';
import { triesByPupil } from '../results/pupils.ts';
import { sendAll } from '../results/sendAll.ts';
import type { World } from '../world.ts';
import { checkName, DOOR, numberName, type AtDoor, type LinkedList } from './door.ts';
import { keepResult, makeTry, nextAttempt, readKept } from './kept.ts';
import { findDoor, HOMEWORK, isStopped, makeResult, type InHomework } from './mode.ts';
import { isSameName, listPupils, PUPILS, savePupil, type Pupil } from './pupils.ts';

export function connectHomework(world: World): void {
  const { store, saves } = world;
  const { dispatch } = store;
  store.addMode(DOOR);
  store.addMode(HOMEWORK);

  /** Listens only while that mode is being played. */
  function on<Data extends ModeData, Type extends ActionType>(
    mode: Mode<Data>,
    type: Type,
    listener: (action: Action<Type>, data: Data, session: Session) => unknown,
  ): void {
    store.on(type, (action) => {
      const data = dataIn(store.state.session, mode);
      return data && listener(action, data, store.state.session);
    });
  }

  store.on('listLink', ({ shared, fragment }) => {
    dispatch({ type: 'linkRead' });
    dispatch({ type: 'open', session: makeDoor(shared, fragment) });
  });
  on(DOOR, 'submit', ({ text }) => {
    if (checkName(text)) return;
    const [name, pupils] = [tidy(text), findNamesakes(saves, text)];
    dispatch(pupils.length > 0 ? { type: 'askWho', name, pupils } : { type: 'addPupil', name });
  });
  on(DOOR, 'addPupil', ({ name }, door) => addPupil(world, door, name));
  on(DOOR, 'choosePupil', ({ pupil }, door) => letIn(world, door, pupil));
  on(DOOR, 'saveList', (_, { list }) => store.notify(saveOnce(saves, toWordList(world, list))));
  on(DOOR, 'handIn', (_, { list }) =>
    sendAll(world, 'door.handIn', list.name ?? '', readKept(saves, list).map(makeHomework)),
  );
  store.addControls(({ state }) => {
    const door = dataIn(state.session, DOOR);
    const isShared = door && !door.asked && triesByPupil(readKept(saves, door.list)).length > 1;
    return isShared ? [control('secret', { type: 'handIn' }, 'door.handIn')] : [];
  });

  /** She may have corrected her name in another assignment, or another tab. */
  function followName(): void {
    const pupil = dataIn(store.state.session, HOMEWORK)?.pupil;
    if (pupil) dispatch({ type: 'rename', name: (findPupil(saves, pupil) ?? pupil).name });
  }
  store.on('start', followName);
  store.on('woken', followName);
  saves.onChange(PUPILS.key, (_, isOwn) => isOwn || followName());
  on(HOMEWORK, 'rename', ({ name }, data) => {
    if (checkName(name) || tidy(name) === data.pupil.name) return;
    const pupil = { ...data.pupil, name: tidy(name) };
    savePupil(saves, pupil);
    dispatch({ type: 'renamed', pupil, attempt: nextAttempt(saves, data, data.attempt) });
  });
  on(HOMEWORK, 'sendResult', (_, data, session) => {
    const link = linkWith(makeHomework(makeResult(session, data)), world.site);
    const intro = message(link.isScannable ? 'dialog.send.show' : 'dialog.send.how');
    const note = message('dialog.send.holds');
    world.handOut({ title: 'dialog.send.title', link, intro, note, isUrgent: true });
  });
  on(HOMEWORK, 'playAgain', (_, data, session) =>
    dispatch({ type: 'start', session: beginWord(session, makeTry(saves, data, data.pupil, data)) }),
  );
  on(HOMEWORK, 'toDoor', ({ isAgreed }, data, session) =>
    dispatch({ type: 'open', session: findDoor(session, data), isAgreed }),
  );
  store.watch(({ session }, before) => {
    if (session.id === before.session.id) return;
    if (dataIn(before.session, DOOR) && dataIn(session, HOMEWORK)) dispatch({ type: 'goOn' });
    // A notice that names her must not stay for the next pupil.
    if (dataIn(before.session, HOMEWORK)) dispatch({ type: 'clearNotices', prefix: 'door' });
  });
  // Only the tab that plays it writes her save, so a stale tab can't set her result back.
  saves.onChange(GAME_PREFIX, (key, isOwn) => {
    const { session } = store.state;
    const data = dataIn(session, HOMEWORK);
    if (!data || !isOwn || key !== GAME_PREFIX + session.id) return;
    if (!findPupil(saves, data.pupil)) savePupil(saves, data.pupil);
    if (!keepResult(saves, session, data)) store.notify(message('handIn.notKept'));
    clearDoor(store, findDoor(session, data), data);
  });
}

function makeDoor(shared: Shared, fragment: string): Session {
  const { options, cluesShown, name, entries, isSpoken, task } = shared;
  const match = matchAlone(entries, cluesShown);
  const mode: AtDoor = {
    kind: 'door',
    list: { kind: 'homework', fragment, match, name: name || null, isSpoken, task },
  };
  return { ...plainSession(options), id: linkId(shared), scene: LIST_SCENE, mode };
}

function findPupil(saves: Saves, { id }: Pupil): Pupil | undefined {
  return listPupils(saves).find((pupil) => pupil.id === id);
}

function findNamesakes(saves: Saves, name: string): Pupil[] {
  return listPupils(saves).filter((pupil) => isSameName(pupil.name, name));
}

/** Work that an earlier release left goes to the first name. If it was finished and sent, it waits for its sender's. */
function findLeft({ state }: Store, { list, left }: AtDoor, name: string): AtDoor['left'] {
  return left?.isSent && !isStopped(list) && !isSameName(name, state.settings.name) ? undefined : left;
}

function addPupil(world: World, door: AtDoor, name: string): void {
  const { store, saves } = world;
  const draw = (): number => Math.floor(store.random() * 2 ** 32);
  const taken = listPupils(saves).map(({ id }) => id);
  let id = findLeft(store, door, name)?.player?.id ?? draw();
  while (taken.includes(id)) id = draw();
  const place = findNamesakes(saves, name).length;
  letIn(world, door, { id, name });
  if (place === 0) return;
  store.dispatch({ type: 'notify', message: message('door.namesake', { name: numberName(name, place) }) });
}

/** If she has a save for this assignment, that is played instead. */
function letIn({ store, saves }: World, door: AtDoor, pupil: Pupil): void {
  const { session } = store.state;
  const own = { ...session, id: `${session.id}-${pupil.id}` };
  const fresh = makeTry(saves, door.list, pupil);
  const left = findLeft(store, door, pupil.name);
  if (!left) return store.dispatch({ type: 'open', session: beginWord(own, fresh) });
  const { game, attempt, player = fresh.player } = left;
  const data: InHomework = { ...door.list, pupil, attempt, player };
  store.dispatch({ type: 'open', session: withRound(own, data, game) });
}

/** Work that waited at the door leaves it only once it has been saved as hers. */
function clearDoor(store: Store, door: Session, { attempt }: InHomework): void {
  const place = gamePlace(store, door.id);
  const saved = store.saves.load(place);
  if (!saved || dataIn(saved.session, DOOR)?.left?.attempt !== attempt) return;
  store.saves.save(place, { ...saved, session: door, isUnderWay: false, time: store.saves.now() });
}

function toWordList(
  { store, say, today }: World,
  { match, name, isSpoken, task = 'guess' }: LinkedList,
): WordList {
  const { language, rules } = store.state.session.game.options;
  const named = name || say(message('dialog.editor.usualName', { date: { day: today() } }));
  return {
    id: '',
    name: named,
    language,
    rules,
    task,
    ...(isSpoken && { isSpoken }),
    entries: match.entries ?? [],
  };
}
