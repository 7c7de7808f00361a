// Everything is laid out from the left, and turned round for an interface that reads from the right.
import type { Box, Size } from './box.ts';

export interface Page extends Size {
  readonly isMirrored?: boolean;
}

/** The same regions, each moved to the other side of a mirrored page. What is drawn in them is not turned. */
export function facing<Regions extends { [Name in keyof Regions]: Box | number | null }>(
  page: Page,
  regions: Regions,
): Regions {
  if (!page.isMirrored) return regions;
  const turned = Object.entries<Box | number | null>(regions).map(([name, box]) => [
    name,
    box && typeof box === 'object' ? { ...box, x: page.width - box.x - box.width } : box,
  ]);
  return Object.fromEntries(turned) as Regions;
}
