// Each tab keeps its session for a reload, and a copy on the device, under an id of its own, for when it has closed.
// No tab writes to another's copy, so two tabs can't spoil each other.
import type { Entry } from '../game/game.ts';
import type { Saved, Session } from '../play/session.ts';
import {
  DEVICE_SAVE,
  MATCH_WORDS,
  TAB_SAVE,
  withWords,
  wordsOf,
  type DeviceSave,
  type TabSave,
} from './sessionFormats.ts';
import type { Place, Saves } from './storage.ts';

const MOST_LINKS = 100;
const MOST_OTHERS = 20;

type Words = Place<readonly Entry[]>;

const PREFIX = 'hushword:play:';
const WORDS_PREFIX = 'hushword:play-words:';
const TAB: Place<TabSave> = { area: 'tab', key: 'hushword:round', format: TAB_SAVE };
const TAB_WORDS: Words = { area: 'tab', key: 'hushword:match-words', format: MATCH_WORDS };
const copyAt = (id: string): Place<DeviceSave> => ({ area: 'device', key: PREFIX + id, format: DEVICE_SAVE });
const wordsAt = (id: string): Words => ({
  area: 'device',
  key: WORDS_PREFIX + id,
  format: MATCH_WORDS,
});

export class Sessions {
  readonly #saves: Saves;
  /** New at each load, because a duplicated tab starts with the same storage. */
  readonly #ownId: string;
  readonly #writtenWords = new Map<string, readonly Entry[] | null>();
  /** The copy that this tab carries on from. The tab's first save replaces it, unless it has moved on meanwhile. */
  #inherited: { readonly id: string; readonly time: number } | null = null;
  #latest: TabSave | null = null;

  constructor(saves: Saves) {
    this.#saves = saves;
    this.#ownId = saves.newId();
    // Another tab that carries on from this one's copy takes its words away too.
    saves.onChange(WORDS_PREFIX, (_, isOwn) => isOwn || this.#writtenWords.clear());
  }

  /**
   * Hears of each change that another tab makes. A link, and so today's word, is one game however many tabs have it
   * open: if this tab's has moved on, the listener is given it.
   */
  onChange(listener: (movedOn: Session | null) => void): void {
    this.#saves.onChange(
      PREFIX,
      (key, isOwn) => isOwn || listener(this.#catchUp(key?.slice(PREFIX.length) ?? '')),
    );
  }

  loadTab(): TabSave | null {
    const saved = this.#saves.load(TAB);
    if (!saved) return null;
    this.#inherited = saved.id === null ? null : { id: saved.id, time: saved.time };
    this.#latest = { ...saved, session: this.#whole(saved.session, TAB_WORDS) };
    return this.#latest;
  }

  save(session: Session, isKept: boolean, query: string): void {
    const time = this.#saves.now();
    // A link's copy has its own id, so that it stays when the tab goes on to something else.
    const id = session.link === null ? this.#ownId : `${this.#ownId}-${session.link}`;
    this.#saveTab({ session, time, query, id: isKept ? id : null });

    if (!isKept || id !== this.#ownId) this.#discard(this.#ownId);
    const isCopied = !isKept || this.#writeCopy(id, session, time);
    const inherited = this.#inherited;
    const old = inherited && this.#saves.load(copyAt(inherited.id));
    if (inherited && old?.time === inherited.time && [null, session.link].includes(old.session.link)) {
      if (isCopied) this.#discard(inherited.id);
      else this.#saves.markOutOfDate(copyAt(inherited.id));
    }
    if (isCopied) this.#inherited = null;
  }

  takeOver(id: string): void {
    const before = this.#inherited?.id ?? id;
    // What this tab played before is over, so its copy goes.
    if (before !== id && this.#saves.load(copyAt(before))?.session.link === null) this.#discard(before);
    this.#inherited = { id, time: this.#saves.load(copyAt(id))?.time ?? 0 };
  }

  /** Newest first, without their words. Only so many are kept. */
  find(): Saved[] {
    const saves = this.#saves
      .idsUnder(PREFIX)
      .filter((id) => id !== this.#latest?.id)
      .flatMap((id) => [this.#saves.load(copyAt(id)) ?? []].flat().map((copy) => ({ ...copy, id })))
      .sort((first, second) => second.time - first.time);
    const links = saves.map(({ session }) => session.link);
    const surplus = [
      // Only a link's newest copy says where it stands.
      ...saves.filter(({ session: { link } }, index) => link !== null && links.indexOf(link) < index),
      ...saves.filter(({ session }) => session.link !== null).slice(MOST_LINKS),
      ...saves.filter(({ session }) => session.link === null).slice(MOST_OTHERS),
    ];
    for (const { id } of surplus) this.#discard(id);
    return saves.filter((saved) => !surplus.includes(saved));
  }

  load(id: string): Saved | null {
    const copy = this.#saves.load(copyAt(id));
    return copy && { id, session: this.#whole(copy.session, wordsAt(id)) };
  }

  /** The newest copy of the session that came from this link. */
  fromLink(link: string): Saved | null {
    const found = this.find().find(({ session }) => session.link === link);
    return found ? this.load(found.id) : null;
  }

  #catchUp(id: string): Session | null {
    const latest = this.#latest;
    if (!latest?.session.link || !id.endsWith(`-${latest.session.link}`)) return null;
    const copy = this.#saves.load(copyAt(id));
    if (!copy || copy.time < latest.time) return null;
    const session = this.#whole(copy.session, wordsAt(id));
    if (latest.id !== null && latest.id !== id) this.#discard(latest.id);
    this.#inherited = { id, time: copy.time };
    this.#saveTab({ ...latest, session, time: copy.time, id });
    return session;
  }

  #saveTab(latest: TabSave): void {
    this.#latest = latest;
    this.#saveWords(TAB_WORDS, latest.session);
    this.#saves.save(TAB, { ...latest, session: withWords(latest.session, []) });
  }

  #writeCopy(id: string, session: Session, time: number): boolean {
    this.#saveWords(wordsAt(id), session);
    return this.#saves.save(copyAt(id), { session: withWords(session, []), time });
  }

  #saveWords(place: Words, session: Session): void {
    const words = wordsOf(session);
    if (this.#writtenWords.get(place.key) === words) return;
    // Removed first, so that a list that does not fit can't leave an older one in its place.
    this.#saves.remove(place);
    if (words) this.#saves.save(place, words);
    this.#writtenWords.set(place.key, words);
  }

  #whole(session: Session, place: Words): Session {
    if (!wordsOf(session)) return session;
    const words = this.#saves.load(place);
    if (!words) this.#saves.reportStale(place.key);
    return withWords(session, words);
  }

  #discard(id: string): void {
    this.#saves.remove(copyAt(id));
    this.#saves.remove(wordsAt(id));
    this.#writtenWords.delete(wordsAt(id).key);
  }
}
