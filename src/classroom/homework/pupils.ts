// The pupils who have given their names on this device.
import * as v from 'valibot';
import { tidy } from '../../game/letters/text.ts';
import { COUNT } from '../../game/schemas.ts';
import { firstVersion } from '../../platform/format.ts';
import type { Place, Saves } from '../../platform/saves.ts';

/** The id is 32 random bits. It stays when the name is corrected. */
export const PUPIL = v.object({ id: COUNT, name: v.string() });

export type Pupil = Readonly<v.InferOutput<typeof PUPIL>>;

export const PUPILS: Place<readonly Pupil[]> = {
  area: 'device',
  key: 'hushword:pupils',
  format: { ...firstVersion(v.array(PUPIL)), merge: mergePupils },
};

/** Where both have a pupil, her name is that in `mine`. */
export function mergePupils(mine: readonly Pupil[], theirs: readonly Pupil[]): readonly Pupil[] {
  return [...mine, ...theirs.filter((other) => !mine.some(({ id }) => id === other.id))];
}

/** In the order in which they came. */
export function listPupils(saves: Saves): readonly Pupil[] {
  return saves.load(PUPILS) ?? [];
}

/** Adds her, or corrects her name. False if the device would not take it. */
export function savePupil(saves: Saves, pupil: Pupil): boolean {
  const byId = new Map([...listPupils(saves), pupil].map((each) => [each.id, each]));
  return saves.save(PUPILS, [...byId.values()]);
}

/** Case and spaces don't count. */
export function isSameName(one: string, other: string): boolean {
  const simplify = (name: string): string => tidy(name).normalize().toUpperCase().replaceAll(' ', '');
  return simplify(one) === simplify(other);
}
