// The slow, sure way to find any phrase: try a character in every position, then halve where it might be.
import { spell } from '../game/letters.ts';
import { claimsOf, type Proof } from '../game/proof.ts';

const FILLERS = '_#~^*+=@%&';
const BY_FREQUENCY = ` etaoinshrdlcumwfgypbvkjxqz'.,-!?0123456789`;

/** Guesses that each make progress, best first. Following them finds any text of single code points. */
export function* sureGuesses({ answers, positions, doubts }: Proof, language: string): Generator<string> {
  const isBlankable = (filler: string): boolean =>
    positions.every(({ known, ruledOut }) => known !== null || ruledOut.has(filler));
  const isUntried = (filler: string): boolean =>
    !answers.some(({ guess }) => guess.every((letter) => letter === filler));
  const spare = FILLERS.split('').find((filler) => isBlankable(filler) || isUntried(filler));
  // A character that is nowhere in the phrase is needed to leave positions out of a guess.
  if (spare && !isBlankable(spare)) yield spare.repeat(positions.length);

  const guessWith = (letterAt: (position: number) => string | undefined): string =>
    positions
      .map(
        ({ known, ruledOut }, position) =>
          known ?? letterAt(position) ?? (spare && ruledOut.has(spare) ? spare : [...ruledOut][0]) ?? '_',
      )
      .join('');

  const questions = doubts.map((doubt) => ({ claims: claimsOf(doubt), correct: doubt.correct }));
  for (const { claims, correct } of questions.sort((one, other) => one.claims.length - other.claims.length)) {
    // About one right position in each try tells the most.
    const size = Math.max(1, Math.floor(claims.length / Math.max(2, correct + 1)));
    for (const part of [new Map(claims.slice(0, size)), new Map(claims.slice(-size))]) {
      yield guessWith((position) => part.get(position));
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
