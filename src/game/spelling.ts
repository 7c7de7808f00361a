// Reports on a spelling round: how the first try went, and where a try differs from the word.
import { isSameSpelling, normaliseSpelling, withoutAccents } from './letters/exactSpelling.ts';
import { characters, MAX_CHARACTERS, tidy } from './letters/text.ts';
import { replay } from './replay.ts';
import type { Round, Turn } from './rules/ruleSet.ts';
import type { Game } from './types.ts';

/** How the first try at spelling a word went. */
export interface Spelling {
  readonly isRight: boolean;
  /** What was typed, if it was wrong. */
  readonly typed?: string;
}

const replaySpelling = (game: Game): Round | null => (game.options.rules === 'spell' ? replay(game) : null);
const typedSpelling = ({ guess }: Turn): string => guess.map((slot) => slot.identity).join('');

/** How the first try went. Null under other rules, and until the player has tried or given up. */
export function firstSpelling(game: Game): Spelling | null {
  const round = replaySpelling(game);
  const first = round?.turns[0];
  if (!first) return round?.outcome ? { isRight: false } : null;
  return first.correct ? { isRight: true } : { isRight: false, typed: typedSpelling(first) };
}

/** The wrong try that is waiting to be corrected, or ''. */
export function tryToCorrect(game: Game): string {
  return replaySpelling(game)?.outcome === null ? (firstSpelling(game)?.typed ?? '') : '';
}

/** A character that the two share, or a run in which they differ. One side of a run may be empty. */
export interface Piece {
  readonly right: string;
  readonly typed: string;
  readonly differs: boolean;
}

export const joinPieces = (pieces: readonly Piece[], side: 'right' | 'typed'): string =>
  pieces.map((piece) => piece[side]).join('');

/** The last try of a lost round of `spell`, against its word. Null in any other round, or without a try. */
export function findCorrection(game: Game): Piece[] | null {
  const round = replaySpelling(game);
  const last = round?.turns.at(-1);
  return last && round?.outcome === 'lost' ? align(round.text, typedSpelling(last), round.language) : null;
}

/** Lines up a try with the word by their longest common subsequence. Letters that differ only in accent are paired. */
export function align(word: string, attempt: string, language: string): Piece[] {
  const [right, typed] = [splitIntoUnits(word, language), splitIntoUnits(attempt, language)];
  const isSame = (r: number, t: number): boolean =>
    isSameSpelling(typed[t]?.key ?? '', right[r]?.key ?? ' ?');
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

/** A character that counts in spelling, with any ignored ones beside it, such as a comma. */
interface Unit {
  text: string;
  readonly key: string;
}

function splitIntoUnits(text: string, language: string): Unit[] {
  const units: Unit[] = [];
  const keys = characters(normaliseSpelling(text, language));
  let opening = '';
  for (const character of characters(tidy(text)).slice(0, MAX_CHARACTERS)) {
    const isSpace = character === ' ' && keys[0] === ' ';
    // Taken from the whole text, as the small form of Σ depends on what follows it.
    const key = keys
      .splice(0, isSpace ? 1 : characters(normaliseSpelling(character, language)).length)
      .join('');
    const last = units.at(-1);
    if (key) units.push({ text: last ? character : opening + character, key });
    else if (last) last.text += character;
    else opening += character;
  }
  return units;
}
