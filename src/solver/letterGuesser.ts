// The next letter, in a letter game.
import type { Facts } from '../game/view.ts';
import { isLetter, spell } from '../game/letters.ts';
import { RULE_SETS } from '../game/rules/index.ts';
import { scriptNameOf } from '../game/scripts.ts';
import { imagine } from './imagine.ts';
import type { Knowledge, Thought } from './knowledge.ts';
import { GAP, symbolAt, textOf, totalWeight, type Word } from './lexicon.ts';
import { bestLetter } from './lookAhead.ts';

const BEAM_WIDTH = 300;
const BEAM_DEPTH = 14;
/** Drafts kept over all positions together, so that a very long word takes no longer. */
const BEAM_WORK = 4000;

/** Shares of a whole may not add up to exactly 1. */
const ROUNDING = 1e-9;

const HIDDEN = null;

/** What follows an apostrophe is no word of its own. */
const ENDINGS = ['s', 't', 'd', 'm', 'll', 're', 've'].map((text): Word => ({
  text,
  distinct: text,
  weight: 1,
  salt: 0,
}));

/** One word of the board that still has blanks. */
interface Puzzle {
  readonly number: number;
  readonly pattern: readonly (number | typeof HIDDEN)[];
  readonly words: readonly Word[];
}

export function guessLetter(knowledge: Knowledge, view: Facts): Thought {
  const { lexicon } = knowledge;
  const identitiesOf = (text: string): string[] => spell(text, view.language).map((slot) => slot.identity);
  const guessed = view.history.flatMap(({ kind, letters }) => (kind === 'letter' ? letters : []));
  const used = new Set([...guessed, ...view.slots].flatMap((shown) => identitiesOf(shown ?? '')));
  const isOpen = lexicon.alphabet.map((letter, symbol) => symbol !== GAP && !used.has(letter));

  const { puzzles, wordCount } = puzzlesOf(knowledge, view, isOpen);
  const chances = puzzles.map((puzzle) => letterChances(knowledge, puzzle, isOpen));
  const missChance = (symbol: number): number =>
    chances.reduce((product, of) => product * (1 - (of[symbol] ?? 0)), 1);
  const ranked = [...isOpen.keys()]
    .filter((symbol) => isOpen[symbol])
    .sort((first, second) => missChance(first) - missChance(second));

  const [only, second] = puzzles;
  const planned =
    only && !second && only.words.length > 1 ? bestLetter(only.words, livesOf(view), isOpen.length) : -1;
  const unusedKeys = identitiesOf(view.keys.map((key) => key.letter).join('')).filter(
    (letter) => !used.has(letter),
  );
  const choices = [planned, ...ranked]
    .flatMap((symbol) => lexicon.alphabet[symbol] ?? [])
    .filter((letter) => view.scripts.includes(scriptNameOf(letter)));
  const allowed =
    unusedKeys.length > 0
      ? [...choices.filter((letter) => unusedKeys.includes(letter)), ...unusedKeys]
      : choices;
  // The wrong letters stand side by side on the screen, so it would rather they spelt nothing.
  // A sure letter won't join them, and a hopeless one is too high a price.
  const riskOf = (letter: string): number => missChance(lexicon.symbolOf(letter));
  const hopeful = allowed.filter((letter) => riskOf(letter) < 1);
  const guess =
    (hopeful.length > 0 ? hopeful : allowed).find(
      (letter) => riskOf(letter) < ROUNDING || knowledge.isDecent(view.wrong.join('') + letter),
    ) ??
    allowed[0] ??
    anyLetterBut(used, view);

  const symbol = lexicon.symbolOf(guess);
  const likeliest = Math.max(...chances.map((of) => of[symbol] ?? 0));
  const puzzle = puzzles[chances.findIndex((of) => (of[symbol] ?? 0) === likeliest)];
  return {
    guess,
    fitting: puzzle?.words.length ?? 0,
    containing: puzzle?.words.filter(({ text }) => text.includes(textOf(symbol))).length ?? 0,
    word: puzzle && wordCount > 1 ? puzzle.number : null,
  };
}

/** Where hits cost, each blank will use up a guess, and what is over can be spent on misses. */
function livesOf({ rules, remaining, slots }: Facts): number {
  const blanks = slots.filter((slot) => slot === null).length;
  return Math.max(1, (remaining ?? 1) - (RULE_SETS[rules].hitsCost ? blanks - 1 : 0));
}

function puzzlesOf(
  { lexicon }: Knowledge,
  view: Facts,
  isOpen: readonly boolean[],
): { puzzles: Puzzle[]; wordCount: number } {
  const parts: { pattern: (number | null)[]; isEnding: boolean; number: number }[] = [];
  let [wordCount, isBroken, previous] = [1, true, ''];
  for (const shown of view.slots) {
    const [slot] = shown === null ? [] : spell(shown, view.language);
    if (!slot || isLetter(slot)) {
      if (isBroken) parts.push({ pattern: [], isEnding: previous === "'", number: wordCount });
      parts.at(-1)?.pattern.push(slot ? lexicon.symbolOf(slot.identity) : HIDDEN);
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
          : lexicon.ofLength(pattern.length);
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
function letterChances(
  knowledge: Knowledge,
  { pattern, words }: Puzzle,
  isOpen: readonly boolean[],
): Float64Array {
  const outlooks = (): number[][] =>
    pattern.map((shown) =>
      isOpen.map((open, symbol) => ((shown === HIDDEN ? open : shown === symbol) ? 0 : -Infinity)),
    );
  let spellings: readonly { text: string; weight: number }[] = words;
  if (words.length === 0) {
    const allowed = outlooks();
    const evidence = {
      length: pattern.length,
      start: null,
      outlook: (_: null, position: number) => allowed[position] ?? [],
      after: () => null,
    };
    spellings = imagine(
      knowledge.model,
      evidence,
      Math.min(BEAM_WIDTH, Math.ceil(BEAM_WORK / pattern.length)),
      BEAM_DEPTH,
    );
  }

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

/** For a script that it knows nothing of: any new letter at least brings the round to an end. */
function anyLetterBut(used: ReadonlySet<string>, { scripts, language }: Facts): string {
  for (let code = 0; code <= 0x1ffff; code++) {
    const letter = String.fromCodePoint(code);
    if (!/\p{L}/u.test(letter) || used.has(letter) || !scripts.includes(scriptNameOf(letter))) continue;
    // A letter that stands for another may have been tried as that one.
    if (spell(letter, language)[0]?.key === letter) return letter;
  }
  return '';
}
