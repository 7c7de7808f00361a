// The canvas orders each line by itself, so a wrapped line must carry what it needs from those before it.
import { directionOf } from '../../game/direction.ts';

const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, END] = ['\u2066', '\u2067', '\u2069'];
const RIGHT_TO_LEFT_LINE = '\u202b';

/** A mark that opens or closes an isolate. Splitting by it keeps the marks. */
export const ISOLATE_MARK = /([\u2066-\u2069])/;

/** Gives each line of one paragraph the paragraph's direction, and reopens an isolate that it continues. */
export function standingAlone(lines: readonly string[]): string[] {
  const base = directionOf(lines.join('')) === 'rtl' ? RIGHT_TO_LEFT_LINE : '';
  // An isolate's direction is settled while its first letter is still in sight.
  const settled = lines
    .join('\n')
    .replace(
      /\u2068([^\u2069]*)/g,
      (_, words: string) => (directionOf(words) === 'rtl' ? RIGHT_TO_LEFT : LEFT_TO_RIGHT) + words,
    );
  let open = '';
  return settled.split('\n').map((line) => {
    const continued = open + line;
    open = /([\u2066\u2067])[^\u2069]*$/.exec(continued)?.[1] ?? '';
    return base + continued + (open && END);
  });
}
