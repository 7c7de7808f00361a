// Boxes: cutting them into rows and columns, and mirroring them for an interface that reads from the right.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** A length in pixels, or a share of what the fixed lengths leave. */
type Extent = number | { readonly share: number };

/** Cuts a box into rows, top to bottom. */
export function rows<Name extends string>(box: Box, heights: Record<Name, Extent>): Record<Name, Box> {
  return cut(heights, box.height, (start, height) => ({ ...box, y: box.y + start, height }));
}

/** Cuts a box into columns, left to right. */
export function columns<Name extends string>(box: Box, widths: Record<Name, Extent>): Record<Name, Box> {
  return cut(widths, box.width, (start, width) => ({ ...box, x: box.x + start, width }));
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function centre({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

function cut<Name extends string>(
  extents: Record<Name, Extent>,
  total: number,
  boxAt: (start: number, length: number) => Box,
): Record<Name, Box> {
  const entries = Object.entries<Extent>(extents);
  let [spare, shares, start] = [total, 0, 0];
  for (const [, extent] of entries) {
    if (typeof extent === 'number') spare -= extent;
    else shares += extent.share;
  }
  const boxes = entries.map(([name, extent]) => {
    const length = typeof extent === 'number' ? extent : (spare * extent.share) / shares;
    start += length;
    return [name, boxAt(start - length, length)];
  });
  return Object.fromEntries(boxes) as Record<Name, Box>;
}

export interface Page extends Size {
  readonly isMirrored?: boolean;
}

/** The same regions, each moved to the other side of a mirrored page. What is drawn in them is not turned. */
export function mirrorIfRtl<Regions extends { [Name in keyof Regions]: Box | number | null }>(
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
