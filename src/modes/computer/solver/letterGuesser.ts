// Chooses the computer's next letter in a letter game.
import { scriptName } from '../../../game/letters/scripts.ts';
import { isLetter, toSlots } from '../../../game/letters/slots.ts';
import { RULE_SETS } from '../../../game/rules/index.ts';
import type { Facts } from '../../../game/view.ts';
import type { Knowledge, Thought } from './knowledge.ts';
import { encodeSymbol, GAP, symbolAt, totalWeight, type Word } from './lexicon.ts';
import { Search } from './lookAhead.ts';
import { searchSpellings, type Candidate } from './spellingModel.ts';

const BEAM_WIDTH = 300;
const BEAM_DEPTH = 14;
/** Drafts kept over all positions together, so that a very long word takes no longer. */
const BEAM_WORK = 4000;

/** Allows for rounding: chances may not add up to exactly 1. */
const ROUNDING = 1e-9;

const HIDDEN = null;

/** What follows an apostrophe is no word of its own. */
const ENDINGS = 's t d m ll re ve'.split(' ').map((text) => ({ text, distinct: text, weight: 1, salt: 0 }));

/** One word of the board that still has blanks. */
interface Puzzle {
  readonly number: number;
  readonly pattern: readonly (number | typeof HIDDEN)[];
  readonly words: readonly Word[];
}

export function guessLetter(knowledge: Knowledge, view: Facts): Thought {
  const toIdentities = (text: string): string[] => toSlots(text, view.language).map((slot) => slot.identity);
  const guessed = view.history.flatMap(({ kind, letters }) => (kind === 'letter' ? letters : []));
  const used = new Set([...guessed, ...view.slots].flatMap((shown) => toIdentities(shown ?? '')));
  const isOpen = knowledge.alphabet.map((letter, symbol) => symbol !== GAP && !used.has(letter));

  const { puzzles, wordCount } = findPuzzles(knowledge, view, isOpen);
  const chances = puzzles.map((puzzle) => letterChances(knowledge, puzzle, isOpen));
  const missChance = (symbol: number): number =>
    chances.reduce((product, of) => product * (1 - (of[symbol] ?? 0)), 1);
  const ranked = [...isOpen.keys()]
    .filter((symbol) => isOpen[symbol])
    .sort((first, second) => missChance(first) - missChance(second));

  const [only, second] = puzzles;
  const planned =
    only && !second && only.words.length > 1
      ? new Search(isOpen.length).bestLetter(only.words, missesAllowed(view))
      : -1;
  const unusedKeys = toIdentities(view.keys.map((key) => key.letter).join('')).filter(
    (letter) => !used.has(letter),
  );
  const choices = [planned, ...ranked]
    .flatMap((symbol) => knowledge.alphabet[symbol] ?? [])
    .filter((letter) => view.scripts.includes(scriptName(letter)));
  const allowed =
    unusedKeys.length > 0
      ? [...choices.filter((letter) => unusedKeys.includes(letter)), ...unusedKeys]
      : choices;
  // Wrong letters are shown side by side, so skip a letter that could make them spell a word to avoid.
  // A certain hit is always safe. A certain miss is never chosen just to avoid a word.
  const letterMissChance = (letter: string): number => missChance(knowledge.findSymbol(letter));
  const possible = allowed.filter((letter) => letterMissChance(letter) < 1);
  const guess =
    (possible.length > 0 ? possible : allowed).find(
      (letter) => letterMissChance(letter) < ROUNDING || knowledge.isDecent(view.wrong.join('') + letter),
    ) ??
    allowed[0] ??
    anyUnusedLetter(used, view);

  const symbol = knowledge.findSymbol(guess);
  const likeliest = Math.max(...chances.map((of) => of[symbol] ?? 0));
  const puzzle = puzzles[chances.findIndex((of) => (of[symbol] ?? 0) === likeliest)];
  return {
    guess,
    fitting: puzzle?.words.length ?? 0,
    containing: puzzle?.words.filter(({ text }) => text.includes(encodeSymbol(symbol))).length ?? 0,
    word: puzzle && wordCount > 1 ? puzzle.number : null,
  };
}

/** If hits use up guesses too, one guess is set aside for each blank. */
function missesAllowed({ rules, remaining, slots }: Facts): number {
  const blanks = slots.filter((slot) => slot === null).length;
  return Math.max(1, (remaining ?? 1) - (RULE_SETS[rules].hitsCost ? blanks - 1 : 0));
}

function findPuzzles(
  knowledge: Knowledge,
  view: Facts,
  isOpen: readonly boolean[],
): { puzzles: Puzzle[]; wordCount: number } {
  const parts: { pattern: (number | null)[]; isEnding: boolean; number: number }[] = [];
  let [wordCount, isBroken, previous] = [1, true, ''];
  for (const shown of view.slots) {
    const [slot] = shown === null ? [] : toSlots(shown, view.language);
    if (!slot || isLetter(slot)) {
      if (isBroken) parts.push({ pattern: [], isEnding: previous === "'", number: wordCount });
      parts.at(-1)?.pattern.push(slot ? knowledge.findSymbol(slot.identity) : HIDDEN);
    }
    isBroken = slot !== undefined && !isLetter(slot);
    previous = slot?.identity ?? '';
    if (previous === ' ') wordCount++;
  }

  const triedWords = view.history.flatMap(({ kind, letters }) =>
    kind === 'word' ? letters.join('').toLowerCase() : [],
  );
  const puzzles = parts
    .filter(({ pattern }) => pattern.includes(HIDDEN))
    .map(({ pattern, isEnding, number }) => {
      const known =
        isEnding && pattern.length < 3
          ? ENDINGS.filter(({ text }) => text.length === pattern.length)
          : knowledge.ofLength(pattern.length);
      const words = known.filter(
        ({ text, distinct }) =>
          fits(text, pattern, isOpen) &&
          (!RULE_SETS[view.rules].forbidsRepeats || distinct === text) &&
          !triedWords.includes(text),
      );
      return { number, pattern, words };
    });
  return { puzzles, wordCount };
}

function fits(text: string, pattern: Puzzle['pattern'], isOpen: readonly boolean[]): boolean {
  for (let position = 0; position < pattern.length; position++) {
    const [symbol, shown] = [symbolAt(text, position), pattern[position]];
    if (shown === HIDDEN ? !isOpen[symbol] : shown !== symbol) return false;
  }
  return true;
}

/** For each symbol, the chance that the word has it: by the words that fit, or else by likely spellings. */
function letterChances(knowledge: Knowledge, puzzle: Puzzle, isOpen: readonly boolean[]): Float64Array {
  const spellings = puzzle.words.length > 0 ? puzzle.words : likelySpellings(knowledge, puzzle, isOpen);
  const chances = new Float64Array(isOpen.length);
  const total = totalWeight(spellings);
  for (const { text, weight } of spellings) {
    for (let position = 0; position < text.length; position++) {
      const symbol = symbolAt(text, position);
      if (text.indexOf(text.charAt(position)) === position) {
        chances[symbol] = (chances[symbol] ?? 0) + weight / total;
      }
    }
  }
  return chances;
}

function likelySpellings({ model }: Knowledge, { pattern }: Puzzle, isOpen: readonly boolean[]): Candidate[] {
  const { length } = pattern;
  const allowed = pattern.map((shown) =>
    isOpen.map((open, symbol) => ((shown === HIDDEN ? open : shown === symbol) ? 0 : -Infinity)),
  );
  const outlook = (_: null, position: number): number[] => allowed[position] ?? [];
  const width = Math.min(BEAM_WIDTH, Math.ceil(BEAM_WORK / length));
  return searchSpellings(model, { length, start: null, outlook, after: () => null }, width, BEAM_DEPTH);
}

/** For a script with no known words: any new letter at least brings the round to an end. */
function anyUnusedLetter(used: ReadonlySet<string>, { scripts, language }: Facts): string {
  for (let code = 0; code <= 0x1ffff; code++) {
    const letter = String.fromCodePoint(code);
    if (!/\p{L}/u.test(letter) || used.has(letter) || !scripts.includes(scriptName(letter))) continue;
    // A letter that stands for another may have been tried as that one.
    if (toSlots(letter, language)[0]?.key === letter) return letter;
  }
  return '';
}
