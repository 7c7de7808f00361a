// The canvas orders each line by itself, so a wrapped line must carry what it needs from those before it.
import { directionOf } from '../../game/direction.ts';

const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, END] = ['\u2066', '\u2067', '\u2069'];
const RIGHT_TO_LEFT_LINE = '\u202b';

/** A mark that opens or closes an isolate. Splitting by it keeps the marks. */
export const ISOLATE_MARK = /([\u2066-\u2069])/;

/**
 * Gives each line of one paragraph the paragraph's direction, and reopens the isolates that it continues.
 * Unless `isFromRight`, the first letter decides the direction.
 */
export function standingAlone(lines: readonly string[], isFromRight: boolean): string[] {
  const base = isFromRight || directionOf(lines.join('')) === 'rtl' ? RIGHT_TO_LEFT_LINE : '';
  // An isolate's direction is settled while its first letter is still in sight.
  const settled = lines
    .join('\n')
    .replace(/\u2068(?=((?:[^\u2068\u2069]|\u2068[^\u2069]*\u2069)*))/g, (_, words: string) =>
      directionOf(words) === 'rtl' ? RIGHT_TO_LEFT : LEFT_TO_RIGHT,
    );
  const open: string[] = [];
  return settled.split('\n').map((line) => {
    const continued = open.join('') + line;
    for (const mark of line.match(/[\u2066-\u2069]/g) ?? []) {
      if (mark === END) open.pop();
      else open.push(mark);
    }
    return base + continued + END.repeat(open.length);
  });
}
