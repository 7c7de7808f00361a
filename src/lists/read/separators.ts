// What stands between a word and its clue.
import type { PlainId } from '../../messages/message.ts';
import { NO_SEPARATOR, TYPED } from './choices.ts';
import { doubt, type Doubt } from './doubt.ts';
import { shareOf } from './looks.ts';
import { BRACKETS, find, firstOf, HYPHEN, sampleOf, stylesOf, TYPED_STYLES } from './typed.ts';

/** What people put between words on one line. They also occur inside phrases. */
export const COMMAS = [';', ',', ...'，、､；،؛՝፣၊'];

/** A separator of a person's own making: a run of symbols, or one symbol that no word holds. */
const INVENTED = /[\p{S}/\\#@%&*_:;-]{2,20}|\.{3,20}(?= ?\p{L})|[~>→⇒↔#@^\\]|(?<before>\S) \/ /u;

const DOUBTFUL = new Map<RegExp | string | undefined, PlainId>([
  [BRACKETS, 'list.warning.brackets'],
  [HYPHEN, 'list.warning.hyphen'],
  [' / ', 'list.warning.slash'],
]);

/** Brackets may hold notes, a slash may part two forms, and a hyphen may belong to the word. */
export function doubtsOfSeparator(separator: string, lines: readonly string[]): Doubt[] {
  const style = separator === TYPED ? stylesOf(sampleOf(lines)).at(-1) : separator;
  const warning = DOUBTFUL.get(style);
  return warning ? [doubt(warning, 'list.other.whole', { separator: NO_SEPARATOR })] : [];
}

/** The separator that most lines have. Tabs win, and punctuation in a few phrases is no separator. */
export function detectSeparator(text: string): string {
  const all = sampleOf(
    text
      .slice(0, 50_000)
      .replace(/(^|[\t,;|])"(?:[^"]|"")*"/gm, '$1cell')
      .split('\n'),
  );
  // A title says nothing about the list below it.
  const [top = '', ...below] = all;
  const isTitled =
    !/[\t,;|]/.test(top) && firstOf(TYPED_STYLES, top) < 0 && below.join().split(/[,;]/).length > 2;
  const styles = stylesOf(all);
  // The commas of `Hund, -e` and `(m, pl)` belong to notes.
  const lines = (isTitled ? below : all).map((line) =>
    line
      .replace(/, [-¨]+\p{L}{0,3}(?!\p{L})/gu, '')
      .replace(/\([^()]*\)/g, (note) => note.replace(/[,;]/g, '')),
  );
  const share = (test: (line: string) => boolean): number => shareOf(lines, test);
  if (share((line) => /\S *\t+ *\S/.test(line)) >= 0.25) return '\t';

  const positionOf = (separator: string, line: string): number =>
    separator === TYPED ? firstOf(styles, line) : line.indexOf(separator);
  const candidates = [...inventedIn(lines), TYPED, ...COMMAS, '|'];
  const scored = candidates.map((separator) => {
    const present = share((line) => positionOf(separator, line) >= 0);
    // Programs write a plain comma with no space after it; people writing a phrase do.
    const tight = COMMAS.includes(separator)
      ? share((line) => new RegExp(`(?=[;,])${separator}[^ \\d]`).test(line))
      : present;
    const first = share((line) => {
      const position = positionOf(separator, line);
      return position >= 0 && candidates.every((other) => positionOf(other, line.slice(0, position)) < 0);
    });
    return { separator, score: present > 0.5 || tight > 0 ? present * 100 + tight * 2 + first : 0 };
  });
  const [best] = scored.sort((first, second) => second.score - first.score);
  if (best && best.score > 0) return best.separator;
  return lines.some((line) => line.includes('\t')) ? '\t' : NO_SEPARATOR;
}

function inventedIn(lines: readonly string[]): string[] {
  const runs = lines.map((line) => {
    const { run = '', index = 0 } = find(INVENTED, line) ?? {};
    const isBetween =
      index > 0 &&
      index + run.length < line.length &&
      !/^;|;$|\p{Emoji_Presentation}/u.test(run.replace(/^;+$/, ''));
    return isBetween ? run : '';
  });
  const isUsual = (run: string): boolean => shareOf(runs, (other) => other === run) > 0.6;
  return lines.length > 1 ? [...new Set(runs)].filter((run) => run !== '' && isUsual(run)) : [];
}
