// The secrets that this device has sent, so that it knows its own links.
import * as v from 'valibot';
import type { Shared } from '../links/invitation.ts';
import type { SaveFormat } from './envelope.ts';
import type { Place, Saves } from './storage.ts';

const MOST_KEPT = 200;

export const SENT_LINKS: SaveFormat<readonly string[]> = {
  version: 1,
  schema: v.array(v.string()),
  migrations: {},
};

const PLACE: Place<readonly string[]> = { area: 'device', key: 'hushword:sent', format: SENT_LINKS };

/** Gives the sending an id of its own, so that the same secret sent again is a new round. */
export function noteSending(saves: Saves, shared: Shared): Shared {
  const sending = saves.newId();
  saves.save(PLACE, [...(saves.load(PLACE) ?? []), sending].slice(-MOST_KEPT));
  return { ...shared, sending };
}

export function wasSentHere(saves: Saves, { sending }: Shared): boolean {
  return saves.load(PLACE)?.some((id) => id === sending) ?? false;
}
