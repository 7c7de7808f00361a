// Where the parts of a match's end go.
import { columns, inset, rows, type Box, type Size } from './box.ts';
import { REST, sheet } from './regions.ts';

/** A step of the podium needs this many units across to carry a name. */
const NAMED_STEP = 5.4;

interface TeamRegions {
  readonly unit: number;
  readonly headline: Box;
  readonly podium: Box;
  /** Where the names won't fit under the podium, only the winners stand on it, and every team is listed here. */
  readonly table: Box | null;
}

export function teamRegions(size: Size, teams: number): TeamRegions {
  const { unit, side } = sheet(size, 0);
  const { headline, body } = rows(inset({ ...size, x: 0, y: 0 }, unit * 0.5), {
    headline: unit * 3.2,
    body: REST,
  });
  if (body.width / teams >= unit * NAMED_STEP) return { unit, headline, podium: body, table: null };
  const parts = side
    ? columns(body, { podium: { share: 0.7 }, table: REST })
    : rows(body, { podium: REST, gap: unit * 0.4, table: Math.min(body.height / 2, teams * unit * 1.5) });
  return { unit, headline, podium: parts.podium, table: parts.table };
}

export function soloRegions(
  size: Size,
): { unit: number } & Record<'scene' | 'praise' | 'count' | 'stars', Box> {
  const { unit, side } = sheet(size, 0);
  const whole = inset({ ...size, x: 0, y: 0 }, unit * 0.6);
  const { scene, words } = side
    ? columns(whole, { scene: { share: 0.65 }, words: REST })
    : rows(whole, { scene: REST, words: REST });
  return {
    unit,
    scene,
    ...rows(words, {
      top: { share: side ? 0.5 : 0 },
      praise: REST,
      count: { share: 0.6 },
      stars: { share: 1.6 },
    }),
  };
}

/** Square cells in centred rows, as large as the box allows. */
export function cellsIn(box: Box, count: number, largest: number): Box[] {
  const sideFor = (lines: number): number =>
    Math.min(largest, box.height / lines, box.width / Math.ceil(count / lines));
  let lines = 1;
  for (let more = 2; more <= count; more++) if (sideFor(more) > sideFor(lines)) lines = more;
  const [side, across] = [sideFor(lines), Math.ceil(count / lines)];
  return Array.from({ length: count }, (_, cell) => {
    const line = Math.floor(cell / across);
    const inLine = Math.min(across, count - line * across);
    const x = box.x + box.width / 2 + ((cell % across) - inLine / 2) * side;
    return { x, y: box.y + line * side, width: side, height: side };
  });
}
