// The slow, sure way to find any phrase: try a character in every position, then halve where it might be.
import { spell } from '../game/letters.ts';

/** A phrase guess of the right length, and its count. */
export interface Answer {
  readonly guess: readonly string[];
  readonly correct: number;
}

export interface Position {
  known: string | null;
  readonly ruledOut: Set<string>;
}

/** The positions of a guess that are still in doubt, and how many of them are right. */
interface Doubt {
  readonly guess: readonly string[];
  readonly positions: readonly number[];
  readonly correct: number;
}

const FILLERS = '_#~^*+=@%&';
const BY_FREQUENCY = ` etaoinshrdlcumwfgypbvkjxqz'.,-!?0123456789`;

/** All that follows for certain from the answers. */
export function deduce(
  answers: readonly Answer[],
  length: number,
): { positions: Position[]; doubts: Doubt[] } {
  const positions = Array.from({ length }, (): Position => ({ known: null, ruledOut: new Set() }));
  let doubts: Doubt[] = answers.map((answer) => ({ ...answer, positions: [...positions.keys()] }));
  for (let before = Infinity; doubts.length < before;) {
    before = doubts.length;
    doubts = doubts.flatMap((doubt) => settle(doubt, positions));
  }
  return { positions, doubts };
}

/** Guesses that each make progress, best first. Following them finds any text of single code points. */
export function* sureGuesses(
  answers: readonly Answer[],
  length: number,
  language: string,
): Generator<string> {
  const { positions, doubts } = deduce(answers, length);
  const isBlankable = (filler: string): boolean =>
    positions.every(({ known, ruledOut }) => known !== null || ruledOut.has(filler));
  const isUntried = (filler: string): boolean =>
    !answers.some(({ guess }) => guess.every((letter) => letter === filler));
  const spare = FILLERS.split('').find((filler) => isBlankable(filler) || isUntried(filler));
  // A character that is nowhere in the phrase is needed to leave positions out of a guess.
  if (spare && !isBlankable(spare)) yield spare.repeat(length);

  const guessWith = (letterAt: (position: number) => string | undefined): string =>
    positions
      .map(
        ({ known, ruledOut }, position) =>
          known ?? letterAt(position) ?? (spare && ruledOut.has(spare) ? spare : [...ruledOut][0]) ?? '_',
      )
      .join('');

  for (const doubt of [...doubts].sort((first, second) => first.positions.length - second.positions.length)) {
    // About one right position in each try tells the most.
    const size = Math.max(1, Math.floor(doubt.positions.length / Math.max(2, doubt.correct + 1)));
    for (const part of [doubt.positions.slice(0, size), doubt.positions.slice(-size)]) {
      yield guessWith((position) => (part.includes(position) ? doubt.guess[position] : undefined));
    }
  }
  const open = positions.filter(({ known }) => known === null);
  for (const character of open.length > 0 ? everyCharacter(language) : []) {
    if (open.some(({ ruledOut }) => !ruledOut.has(character))) {
      yield guessWith((position) => (positions[position]?.ruledOut.has(character) ? undefined : character));
      break;
    }
  }
  if (open.length === 0) yield guessWith(() => undefined);
}

/** Narrows a doubt by what is known, and records the result if none is left. */
function settle(doubt: Doubt, positions: readonly Position[]): Doubt[] {
  const open: number[] = [];
  let { correct } = doubt;
  for (const index of doubt.positions) {
    const [position, letter = ''] = [positions[index], doubt.guess[index]];
    if (position?.known === letter) correct--;
    else if (position?.known === null && !position.ruledOut.has(letter)) open.push(index);
  }
  if (correct > 0 && correct < open.length) return [{ guess: doubt.guess, positions: open, correct }];
  for (const index of open) {
    const [position, letter = ''] = [positions[index], doubt.guess[index]];
    if (position && correct > 0) position.known = letter;
    else position?.ruledOut.add(letter);
  }
  return [];
}

function* everyCharacter(language: string): Generator<string> {
  yield* BY_FREQUENCY;
  for (let code = 0x21; code <= 0x1ffff; code++) {
    const character = String.fromCodePoint(code);
    // Only a character that stands for itself, and doesn't join its neighbours, can be put in a position.
    const slots = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character)
      ? spell(`_${character}${character}_`, language)
      : [];
    if (slots.length === 4 && slots[1]?.identity === character) yield character;
  }
}
