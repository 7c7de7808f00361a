// Moves the games of earlier releases, which kept a copy for each tab, to one save for each thing.
import * as v from 'valibot';
import { newGame } from '../game/game.ts';
import { COUNT, ENTRY, GAME, OPTIONS } from '../game/schemas.ts';
import type { Entry } from '../game/types.ts';
import { verbatim } from '../messages/message.ts';
import type { Place } from '../platform/saves.ts';
import { isGuessing, isUnderWay } from './mode.ts';
import { gamePlace, readHeading, sessionSchema, stamp, tabPlace, type Heading } from './saveFormats.ts';
import { PLAIN_ID, type Session } from './session.ts';
import { loadSettings } from './settings.ts';
import type { Store } from './store.ts';

const KINDS: Readonly<Record<string, string>> = {
  twoPlayers: 'plain',
  computerSets: 'run',
  computerGuesses: 'computer',
  inRally: 'rally',
  inMatch: 'teams',
};

const PLAYED = v.looseObject({
  game: GAME,
  mode: v.looseObject({
    kind: v.string(),
    match: v.optional(v.looseObject({ entries: v.nullable(v.array(ENTRY)), rounds: COUNT })),
    before: v.optional(v.looseObject({ rounds: COUNT })),
    spelling: v.optional(v.looseObject({ rules: OPTIONS.entries.rules })),
  }),
  link: v.nullable(v.string()),
});

const COPY = v.object({
  session: v.looseObject({ ...PLAYED.entries, ended: v.optional(PLAYED) }),
  time: v.number(),
  /** Only a tab's own save has these: its address's query, and the id of its copy on the device. */
  query: v.optional(v.string()),
  id: v.nullish(v.string()),
});

type Played = v.InferOutput<typeof PLAYED>;

/** The places of a copy on the device, or of the tab's own save. A match's words were saved apart. */
function findPlaces(id: string | null): { copy: Place<v.InferOutput<typeof COPY>>; words: Place<Entry[]> } {
  const [area, copyKey, wordsKey] =
    id === null
      ? (['tab', 'hushword:round', 'hushword:match-words'] as const)
      : (['device', `hushword:play:${id}`, `hushword:play-words:${id}`] as const);
  const format = { isScrambled: true, version: 1, migrations: {} } as const;
  const versions = id === null && { version: 2, migrations: { 1: addMode } };
  return {
    copy: { area, key: copyKey, format: { ...format, ...versions, schema: COPY } },
    words: { area, key: wordsKey, format: { ...format, schema: v.array(ENTRY) } },
  };
}

/** An old save is removed only once its games have been written in the new way. */
export async function migrateSaves(store: Store): Promise<void> {
  const { saves } = store;
  // Each save had a second key, which is of no use now.
  for (const key of saves.idsUnder('fresh:')) saves.remove({ area: 'device', key: `fresh:${key}` });
  const ids = [...saves.idsUnder('hushword:play:'), null];
  const copies = ids.flatMap((id) => saves.peek(findPlaces(id).copy));
  await store.loadModes(copies.flatMap(({ session }) => [session, session.ended ?? session].map(newKind)));
  for (const id of ids) moveSave(store, id);
}

function moveSave(store: Store, id: string | null): void {
  const { saves } = store;
  const { copy, words } = findPlaces(id);
  const entries = saves.load(words);
  // It is converted as it is read, so that a damaged one is set aside.
  const schema = v.pipe(
    COPY,
    v.transform(({ session, id: copyId, time, query = '' }) => {
      // A tab's save and its copy get the same id, so a stale tab finds the game as it now stands.
      const name = `old-${copyId ?? id ?? saves.newId()}`;
      const { ended } = session;
      return {
        game: convert(store, session, entries, name),
        ended: ended && convert(store, ended, ended.mode.match?.entries ?? null, `${name}-ended`),
        time,
        query,
      };
    }),
  );
  const { version, migrations } = copy.format;
  const old = saves.load({ ...copy, format: { version, migrations, isScrambled: true, schema } });
  if (!old) return;
  const isFiled = fileGame(store, old.game, old.time);
  const isMoved = id === null ? moveTab(store, old.game, old.time, old.query) : isFiled;
  // An end screen that was closed may be older than its link's own copy.
  const isEndedMoved = !old.ended || fileGame(store, old.ended, 0);
  if (isMoved && isEndedMoved) for (const place of [copy, words]) saves.remove(place);
}

/** Whether a save has been played since it was moved, or was moved from a later copy. */
function isLater(saved: Heading | undefined, time: number): boolean {
  return saved !== undefined && (saved.tab !== '' || saved.time > time);
}

/** False if there was no room. A link stays when it is over, so that it gives no fresh try. */
function fileGame(store: Store, session: Session, time: number): boolean {
  const { id, mode } = session;
  const isLink = id !== PLAIN_ID && !id.startsWith('old-');
  // A link used to be under way before its first move too.
  const isOffered = isUnderWay(session, store.findMode(mode)) || (isLink && isGuessing(session));
  if ((!isOffered && !isLink) || isLater(readHeading(store.saves, id), time)) return true;
  const saved = { session, isUnderWay: isOffered, tab: '', began: id, time };
  return store.saves.save(gamePlace(store, id), saved);
}

function moveTab(store: Store, session: Session, time: number, query: string): boolean {
  const { saves, state } = store;
  const place = tabPlace(store);
  if (saves.has('tab', place.key)) return true;
  const saved = readHeading(saves, session.id);
  const known = isLater(saved, time) ? '' : stamp(saved);
  const { rules, language } = session.game.options;
  const options = { ...state.options, language, ...(rules !== 'spell' && { rules }) };
  return saves.save(place, { session, began: session.id, known, options, query });
}

function newKind({ game, mode }: Played): string {
  // The computer used to be chosen before its secret was typed.
  if (mode.kind === 'computerGuesses' && game.secret === null) return 'plain';
  return 'attempt' in mode ? 'door' : (KINDS[mode.kind] ?? mode.kind);
}

/** A game with no link is saved under `name`, because several of its kind may have been under way. */
function convert(store: Store, played: Played, words: Entry[] | null, name: string): Session {
  const { game, mode, link } = played;
  const { match, before } = mode;
  // A match whose words never found room is only the round in play.
  const kind = match?.entries && !words ? 'plain' : newKind(played);
  const dealt = kind === 'teams' ? words?.slice(0, before?.rounds ?? match?.rounds) : words;
  const bestRuns = v.parse(v.fallback(v.record(v.string(), COUNT), {}), loadSettings(store.saves).bestRuns);
  const best = mode.best ?? bestRuns[game.options.rules] ?? 0;
  const plainId = game.secret === null ? PLAIN_ID : name;
  const list = { ...mode, kind: 'homework', match: { ...match, entries: dealt } };
  // Homework had no name yet, so it waits at its door for one.
  const door = kind === 'door' && {
    game: newGame({ ...game.options, rules: mode.spelling?.rules ?? game.options.rules }),
    mode: { kind, list, left: { ...mode, game } },
  };
  return v.parse(sessionSchema(store), {
    ...played,
    id: kind === 'plain' ? plainId : (link ?? name),
    ...(mode.isSpoken === true && { isClueSpoken: true }),
    mode: {
      ...mode,
      kind,
      ...(match?.entries && { match: { ...match, entries: dealt } }),
      ...(kind === 'run' && { id: name, best, isOver: 'best' in mode }),
    },
    ...door,
  });
}

/** Version 1 of a tab's save had a match and a computer's seat in place of a mode, and held English. */
function addMode(older: unknown): unknown {
  const picks = v.object({ seat: v.literal('picks'), candidates: v.unknown() });
  const played = v.object({
    game: v.looseObject({ message: v.string() }),
    match: v.unknown(),
    computer: v.nullable(v.union([v.object({ seat: v.literal('guesses') }), picks])),
  });
  const { session, query } = v.parse(v.object({ query: v.string(), session: played }), older);
  const { game, match, computer } = session;
  let mode: object = { kind: computer ? 'computerGuesses' : 'twoPlayers' };
  if (match) mode = { kind: 'inMatch', match, name: null };
  else if (computer?.seat === 'picks') {
    mode = { kind: 'computerSets', candidates: computer.candidates, categories: [], played: 0, won: 0 };
  }
  return {
    session: { game: { ...game, message: verbatim(game.message) }, mode, link: null },
    time: 0,
    query,
  };
}
