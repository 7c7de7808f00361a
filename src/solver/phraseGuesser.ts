// The next guess in the phrase game: by known words, then by likely phrases, then by pure deduction.
import type { Facts } from '../game/view.ts';
import { proofOf, type Proof } from '../game/proof.ts';
import { imagine, type Evidence, type Spelling } from './imagine.ts';
import type { Knowledge, Thought } from './knowledge.ts';
import { textOf } from './lexicon.ts';
import { inPlace, probesFor } from './probe.ts';
import { sureGuesses } from './sureGuesses.ts';
import { veiled } from './veil.ts';

/** Drafts kept over all positions together, so that a long phrase takes no longer to imagine than a short one. */
const BEAM_WORK = 5000;

/** Names and odd spellings are far down the beam. */
const BEAM_DEPTH = 25;

/** Past this length, or this many guesses a character, imagining has stopped paying. */
const LONGEST_IMAGINED = 48;
const GUESSES_PER_CHARACTER = 5;

/** The model is too sure of itself. Evening out its weights makes guesses that test more at once. */
const CONFIDENCE = 0.3;

/** How often a word of a phrase is one that the list has, and how often a guessed letter is in place. */
const KNOWN_WORD_CHANCE = 0.9;
const MATCH_CHANCE = 0.12;

export function guessPhrase(knowledge: Knowledge, view: Facts): Thought {
  const { lexicon } = knowledge;
  const length = view.slots.length;
  const proof = proofOf(view);
  const { answers, positions } = proof;
  const encoded = answers.map(({ guess, correct }) => ({
    text: guess.map((letter) => textOf(lexicon.symbolOf(letter))).join(''),
    correct,
  }));
  const words = lexicon
    .ofLength(length)
    .filter((word) => encoded.every(({ text, correct }) => inPlace(word.text, text) === correct));

  const tried = new Set(answers.map(({ guess }) => guess.join('')));
  const isWorthImagining = length <= LONGEST_IMAGINED && answers.length < length * GUESSES_PER_CHARACTER;
  const candidates = words.length > 0 || !isWorthImagining ? words : imaginePhrases(knowledge, proof);
  const isFresh = (guess: string): boolean => !tried.has(guess);
  const isSettled = positions.every(({ known }) => known !== null);
  // A text to avoid is spelt out only as the proven answer. Until then it is asked about through blanks.
  const isShowable = (guess: string): boolean => isSettled || knowledge.isDecent(guess);
  const firstShowable = (guesses: readonly string[]): string | undefined => {
    for (const guess of guesses.filter(isFresh)) {
      if (isShowable(guess)) return guess;
      const blanked = veiled(guess, positions).find((text) => isFresh(text) && isShowable(text));
      if (blanked !== undefined) return blanked;
    }
    return undefined;
  };

  let guess = firstShowable(
    probesFor(candidates, lexicon.alphabet.length).map((text) => lexicon.decode(text)),
  );
  if (guess === undefined) {
    const sure = [...sureGuesses(proof, view.language)];
    // Blanks can't hide a single letter that is to be avoided, and the round must still end.
    guess = firstShowable(sure) ?? sure.find(isFresh) ?? '?'.repeat(length + 1 + view.history.length);
  }
  return { guess, fitting: words.length, containing: null, word: null };
}

/** Likely runs of words that would have given every count so far. */
function imaginePhrases(knowledge: Knowledge, { positions, doubts }: Proof): Spelling[] {
  const { lexicon, model } = knowledge;
  const { length } = positions;
  const allowed = positions.map(({ known, ruledOut }) =>
    lexicon.alphabet.map((letter): number =>
      (known === null ? !ruledOut.has(letter) : known === letter) ? 0 : -Infinity,
    ),
  );
  // For each position and doubt: the symbol in question there, and how many doubtful positions come later.
  const questions = positions.map((_, position) =>
    doubts.map(({ open }) => ({
      symbol: lexicon.symbolOf(open[position] ?? ''),
      later: open.slice(position + 1).filter((letter) => letter !== null).length,
    })),
  );
  const logChances = binomialLogs(length);
  const hope = (later: number, needed: number): number =>
    needed < 0 || needed > later ? -Infinity : (logChances[later]?.[needed] ?? 0);

  // The state is how many matches each doubt still needs.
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
        const ifMissed = hope(later, needed);
        const own = symbol < 0 ? 0 : (outlook[symbol] ?? 0) + hope(later, needed - 1);
        // With too few positions left, this one has to match.
        if (ifMissed === -Infinity) outlook.fill(-Infinity);
        else ifNoneMatches += ifMissed;
        if (symbol >= 0) outlook[symbol] = ifMissed === -Infinity ? own : own - ifMissed;
      }
      return outlook.map((value) => value + ifNoneMatches);
    },
    wordChance(word, modelChance) {
      const listed = (lexicon.words.get(word)?.weight ?? 0) / (knowledge.totalWeight || 1);
      return Math.log(KNOWN_WORD_CHANCE * listed + (1 - KNOWN_WORD_CHANCE) * Math.exp(modelChance));
    },
  };
  const spellings = imagine(model, evidence, Math.ceil(BEAM_WORK / length), BEAM_DEPTH);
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
