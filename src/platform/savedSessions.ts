// Each tab keeps its session for a reload, and a copy on the device, under an id of its own, for when it has closed.
// No tab writes to another's copy, so two tabs can't spoil each other.
import type { Entry } from '../game/game.ts';
import {
  DEVICE_SAVE,
  MATCH_WORDS,
  TAB_SAVE,
  withWords,
  wordsOf,
  type DeviceSave,
  type TabSave,
} from '../play/saves/session.ts';
import type { Saved, Session } from '../play/session.ts';
import { idsUnder, load, markOutOfDate, newId, remove, reportStale, save, type Place } from './storage.ts';

const MOST_LINKS = 100;
const MOST_OTHERS = 20;

type Words = Place<readonly Entry[]>;

const PREFIX = 'hushword:play:';
const TAB: Place<TabSave> = { area: 'sessionStorage', key: 'hushword:round', format: TAB_SAVE };
const TAB_WORDS: Words = { area: 'sessionStorage', key: 'hushword:match-words', format: MATCH_WORDS };
const copyAt = (id: string): Place<DeviceSave> => ({
  area: 'localStorage',
  key: PREFIX + id,
  format: DEVICE_SAVE,
});
const wordsAt = (id: string): Words => ({
  area: 'localStorage',
  key: `hushword:play-words:${id}`,
  format: MATCH_WORDS,
});

/** New at each load, because a duplicated tab starts with the same `sessionStorage`. */
const OWN_ID = newId();

/** The copy that this tab carries on from. The tab's first save replaces it, unless it has moved on meanwhile. */
let inherited: { readonly id: string; readonly time: number } | null = null;
let latest: TabSave | null = null;
const writtenWords = new Map<string, readonly Entry[] | null>();

export function loadTab(): TabSave | null {
  const saved = load(TAB);
  if (!saved) return null;
  inherited = saved.id === null ? null : { id: saved.id, time: saved.time };
  latest = { ...saved, session: whole(saved.session, TAB_WORDS) };
  return latest;
}

export function saveSession(session: Session, isKept: boolean, time: number = Date.now()): void {
  // A link's copy has its own id, so that it stays when the tab goes on to something else.
  const id = session.link === null ? OWN_ID : `${OWN_ID}-${session.link}`;
  const light = withWords(session, []);
  latest = { session, time, query: location.search, id: isKept ? id : null };
  saveWords(TAB_WORDS, session);
  save(TAB, { ...latest, session: light });

  if (latest.id !== OWN_ID) discard(OWN_ID);
  const isCopied = !isKept || writeCopy(id, session, time);
  const old = inherited && load(copyAt(inherited.id));
  if (inherited && old?.time === inherited.time && [null, session.link].includes(old.session.link)) {
    if (isCopied) discard(inherited.id);
    else markOutOfDate(copyAt(inherited.id));
  }
  if (isCopied) inherited = null;
}

export function takeOver(id: string): void {
  // What this tab played before is over, so its copy goes.
  if (inherited && load(copyAt(inherited.id))?.session.link === null && inherited.id !== id) {
    discard(inherited.id);
  }
  inherited = { id, time: load(copyAt(id))?.time ?? 0 };
}

/** Newest first, without their words. Only so many are kept. */
export function findSaves(): Saved[] {
  const saves = idsUnder(PREFIX)
    .filter((id) => id !== latest?.id)
    .flatMap((id) => [load(copyAt(id)) ?? []].flat().map((copy) => ({ ...copy, id })))
    .sort((first, second) => second.time - first.time);
  const surplus = [
    ...saves.filter(({ session }) => session.link !== null).slice(MOST_LINKS),
    ...saves.filter(({ session }) => session.link === null).slice(MOST_OTHERS),
  ];
  for (const { id } of surplus) discard(id);
  return saves.filter((saved) => !surplus.includes(saved));
}

export function loadSaved(id: string | undefined): Saved | null {
  const copy = id === undefined ? null : load(copyAt(id));
  return copy && id !== undefined ? { id, session: whole(copy.session, wordsAt(id)) } : null;
}

/** The newest copy of the session that came from this link. */
export function savedFor(link: string): Saved | null {
  return loadSaved(findSaves().find(({ session }) => session.link === link)?.id);
}

/** Another tab may carry on from this one's copy while both are open. This one then needs a copy again. */
export function keepOwnCopy(): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (!latest?.id || key !== PREFIX + latest.id || newValue !== null) return;
    writtenWords.clear();
    saveSession(latest.session, true, latest.time);
  });
}

function writeCopy(id: string, session: Session, time: number): boolean {
  saveWords(wordsAt(id), session);
  return save(copyAt(id), { session: withWords(session, []), time });
}

function saveWords(place: Words, session: Session): void {
  const words = wordsOf(session);
  if (writtenWords.get(place.key) === words) return;
  // Removed first, so that a list that does not fit can't leave an older one in its place.
  remove(place);
  if (words) save(place, words);
  writtenWords.set(place.key, words);
}

function whole(session: Session, place: Words): Session {
  if (!wordsOf(session)) return session;
  const words = load(place);
  if (!words) reportStale(place.key);
  return withWords(session, words);
}

function discard(id: string): void {
  remove(copyAt(id));
  remove(wordsAt(id));
  writtenWords.delete(wordsAt(id).key);
}
