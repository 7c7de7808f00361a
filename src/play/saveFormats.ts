// How a game is saved: once on the device, under the id of the thing that is played, and in its tab for a reload.
import * as v from 'valibot';
import { GAME, OPTIONS } from '../game/schemas.ts';
import type { Address, Place, Saves } from '../platform/saves.ts';
import type { Session } from './session.ts';
import type { Store } from './store.ts';

export const GAME_PREFIX = 'hushword:game:';

/** What can be read of a save before its mode is loaded. */
const HEADING = v.object({
  session: v.object({ mode: v.object({ kind: v.string() }) }),
  isUnderWay: v.boolean(),
  /** The tab that plays it. */
  tab: v.string(),
  /** Tells this game from another under the same id. */
  began: v.string(),
  /** When it last changed, in milliseconds. */
  time: v.number(),
});

export type Heading = v.InferOutput<typeof HEADING>;

/** Tells one write from another. */
export const stamp = (heading: Pick<Heading, 'tab' | 'time'> | undefined): string =>
  heading ? `${heading.tab} ${heading.time}` : '';

interface GameSave extends Omit<Heading, 'session'> {
  readonly session: Session;
}

/** A tab's own save, but for its session. */
const TAB = v.object({
  began: v.string(),
  /** The last write to the device's save that this tab knew of. */
  known: v.string(),
  /** False if the device's save is behind this one. */
  isSaved: v.optional(v.boolean()),
  /** The first screen's options, and the query that they came with. */
  options: OPTIONS,
  query: v.string(),
});

type TabSave = v.InferOutput<typeof TAB> & { readonly session: Session };

function scrambled<Data>(
  area: Address['area'],
  key: string,
  schema: v.GenericSchema<unknown, Data>,
): Place<Data> {
  return { area, key, format: { version: 1, isScrambled: true, schema, migrations: {} } };
}

/** Fails for a mode that the store has not loaded. */
export function sessionSchema(store: Store): v.GenericSchema<unknown, Session> {
  return v.object({
    id: v.string(),
    game: GAME,
    mode: v.lazy((data) => store.findMode(v.parse(v.object({ kind: v.string() }), data)).schema),
    nextLives: v.optional(OPTIONS.entries.lives),
    scene: v.optional(v.string()),
    isClueSpoken: v.optional(v.boolean()),
  });
}

export function gamePlace(store: Store, id: string): Place<GameSave> {
  return scrambled(
    'device',
    GAME_PREFIX + id,
    v.object({ ...HEADING.entries, session: sessionSchema(store) }),
  );
}

export function tabPlace(store: Store): Place<TabSave> {
  return scrambled('tab', 'hushword:tab', v.object({ session: sessionSchema(store), ...TAB.entries }));
}

export function readHeading(saves: Saves, id: string): Heading | undefined {
  return saves.peek(scrambled('device', GAME_PREFIX + id, HEADING))[0];
}

/** Loads the save's mode first, or the save would be set aside as damaged. */
export async function loadWithMode<Save>(store: Store, place: Place<Save>): Promise<Save | null> {
  const glimpses = store.saves.peek(scrambled(place.area, place.key, v.pick(HEADING, ['session'])));
  await store.loadModes(glimpses.map(({ session }) => session.mode.kind));
  return store.saves.load(place);
}

/** The session as it is written. */
export function packSession(store: Store, session: Session): Session {
  return { ...session, mode: store.findMode(session.mode).pack?.(session.mode) ?? session.mode };
}
