// A list's results on this device: one for each pupil and try.
import { guessingOptions } from '../../modes/teams/rounds.ts';
import type { Saves } from '../../platform/saves.ts';
import type { Session } from '../../play/session.ts';
import { addFragments, readPiles, removeFragments } from '../results/bundles.ts';
import { makeHomework, parseHomework, toHomework, type Homework } from '../results/link.ts';
import { pileId } from '../results/matching.ts';
import { isSameTry } from '../results/pupils.ts';
import { keepSentList } from '../results/saves.ts';
import { toUnplayed, type LinkedList } from './door.ts';
import { makeResult, type InHomework } from './mode.ts';
import type { Pupil } from './pupils.ts';

export function readKept(saves: Saves, { name, match }: LinkedList): Homework[] {
  const fragments = readPiles(saves, [pileId(toHomework(match, name ?? '', '', 0))]);
  return fragments.map(parseHomework).filter((reading) => typeof reading !== 'string');
}

/** The result as it stands takes the place of what was kept of that try. False if the device would not take it. */
export function keepResult(saves: Saves, session: Session, data: InHomework): boolean {
  const result = makeResult(session, data);
  const fragment = makeHomework(result);
  const earlier = readKept(saves, data)
    .filter((other) => isSameTry(result, other))
    .map(makeHomework);
  if (!result.outcomes.some(Boolean) || earlier.includes(fragment)) return true;
  const { name, match, isSpoken } = data;
  const list = { name: name ?? '', options: guessingOptions(session), entries: match.entries ?? [] };
  return (
    keepSentList(saves, { ...list, ...(isSpoken && { isSpoken }) }) &&
    !addFragments(saves, [fragment]).includes('failed') &&
    removeFragments(saves, earlier)
  );
}

/** Her next try comes after `last`, and after any that the results hold, as old saves are dropped. */
export function makeTry(saves: Saves, list: LinkedList, pupil: Pupil, last?: InHomework): InHomework {
  const { id, tryNumber } = last?.player ?? { id: pupil.id, tryNumber: 0 };
  const tries = readKept(saves, list).map(({ player }) => (player?.id === id ? player.tryNumber : 0));
  const player = { id, tryNumber: Math.max(tryNumber, ...tries) + 1 };
  return { ...toUnplayed(list), pupil, player, attempt: nextAttempt(saves, list, last?.attempt) };
}

/** The time in seconds, unless that would not be the highest yet. */
export function nextAttempt(saves: Saves, list: LinkedList, last: number = 0): number {
  const later = readKept(saves, list).map(({ attempt }) => attempt + 1);
  return Math.max(Math.floor(saves.now() / 1000), last + 1, ...later);
}
