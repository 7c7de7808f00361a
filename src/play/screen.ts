// Works out all that is shown. The canvas, the HTML and the announcements only put it on view.
import { blankAnswer } from '../game/clues/blanking.ts';
import { checkClue } from '../game/clues/clue.ts';
import { LANGUAGES } from '../game/letters/languages.ts';
import { isLetter, isOneCharacter, letterName, toSlots } from '../game/letters/slots.ts';
import { tidy } from '../game/letters/text.ts';
import { RULE_SETS } from '../game/rules/index.ts';
import { findCorrection } from '../game/spelling.ts';
import type { View } from '../game/view.ts';
import { message, type Message } from '../messages/message.ts';
import { control, type Control, type Mode, type Screen } from './mode.ts';
import { currentView } from './session.ts';
import { canSpeak, isAudible, lacksVoice } from './speech.ts';
import { typedClue, type State } from './state.ts';

const DOT = '•';

export function screenOf(state: State, mode: Mode): Screen {
  const usual = usualScreen(state);
  const screen = { ...usual, ...mode.show(state, state.session.mode, usual) };
  if (screen.isEnd) return { ...screen, stage: 2, hasOptions: false, aside: null };
  if (screen.stage !== 0) return { ...screen, isMasked: false };
  return screen.isMasked ? masked(screen) : screen;
}

/** The clue as the guesser will see it, where that differs from how it was typed. */
function previewClue(state: State): Message | null {
  const clue = tidy(typedClue(state));
  if (clue === '' || checkClue(clue)) return null;
  const blanked = blankAnswer(clue, tidy(state.draft), state.session.game.options.language);
  return blanked === clue ? null : message('round.cluePreview', { clue: blanked });
}

/** The clue and the advice. A clue that is one emoji stands apart, to be drawn large. */
export function listNotes({ view, advice, isEnd }: Screen): { emoji: string; lines: Message[] } {
  const clue = isEnd ? null : view.clue;
  const emoji = clue !== null && /^\p{Extended_Pictographic}\ufe0f?$/u.test(clue) ? clue : '';
  const lines = [clue === null || emoji ? null : message('round.clue', { clue }), advice];
  return { emoji, lines: lines.filter((line) => line !== null) };
}

function usualScreen(state: State): Screen {
  const { session, settings, draft } = state;
  const view = currentView(session);
  const { stage } = view;
  const isSpelling = view.guesses === 'spellings' && stage === 1;
  const scene = session.scene ?? settings.scene;
  const status = statusInScene(view, scene);
  return {
    view,
    stage,
    isEnd: false,
    scene,
    headline: stage === 2 ? status : view.prompt,
    advice: isSpelling ? lookAndCover(state, view) : view.advice,
    status,
    message: stage === 2 ? endingWithHints(view) : view.message,
    typed: draft,
    intent: stage === 1 ? describeIntent(view, draft) : null,
    spare: stage === 1 ? describeSpare(view) : null,
    correction: findCorrection(session.game),
    reading: [],
    listLetters: [],
    placeholder: stage === 0 ? 'field.secret' : isSpelling ? 'spell.field' : 'field.guess',
    takesSecret: stage === 0,
    isMasked: settings.mask,
    isLocked: false,
    next: stage === 2 ? 'button.playAgain' : null,
    controls: usualControls(state, view),
    hasOptions: stage === 0,
    hasSwitches: true,
    banner: null,
    bannerClass: '',
    aside: usualAside(state, view),
    turn: null,
    tally: null,
  };
}

function usualControls(state: State, { stage, guesses }: View): Control[] {
  const isGuessed = guesses !== 'spellings';
  return [
    canSpeak(state) && control('round', { type: 'sayIt' }, 'button.sayIt'),
    stage === 1 && isGuessed && control('round', { type: 'hint' }, 'button.hint'),
    stage === 1 && control('round', { type: 'giveUp' }, 'button.giveUp'),
    stage === 2 && isGuessed && control('round', { type: 'shareResult' }, 'button.shareResult'),
  ].filter((each) => each !== false);
}

function usualAside(state: State, { stage, language }: View): Message | null {
  if (lacksVoice(state)) return message('round.noVoice', { language: LANGUAGES[language]?.name ?? '' });
  return stage === 0 ? previewClue(state) : state.record;
}

/** It counts as the rules do: every character in Phrase, and otherwise the letters. */
function describeIntent({ guesses, rules, language, slots }: View, draft: string): Message | null {
  const typed = toSlots(draft.trimEnd(), language);
  if (guesses === 'spellings' || typed.length === 0) return null;
  if (guesses === 'phrases') {
    const count = Math.max(typed.length, Math.min(slots.length, toSlots(draft, language).length));
    return message('intent.phrase', { count, length: slots.length });
  }
  const isSeveral = !isOneCharacter(toSlots(draft.trim(), language));
  if (RULE_SETS[rules].hitsCost && isSeveral) return message('intent.oneLetter');
  const letters = typed.filter(isLetter);
  if (letters.length === 0) return null;
  const letter = letters.map((slot) => letterName(slot, language)).join('');
  if (isOneCharacter(letters)) return message('intent.letter', { letter });
  const { length } = slots.filter((slot) => slot === null || toSlots(slot, language).some(isLetter));
  return message('intent.word', { count: letters.length, length });
}

/** Each hidden letter needs a guess of its own, and the rest can be spared. */
function describeSpare({ rules, remaining, slots }: View): Message | null {
  if (!RULE_SETS[rules].hitsCost || remaining === null || slots.length === 0) return null;
  const count = remaining - slots.filter((slot) => slot === null).length;
  return count < 0 ? message('spare.tooFew') : message('spare.misses', { count });
}

/** With no clue and no voice, the word to spell shows until the player starts to write. */
function lookAndCover(state: State, { clue, guessCount }: View): Message | null {
  const { secret, written = secret } = state.session.game;
  const wasJustSeen = state.lastSeen === written;
  // In a game that an earlier release saved, a clue may be nothing but its blanked answer.
  const hasClue = /[^\p{P}\s]/u.test(clue ?? '');
  if (hasClue || isAudible(state) || wasJustSeen || guessCount > 0) return null;
  return state.draft === '' ? message('spell.noCue', { word: secret ?? '' }) : message('spell.noCue.covered');
}

function endingWithHints({ message: ending, hintCount: count }: View): Message | null {
  return ending && count > 0 ? message('ending.withHints', { ending, count }) : ending;
}

/** Nobody is hung in a scene without gallows. */
function statusInScene(view: View, scene: string): Message | null {
  if (scene === 'gallows' || view.status?.id !== 'status.hung') return view.status;
  return message(view.remaining === 0 ? 'status.outOfGuesses' : 'status.unsolved');
}

/** Hides the secret, and what could give it away: a refusal that quotes it, and the blanks in its clue. */
function masked(screen: Screen): Screen {
  const { view, typed, message: refusal } = screen;
  const args = Object.entries(refusal?.args ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? DOT : value,
  ]);
  return {
    ...screen,
    typed: DOT.repeat(toSlots(typed, view.language).length),
    message: refusal?.args ? { ...refusal, args: Object.fromEntries(args) } : refusal,
    aside: null,
  };
}
