// A misspelling, lined up with the right word.
import { essentials, spells, withoutAccents } from './exactSpelling.ts';
import type { Game } from './game.ts';
import { roundOf } from './replay.ts';
import { typedIn } from './spelling.ts';
import { characters, MAX_CHARACTERS, tidy } from './text.ts';

/** A character that the two share, or a run in which they differ. One side of a run may be empty. */
export interface Piece {
  readonly right: string;
  readonly typed: string;
  readonly differs: boolean;
}

/** The last try of a lost round of `spell`, against its word. Null in any other round, or without a try. */
export function correctionOf(game: Game): Piece[] | null {
  const round = game.options.rules === 'spell' ? roundOf(game) : null;
  const last = round?.turns.at(-1);
  return last && round?.outcome === 'lost' ? align(round.text, typedIn(last), round.language) : null;
}

/** Keeps the longest common subsequence together. A letter with the wrong accent stays under its own. */
export function align(word: string, attempt: string, language: string): Piece[] {
  const [right, typed] = [unitsOf(word, language), unitsOf(attempt, language)];
  const isSame = (r: number, t: number): boolean => spells(typed[t]?.key ?? '', right[r]?.key ?? ' ?');
  const isAlike = (r: number, t: number): boolean =>
    isSame(r, t) || withoutAccents(typed[t]?.key ?? '') === withoutAccents(right[r]?.key ?? ' ?');
  const common = Array.from({ length: right.length }, (): number[] => []);
  const commonFrom = (r: number, t: number): number => common[r]?.[t] ?? 0;
  for (const [r, row] of [...common.entries()].reverse()) {
    for (let t = typed.length - 1; t >= 0; t--) {
      row[t] = isAlike(r, t)
        ? commonFrom(r + 1, t + 1) + 1
        : Math.max(commonFrom(r + 1, t), commonFrom(r, t + 1));
    }
  }

  const pieces: Piece[] = [];
  for (let [r, t] = [0, 0]; r < right.length || t < typed.length;) {
    const [differs, isPair] = [!isSame(r, t), isAlike(r, t)];
    const isMissing =
      t === typed.length || (r < right.length && commonFrom(r + 1, t) >= commonFrom(r, t + 1));
    const run = differs && pieces.at(-1)?.differs ? pieces.pop() : undefined;
    pieces.push({
      right: (run?.right ?? '') + (isPair || isMissing ? right[r++]?.text : ''),
      typed: (run?.typed ?? '') + (isPair || !isMissing ? typed[t++]?.text : ''),
      differs,
    });
  }
  return pieces;
}

/** A character that counts, with what stands beside it and does not, such as a comma. */
interface Unit {
  text: string;
  readonly key: string;
}

function unitsOf(text: string, language: string): Unit[] {
  const units: Unit[] = [];
  const keys = characters(essentials(text, language));
  let opening = '';
  for (const character of characters(tidy(text)).slice(0, MAX_CHARACTERS)) {
    const isSpace = character === ' ' && keys[0] === ' ';
    // Taken from the whole text, as the small form of Σ depends on what follows it.
    const key = keys.splice(0, isSpace ? 1 : characters(essentials(character, language)).length).join('');
    const last = units.at(-1);
    if (key) units.push({ text: last ? character : opening + character, key });
    else if (last) last.text += character;
    else opening += character;
  }
  return units;
}
