// Where the parts of a run's end go.
import { columns, inset, rows, type Box, type Size } from './box.ts';
import { REST, sheet } from './regions.ts';

interface RunRegions extends Record<'scene' | 'score' | 'best' | 'rule', Box> {
  readonly unit: number;
  /** One for each word. */
  readonly lines: readonly Box[];
}

export function runRegions(size: Size, words: number): RunRegions {
  const { unit, side } = sheet(size, 0);
  const whole = inset({ ...size, x: 0, y: 0 }, unit * 0.6);
  const [score, best, rule] = [unit * 3.2, unit * 2, unit * 1.8];
  const line = Math.min(unit * 2.1, (whole.height - score - best - rule) / words);
  const height = score + best + rule + line * words;
  const { scene, text } = side
    ? columns(whole, {
        before: REST,
        scene: Math.min(whole.width * 0.3, whole.height),
        gap: unit,
        text: Math.min(whole.width * 0.7 - unit, unit * 21),
        after: REST,
      })
    : rows(whole, { scene: REST, text: height });
  const centred = { ...text, y: text.y + (text.height - height) / 2, height };
  const { list, ...parts } = rows(centred, { score, best, list: REST, rule });
  const lines = Array.from({ length: words }, (_, word) => ({
    ...list,
    y: list.y + word * line,
    height: line,
  }));
  return { unit, scene, ...parts, lines };
}
