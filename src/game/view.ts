// Turns a game into what the guesser may see. This is the one place that hides the secret.
import { textDirection, type Direction } from '../messages/direction.ts';
import { message, type Message } from '../messages/message.ts';
import { blankForms } from './clues/blanking.ts';
import { guessingKeys, secretScripts, spellingKeys, type Key } from './keys.ts';
import { LANGUAGES, type Script } from './letters/languages.ts';
import { counterflow, scriptNames } from './letters/scripts.ts';
import { letterName } from './letters/slots.ts';
import { replay } from './replay.ts';
import { RULE_SETS, type Rules } from './rules/index.ts';
import type { Outcome, PastGuess, Round, RuleSet, Turn } from './rules/ruleSet.ts';
import type { Clue, Game } from './types.ts';

/** All that the guesser may see. The library's entry gives the texts in English, with '' for none. */
export interface View<Text = Message | null> {
  readonly stage: 0 | 1 | 2;
  readonly rules: Rules;
  readonly language: string;
  /** Whether the guesser finds letters, with keys, compares whole phrases, or spells a word unseen. */
  readonly guesses: RuleSet['guesses'];
  readonly prompt: Text;
  /** A second line for the prompt. */
  readonly advice: Text;
  /** The answer to the last submit. */
  readonly message: Text;
  readonly status: Text;
  /** Null while hidden; all shown in stage 2. Until then, `spell` has none. */
  readonly slots: readonly (string | null)[];
  /** The slots as text: `_PP_E`. */
  readonly board: string;
  /** For each slot, whether the guesser got to see it. In stage 2 it tells found from missed. */
  readonly found: readonly boolean[];
  /** Wrong letters, as capitals, in the order guessed. */
  readonly wrong: readonly string[];
  /** Lives or guesses left, and at the start; null without a limit. */
  readonly remaining: number | null;
  readonly limit: number | null;
  readonly guessCount: number;
  readonly hintCount: number;
  readonly history: readonly PastGuess[];
  /** Empty in the phrase game, and for a script that has no keys. */
  readonly keys: readonly Key[];
  /** With the answer blanked until stage 2, unless it `isWhole`; null if there is none, or it has not been asked for. */
  readonly clue: string | null;
  readonly hasClue: boolean;
  /** The script of all the secret's letters; null if they are mixed, or of a script that has no keys. */
  readonly script: Script | null;
  /** The names of all the scripts that the secret's letters are in. A letter of any other is a free guess. */
  readonly scripts: readonly string[];
  readonly direction: Direction;
  /** For each slot, whether it runs against `direction`. */
  readonly counterflow: readonly boolean[];
  readonly outcome: Outcome | null;
  /** As typed, with any notes of a list's entry, and only in stage 2. */
  readonly secret: string | null;
}

/** A view whose texts may be of any type, for code that does not read them. */
export type Facts = View<unknown>;

export function view(game: Game): View {
  const { rules: name, language, lives } = game.options;
  const rules = RULE_SETS[name];
  const beforeSecret: View = {
    stage: 0,
    rules: name,
    language,
    guesses: rules.guesses,
    prompt: rules.secretPrompt,
    advice: rules.secretAdvice,
    message: game.message,
    status: null,
    slots: [],
    board: '',
    found: [],
    wrong: [],
    remaining: rules.limit(lives),
    limit: rules.limit(lives),
    guessCount: 0,
    hintCount: 0,
    history: [],
    keys: [],
    clue: null,
    hasClue: game.clue !== null,
    script: null,
    scripts: [],
    direction: 'ltr',
    counterflow: [],
    outcome: null,
    secret: null,
  };
  const round = replay(game);
  if (round === null) return beforeSecret;
  const inPlay = { ...beforeSecret, ...progressFields(round, rules) };
  if (round.outcome !== null) return { ...inPlay, ...revealFields(game, round) };
  const fields =
    rules.guesses === 'spellings' ? spellingFields(game, round) : guessingFields(game, round, rules);
  return { ...inPlay, ...fields, stage: 1, prompt: rules.guessPrompt(round) };
}

/** The wrong guesses of a round. A phrase with some letters in place is still wrong. */
export function countMisses({ guesses, history, outcome }: Facts): number {
  if (guesses === 'phrases') return history.length - Number(outcome === 'won');
  return history.filter(({ correct }) => !correct).length;
}

function progressFields(round: Round, rules: RuleSet): Partial<View> {
  const isOver = round.outcome !== null;
  const shown = round.secret.map((slot) => slot.shown);
  const slots = shown.map((letter, position) => (isOver || round.visible[position] ? letter : null));
  const history = round.turns.map((turn) => toPastGuess(turn, round.language));
  const scripts = secretScripts(round);
  const direction = textDirection(round.text);
  return {
    status: rules.status(round),
    slots,
    board: slots.map((slot) => slot ?? rules.blank).join(''),
    found: round.visible,
    wrong: (rules.guesses === 'letters' ? history : [])
      .filter(({ kind, correct }) => kind === 'letter' && correct === 0)
      .flatMap(({ letters }) => letters),
    remaining: round.remaining,
    guessCount: history.length,
    hintCount: round.hints,
    history,
    keys: rules.guesses === 'letters' ? guessingKeys(round) : [],
    script: scripts.size === 1 ? ([...scripts][0] ?? null) : null,
    scripts: scriptNames(round.secret),
    direction,
    // The phrase game must not tell where its digits are.
    counterflow:
      isOver || rules.guesses === 'letters' ? counterflow(shown, direction) : slots.map(() => false),
  };
}

function toPastGuess({ kind, guess, correct }: Turn, language: string): PastGuess {
  const letters = guess.map((slot) => (kind === 'letter' ? letterName(slot, language) : slot.shown));
  return { kind, letters, correct };
}

function guessingFields({ clue }: Game, round: Round, rules: RuleSet): Partial<View> {
  const letterAdvice = secretScripts(round).has(undefined) ? message('prompt.typeGuesses') : null;
  return {
    advice: rules.guesses === 'letters' ? letterAdvice : rules.secretAdvice,
    clue: clue?.shown ? guessersClue(clue, round) : null,
  };
}

/** Hides the slots and the script, so that only the clue says anything about the word. */
function spellingFields({ clue }: Game, round: Round): Partial<View> {
  return {
    advice: null,
    clue: clue && guessersClue(clue, round),
    slots: [],
    found: [],
    counterflow: [],
    keys: spellingKeys(round.language),
    script: null,
    scripts: [],
    direction: textDirection(LANGUAGES[round.language]?.alphabet ?? ''),
  };
}

function guessersClue({ text: clue, isWhole }: Clue, { text, accepted, language }: Round): string {
  return isWhole ? clue : blankForms(clue, [text, ...accepted], language);
}

function revealFields({ clue, written }: Game, { outcome, text }: Round): Partial<View> {
  return {
    stage: 2,
    prompt: message('prompt.playAgain'),
    advice: null,
    clue: clue?.text ?? null,
    outcome,
    secret: written ?? text,
  };
}

/** The wrong tries at the whole secret, in capitals, in the order guessed. */
export function wrongWords({ history }: View): string[] {
  return history.flatMap(({ kind, letters, correct }) =>
    kind === 'word' && !correct ? letters.join('') : [],
  );
}
