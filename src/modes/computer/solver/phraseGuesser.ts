// Chooses the next guess in the phrase game: by known words, then by likely phrases, then by elimination.
import { toSlots } from '../../../game/letters/slots.ts';
import { listClaims, prove, type Position, type Proof } from '../../../game/notebook.ts';
import type { Facts } from '../../../game/view.ts';
import type { Knowledge, Thought } from './knowledge.ts';
import { encodeSymbol } from './lexicon.ts';
import { countInPlace, rankProbes } from './probe.ts';
import { searchSpellings, type Candidate, type Evidence } from './spellingModel.ts';

/** Drafts kept over all positions together, so that a long phrase takes no longer than a short one. */
const BEAM_WORK = 5000;

/** Deep enough to keep names and odd spellings, which the model finds unlikely. */
const BEAM_DEPTH = 25;

/** Past this length, or this many guesses a character, the search no longer saves guesses. */
const LONGEST_SEARCHED = 48;
const GUESSES_PER_CHARACTER = 5;

/** The model's weights are too extreme. Flattening them gives guesses that test more at once. */
const CONFIDENCE = 0.3;

/** How often a word of a phrase is one that the list has, and how often a guessed letter is in place. */
const KNOWN_WORD_CHANCE = 0.9;
const MATCH_CHANCE = 0.12;

export function guessPhrase(knowledge: Knowledge, view: Facts): Thought {
  const length = view.slots.length;
  const proof = prove(view);
  const { answers, positions } = proof;
  const encoded = answers.map(({ guess, correct }) => ({
    text: guess.map((letter) => encodeSymbol(knowledge.findSymbol(letter))).join(''),
    correct,
  }));
  const words = knowledge
    .ofLength(length)
    .filter((word) => encoded.every(({ text, correct }) => countInPlace(word.text, text) === correct));

  const tried = new Set(answers.map(({ guess }) => guess.join('')));
  const isWorthSearching = length <= LONGEST_SEARCHED && answers.length < length * GUESSES_PER_CHARACTER;
  const candidates = words.length > 0 || !isWorthSearching ? words : searchPhrases(knowledge, proof);
  const isFresh = (guess: string): boolean => !tried.has(guess);
  const isSettled = positions.every(({ known }) => known !== null);
  // A text to avoid is shown only once it is proven. Until then it is guessed with blanks in it.
  const isShowable = (guess: string): boolean => isSettled || knowledge.isDecent(guess);
  const firstShowable = (guesses: readonly string[]): string | undefined =>
    guesses
      .filter(isFresh)
      .flatMap((guess) => [guess, ...withBlanks(guess, positions)])
      .find((text) => isFresh(text) && isShowable(text));

  const probes = rankProbes(candidates, knowledge.alphabet.length);
  let guess = firstShowable(probes.map((text) => knowledge.decode(text)));
  if (guess === undefined) {
    const sure = [...sureGuesses(proof, view.language)];
    // Blanks can't hide a single letter that is to be avoided, and the round must still end.
    guess = firstShowable(sure) ?? sure.find(isFresh) ?? '?'.repeat(length + 1 + view.history.length);
  }
  return { guess, fitting: words.length, containing: null, word: null };
}

/** Likely runs of words that would have given every count so far. */
function searchPhrases(knowledge: Knowledge, { positions, doubts }: Proof): Candidate[] {
  const { length } = positions;
  const allowed = positions.map(({ known, ruledOut }) =>
    knowledge.alphabet.map((letter): number =>
      (known === null ? !ruledOut.has(letter) : known === letter) ? 0 : -Infinity,
    ),
  );
  // For each position and open guess: the symbol guessed there, and how many open positions follow.
  const questions = positions.map((_, position) =>
    doubts.map(({ open }) => ({
      symbol: knowledge.findSymbol(open[position] ?? ''),
      later: open.slice(position + 1).filter((letter) => letter !== null).length,
    })),
  );
  const logChances = binomialLogs(length);
  const logChanceToMatch = (later: number, needed: number): number =>
    needed < 0 || needed > later ? -Infinity : (logChances[later]?.[needed] ?? 0);

  // The state is how many matches each open guess still needs.
  const evidence: Evidence<readonly number[]> = {
    length,
    start: doubts.map(({ correct }) => correct),
    after: (needs, position, symbol) =>
      needs.map((needed, doubt) => needed - Number(questions[position]?.[doubt]?.symbol === symbol)),
    outlook(needs, position) {
      const outlook = allowed[position]?.slice() ?? [];
      let ifNoneMatches = 0;
      for (const [doubt, { symbol, later }] of questions[position]?.entries() ?? []) {
        const needed = needs[doubt] ?? 0;
        const ifMissed = logChanceToMatch(later, needed);
        const own = symbol < 0 ? 0 : (outlook[symbol] ?? 0) + logChanceToMatch(later, needed - 1);
        // With too few positions left, this one has to match.
        if (ifMissed === -Infinity) outlook.fill(-Infinity);
        else ifNoneMatches += ifMissed;
        if (symbol >= 0) outlook[symbol] = ifMissed === -Infinity ? own : own - ifMissed;
      }
      return outlook.map((value) => value + ifNoneMatches);
    },
    wordChance(word, modelChance) {
      const listed = (knowledge.words.get(word)?.weight ?? 0) / (knowledge.totalWeight || 1);
      return Math.log(KNOWN_WORD_CHANCE * listed + (1 - KNOWN_WORD_CHANCE) * Math.exp(modelChance));
    },
  };
  const spellings = searchSpellings(knowledge.model, evidence, Math.ceil(BEAM_WORK / length), BEAM_DEPTH);
  return spellings.map(({ text, weight }) => ({ text, weight: weight ** CONFIDENCE }));
}

/** The log chance of each number of matches in each number of tries. */
function binomialLogs(mostTries: number): number[][] {
  const rows = [[1]];
  for (let tries = 1; tries <= mostTries; tries++) {
    const above = rows.at(-1) ?? [];
    rows.push(
      [...above, 0].map(
        (chance, matches) => chance * (1 - MATCH_CHANCE) + (above[matches - 1] ?? 0) * MATCH_CHANCE,
      ),
    );
  }
  return rows.map((row) => row.map(Math.log));
}

const FILLERS = '_#~^*+=@%&';
const BY_FREQUENCY = ` etaoinshrdlcumwfgypbvkjxqz'.,-!?0123456789`;

/**
 * The slow, sure method: try a character in every position, then halve the positions where it may be.
 * Yields the best guess first. Following these finds any text of single code points.
 */
function* sureGuesses({ answers, positions, doubts }: Proof, language: string): Generator<string> {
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

  const questions = doubts.map((doubt) => ({ claims: listClaims(doubt), correct: doubt.correct }));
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
      ? toSlots(`_${character}${character}_`, language)
      : [];
    if (slots.length === 4 && slots[1]?.identity === character) yield character;
  }
}

const BLANK = '_';

/**
 * A phrase guess with blanks in it, the most telling first. Blanking what is known loses nothing;
 * blanking every other position as well asks half of the question.
 */
function withBlanks(guess: string, positions: readonly Position[]): string[] {
  // Each of these is the parity of the positions to blank as well.
  return [null, 1, 0].map((parity) =>
    Array.from(guess, (letter, position) =>
      positions[position]?.known === null && position % 2 !== parity ? letter : BLANK,
    ).join(''),
  );
}
