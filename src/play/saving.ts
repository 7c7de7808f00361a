// One rule for what is kept: one save for each thing that is played, and one tab that plays it.
import { message, type Message, type PlainId } from '../messages/message.ts';
import { loadPart } from '../platform/loadPart.ts';
import type { Action, Question } from './actions.ts';
import { isUnderWay } from './mode.ts';
import {
  GAME_PREFIX,
  gamePlace,
  loadWithMode,
  packSession,
  readHeading,
  stamp,
  tabPlace,
  type Heading,
} from './saveFormats.ts';
import { isFirstScreen, nextOptions, PLAIN_ID, type Session } from './session.ts';
import { saveSettings } from './settings.ts';
import type { Store } from './store.ts';

/** Games that are over stay for a while, so that a link or a day's word gives no fresh try. */
const MOST_FINISHED = 100;

const loadOldSaves = loadPart(() => import('./oldSaves.ts'));

/** Brings back what this tab was playing, and keeps it saved from then on. `query` gives the address's. */
export async function connectSaving(store: Store, query: () => string): Promise<void> {
  const { saves, dispatch } = store;
  // New at each load, because a duplicated tab starts with the same storage.
  const tab = saves.newId();
  let began = '';
  let known = '';

  /** The save of what is being played, if another tab has written it since this one last looked. */
  function findRival({ id }: Session): Heading | undefined {
    const heading = readHeading(saves, id);
    return stamp(heading) === known ? undefined : heading;
  }

  /** Another tab can't take what the device lacks: moves that found no room, or a plain round that was replaced. */
  function isOnlyHere(rival: Heading): boolean {
    const { session, isSaved } = store.state;
    return !isSaved || (session.id === PLAIN_ID && rival.began !== began);
  }

  function save(): void {
    const { session, options, isSaved } = store.state;
    const packed = packSession(store, session);
    let isWritten = true;
    if (!isFirstScreen(session)) {
      const rival = findRival(session);
      if (rival && !isOnlyHere(rival)) return dispatch({ type: 'takenOver' });
      const written = {
        session: packed,
        isUnderWay: isUnderWay(session, store.findMode(session.mode)),
        tab,
        began,
        time: saves.now(),
      };
      const isFree = !rival || (!rival.isUnderWay && rival.began !== began);
      isWritten = isFree && saves.save(gamePlace(store, session.id), written);
      if (isWritten) known = stamp(written);
      if (isWritten !== isSaved) dispatch({ type: 'saved', isSaved: isWritten });
    }
    saves.save(tabPlace(store), {
      session: packed,
      began,
      known,
      isSaved: isWritten,
      options,
      query: query(),
    });
  }

  function checkOwner(): void {
    const { session } = store.state;
    if (isFirstScreen(session)) return void findGames(store).catch(store.report);
    const rival = findRival(session);
    if (rival) dispatch(isOnlyHere(rival) ? { type: 'saved', isSaved: false } : { type: 'takenOver' });
  }

  /** Plays the save under that id, or does `otherwise` if there is none. After a question, `asked` reads it afresh. */
  async function resume(id: string, otherwise: Action, asked?: Action): Promise<void> {
    const saved = await loadWithMode(store, gamePlace(store, id));
    const entrance = saved && asked?.type === 'continue' && findEntrance(store, saved.session);
    if (entrance) return dispatch({ type: 'open', session: entrance });
    const next: Action = saved
      ? { type: 'start', session: withChosenLives(store, saved.session), began: saved.began }
      : otherwise;
    dispatch(next.type === 'start' ? { ...next, asked, isAgreed: asked?.isAgreed } : next);
  }

  const hasOldKeys = ['hushword:play:', 'fresh:'].some((prefix) => saves.idsUnder(prefix).length > 0);
  if (hasOldKeys || saves.has('tab', 'hushword:round')) {
    await loadOldSaves()
      .then(({ migrateSaves }) => migrateSaves(store))
      .catch(store.report);
  }
  const last = await loadWithMode(store, tabPlace(store)).catch(store.report);
  if (last) {
    ({ began, known } = last);
    dispatch({ type: 'reloaded', session: last.session, options: last.options });
    dispatch({ type: 'saved', isSaved: last.isSaved ?? true });
    const rival = isFirstScreen(last.session) ? undefined : findRival(last.session);
    if (rival && !isOnlyHere(rival)) {
      await resume(last.session.id, { type: 'home' }).catch(store.report);
      began = rival.began;
      known = stamp(rival);
    }
    save();
  } else dispatch({ type: 'followAddress', query: query() });

  store.watch((state, before) => {
    const { session, done, settings } = state;
    const started = done !== before.done && done?.type === 'start' ? done : undefined;
    if (started || (isFirstScreen(before.session) && !isFirstScreen(session))) {
      began = started?.began ?? saves.newId();
      known = stamp(readHeading(saves, session.id));
    }
    if (started || session !== before.session) save();
    if (state.isClosing) dispatch({ type: 'home', isAgreed: true });
    if (isFirstScreen(session) && !isFirstScreen(before.session)) checkOwner();
    const changed = Object.entries(settings).filter(([name, value]) => value !== before.settings[name]);
    if (changed.length > 0) saveSettings(saves, Object.fromEntries(changed));
  });
  store.on('begin', (action) => {
    const { session, isAgreed } = action;
    const { session: current } = store.state;
    const isSame = session.id === current.id;
    const isReplacing =
      readHeading(saves, session.id)?.isUnderWay ||
      (isSame && isUnderWay(current, store.findMode(current.mode)));
    if (isReplacing && !isAgreed) return dispatch(askToReplace(action));
    // A yes to replacing one game is no yes to leaving another unsaved.
    dispatch({ type: 'start', session, ...(isSame && { isAgreed }) });
  });
  store.on('open', (action) => {
    const { session } = action;
    return session.id === store.state.session.id || resume(session.id, { type: 'start', session }, action);
  });
  store.on('continue', (action) =>
    resume(action.id, { type: 'notify', message: message('continue.gone'), until: 'stage' }, action),
  );
  checkOwner();
  // A tab that was asleep has missed the storage events.
  store.on('woken', checkOwner);
  saves.onChange(GAME_PREFIX, (_, isOwn) => isOwn || checkOwner());
  if (last && last.query !== query()) dispatch({ type: 'followAddress', query: query() });
}

/** What the first screen offers: the game that another tab took, the one game under way, or a choice of them. */
export function findOffer(store: Store): { line: Message; label: PlainId; action: Action } | null {
  const { taken, games } = store.state;
  const [first, second] = games;
  if (taken) {
    return {
      line: message('continue.taken'),
      label: 'button.takeBack',
      action: { type: 'continue', id: taken },
    };
  }
  if (!first) return null;
  return second
    ? {
        line: message('continue.several', { count: games.length }),
        label: 'button.continue',
        action: { type: 'showGames' },
      }
    : {
        line: describeGame(store, first),
        label: 'button.continue',
        action: { type: 'continue', id: first.id },
      };
}

export function describeGame(store: Store, session: Session): Message {
  return store.findMode(session.mode).describe(session, session.mode);
}

function findEntrance(store: Store, session: Session): Session | undefined {
  return store.findMode(session.mode).entrance?.(session, session.mode);
}

/** Lives that were chosen since a game was saved hold from its next round on. */
function withChosenLives(store: Store, session: Session): Session {
  const { lives } = store.state.options;
  return store.findMode(session.mode).hasOwnLives || lives === nextOptions(session).lives
    ? session
    : { ...session, nextLives: lives };
}

function askToReplace(action: Action): Action {
  const question: Question = {
    title: message('ask.replace'),
    text: message('ask.replace.text'),
    yes: message('ask.replace.yes'),
    no: message('ask.goBack'),
    action,
  };
  return { type: 'ask', question };
}

/** Tells the first screen what is under way, newest first, and drops the oldest games that are over. */
async function findGames(store: Store): Promise<void> {
  const { saves } = store;
  const all = saves
    .idsUnder(GAME_PREFIX)
    .map((id) => ({ id, heading: readHeading(saves, id) }))
    .sort((one, other) => (other.heading?.time ?? 0) - (one.heading?.time ?? 0));
  const finished = all.filter(({ heading }) => heading?.isUnderWay === false);
  for (const { id } of finished.slice(MOST_FINISHED)) saves.remove(gamePlace(store, id));
  // Loading one that has no readable heading sets it aside.
  const wanted = all.filter((each) => !finished.includes(each));
  const found = await Promise.all(wanted.map(({ id }) => loadWithMode(store, gamePlace(store, id))));
  const games = found.flatMap((saved) => (saved?.isUnderWay ? [saved.session] : []));
  const byEntrance = new Map(games.map((game) => [(findEntrance(store, game) ?? game).id, game]));
  store.dispatch({ type: 'foundGames', games: [...byEntrance.values()] });
}
