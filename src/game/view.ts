import { message, type Message } from '../messages/message.ts';
import { blankAnswer } from './blanking.ts';
import { counterflow, directionOf, type Direction } from './direction.ts';
import type { Game } from './game.ts';
import { keysOf, scriptsOf, spellingKeysOf, type Key } from './keys.ts';
import { LANGUAGES, type Script } from './languages.ts';
import { letterName } from './letters.ts';
import { roundOf } from './replay.ts';
import { RULE_SETS, type Rules } from './rules/index.ts';
import type { Outcome, PastGuess, Round, RuleSet, Turn } from './rules/ruleSet.ts';
import { scriptNamesOf } from './scripts.ts';

export type { PastGuess };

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
  /** With the answer blanked until stage 2; null if there is none, or it has not been asked for. */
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

/** A view, for a reader that has no use for its texts. */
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
  const round = roundOf(game);
  if (round === null) return beforeSecret;
  const inPlay = { ...beforeSecret, ...progress(round, rules) };
  if (round.outcome !== null) return { ...inPlay, ...reveal(game, round) };
  return { ...inPlay, ...(rules.guesses === 'spellings' ? spelling : guessing)(game, round, rules) };
}

/** The wrong guesses of a round. A phrase with some letters in place is still wrong. */
export function missesOf({ guesses, history, outcome }: Facts): number {
  if (guesses === 'phrases') return history.length - Number(outcome === 'won');
  return history.filter(({ correct }) => !correct).length;
}

function progress(round: Round, rules: RuleSet): Partial<View> {
  const isOver = round.outcome !== null;
  const slots = round.secret.map((slot, position) => (isOver || round.visible[position] ? slot.shown : null));
  const history = round.turns.map((turn) => asSeen(turn, round.language));
  const scripts = scriptsOf(round);
  const direction = directionOf(round.text);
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
    keys: rules.guesses === 'letters' ? keysOf(round) : [],
    script: scripts.size === 1 ? ([...scripts][0] ?? null) : null,
    scripts: scriptNamesOf(round.secret),
    direction,
    // The phrase game must not tell where its digits are.
    counterflow:
      isOver || rules.guesses === 'letters'
        ? counterflow(
            round.secret.map((slot) => slot.shown),
            direction,
          )
        : slots.map(() => false),
  };
}

function asSeen({ kind, guess, correct }: Turn, language: string): PastGuess {
  const letters = guess.map((slot) => (kind === 'letter' ? letterName(slot, language) : slot.shown));
  return { kind, letters, correct };
}

function guessing({ clue }: Game, round: Round, rules: RuleSet): Partial<View> {
  const letterAdvice = scriptsOf(round).has(undefined) ? message('prompt.typeGuesses') : null;
  return {
    stage: 1,
    prompt: rules.guessPrompt(round),
    advice: rules.guesses === 'letters' ? letterAdvice : rules.secretAdvice,
    clue: clue?.shown ? blankForms(clue.text, round) : null,
  };
}

/** Only the clue depends on the word, so that neither its letters nor its length can be told. */
function spelling({ clue }: Game, round: Round, rules: RuleSet): Partial<View> {
  return {
    stage: 1,
    prompt: rules.guessPrompt(round),
    advice: null,
    clue: clue && blankForms(clue.text, round),
    slots: [],
    found: [],
    counterflow: [],
    keys: spellingKeysOf(round.language),
    script: null,
    scripts: [],
    direction: directionOf(LANGUAGES[round.language]?.alphabet ?? ''),
  };
}

/** The longest first, so that no part of one is left showing. */
function blankForms(clue: string, { text, accepted, language }: Round): string {
  const forms = [text, ...accepted];
  forms.sort((one, other) => other.length - one.length);
  return forms.reduce((blanked, form) => blankAnswer(blanked, form, language), clue);
}

function reveal({ clue, written }: Game, { outcome, text }: Round): Partial<View> {
  return {
    stage: 2,
    prompt: message('prompt.playAgain'),
    advice: null,
    clue: clue?.text ?? null,
    outcome,
    secret: written ?? text,
  };
}
