// All that is shown, decided once. The canvas, the HTML and the announcements only put it on view.
import { blankAnswer } from '../game/blanking.ts';
import { clueRefusalOf } from '../game/clue.ts';
import { correctionOf, type Piece } from '../game/correction.ts';
import { LANGUAGES } from '../game/languages.ts';
import { spell } from '../game/letters.ts';
import { MAX_CHARACTERS, tidy } from '../game/text.ts';
import type { View } from '../game/view.ts';
import { message, type Message, type PlainId } from '../messages/message.ts';
import type { Control, Dialog, Notice } from './actions.ts';
import { rulesOf } from './modes/index.ts';
import type { ModeScreen } from './modes/mode.ts';
import { canUpdate } from './offline.ts';
import { offerOf } from './resuming.ts';
import { nextOptionsOf, viewOf } from './session.ts';
import type { Settings } from './settings.ts';
import { canSpeak, isAudible, lacksVoice } from './speech.ts';
import { sceneOf, type Offer, type Question, type State } from './state.ts';

export interface Screen extends ModeScreen {
  /** The round as the guesser may see it. It never holds the secret before the reveal. */
  readonly view: View;
  readonly headline: Message | null;
  /** Lives left, or how the round ended, in the scene's own words. */
  readonly status: Message | null;
  /** The clue and the advice. A clue that is one emoji is apart, to be drawn large. */
  readonly notes: { readonly emoji: string; readonly lines: readonly Message[] };
  /** What is being typed, one string to a tile. */
  readonly draft: readonly string[];
  /** A misspelling against its word, once that is revealed. */
  readonly correction: readonly Piece[] | null;
  /** Null where there is nothing to type. */
  readonly field: { readonly text: string; readonly isMasked: boolean } | null;
  /** A quiet line above the sheet. */
  readonly aside: Message | null;
  /** A new version waits, and taking it now would lose nothing. */
  readonly canUpdate: boolean;
  readonly isKeptOffline: boolean;
  readonly offer: Offer | null;
  readonly due: number;
  readonly notices: readonly Notice[];
  readonly dialog: Dialog | null;
  readonly question: Question | null;
  /** Of the clue in its dialog. */
  readonly cluePreview: Message | null;
  readonly lives: { readonly chosen: number; readonly isForNextRound: boolean };
  readonly scene: string;
  readonly settings: Settings;
}

const FOR_SECRET: readonly Control[] = ['copyLink', 'computerGuesses'];

const DOT = '•';

/** Enough for the longest secret, even if each of its characters takes two slots. */
const MOST_TILES = MAX_CHARACTERS * 2 + 1;

export function screenOf(state: State): Screen {
  const { session, settings, draft, notices, dialog, question } = state;
  const view = viewOf(session);
  const usual = usualScreen(state, view);
  const shown = { ...usual, ...rulesOf(session.mode).show(state, session.mode, usual) };
  const { stage, finale } = shown;
  const isMasked = settings[maskOf(state)] && stage === 0;
  const hasSecret = stage !== 0 || tidy(draft) !== '';
  const scene = sceneOf(state);
  const status = statusIn(scene, view);
  const slots = spell(shown.typed, view.language).slice(0, MOST_TILES);
  return {
    ...shown,
    view,
    controls: shown.controls.filter((control) => hasSecret || !FOR_SECRET.includes(control)),
    headline: finale?.verdict ?? (stage === 2 ? status : view.prompt),
    status,
    message: isMasked ? masked(shown.message) : shown.message,
    notes: notesOf(finale ? null : view.clue, shown.advice),
    draft: slots.map((slot) => (isMasked ? DOT : slot.shown)),
    correction: correctionOf(session.game),
    field: stage === 2 ? null : { text: draft, isMasked },
    aside: finale ? null : asideOf(state, view),
    canUpdate: canUpdate(state, stage),
    isKeptOffline: state.offlineCopy !== 'none',
    offer: offerOf(state),
    due: state.due,
    notices,
    dialog,
    question,
    cluePreview: dialog?.name === 'clue' ? cluePreview(state, dialog.text) : null,
    lives: { chosen: nextOptionsOf(session).lives, isForNextRound: session.nextLives !== undefined },
    scene,
    settings,
  };
}

/** The setting that masks the secret here. */
export function maskOf({ session }: State): 'mask' | 'matchMask' {
  return session.mode.kind === 'inMatch' ? 'matchMask' : 'mask';
}

/** The clue as the guesser will see it. Its blanks would tell a masked secret, so then there is none. */
function cluePreview(state: State, clue: string): Message | null {
  const { draft, session, settings } = state;
  if (settings[maskOf(state)] || tidy(clue) === '' || clueRefusalOf(clue)) return null;
  const secret = tidy(draft);
  const { language } = session.game.options;
  return message('round.cluePreview', {
    clue: secret ? blankAnswer(tidy(clue), secret, language) : tidy(clue),
  });
}

function usualScreen(state: State, view: View): ModeScreen {
  const { stage } = view;
  const isSpelling = view.guesses === 'spellings';
  const controls: Record<View['stage'], Control[]> = {
    0: ['pick', 'computerGuesses', 'copyLink'],
    1: isSpelling ? ['giveUp'] : ['hint', 'giveUp'],
    2: isSpelling ? [] : ['shareResult'],
  };
  const labels: Record<View['stage'], PlainId> = {
    0: 'field.secret',
    1: isSpelling ? 'spell.field' : 'field.guess',
    2: 'field.guess',
  };
  return {
    stage,
    message: stage === 2 ? withHints(view) : view.message,
    advice: isSpelling && stage === 1 ? lookAndCover(state, view) : view.advice,
    typed: state.draft,
    placeholder: labels[stage],
    next: stage === 2 ? 'button.playAgain' : null,
    controls: [...controls[stage], ...(canSpeak(state) ? ['sayIt' as const] : [])],
    options: stage === 0 ? state.session.game.options : null,
    banner: null,
    scoreboard: null,
    finale: null,
    comparison: null,
    picking: null,
    name: null,
    isComputerGuessing: false,
  };
}

/** With no clue and no voice, a word that was not just seen shows until the player starts to write it. */
function lookAndCover(state: State, { clue, guessCount }: View): Message | null {
  const { secret, written = secret } = state.session.game;
  const { lastResult } = state;
  const wasJustSeen = Object.values(lastResult?.args ?? {}).includes(written ?? '');
  // A clue may be nothing but its blanked answer.
  const hasClue = /[^\p{P}\s]/u.test(clue ?? '');
  if (hasClue || isAudible(state) || wasJustSeen || guessCount > 0) return null;
  return state.draft === '' ? message('spell.noCue', { word: secret ?? '' }) : message('spell.noCue.covered');
}

function withHints({ message: ending, hintCount: count }: View): Message | null {
  return ending && count > 0 ? message('ending.withHints', { ending, count }) : ending;
}

/** Nobody is hung in a scene without gallows. */
function statusIn(scene: string, view: View): Message | null {
  if (scene === 'gallows' || view.status?.id !== 'status.hung') return view.status;
  return message(view.remaining === 0 ? 'status.outOfGuesses' : 'status.unsolved');
}

/** A refusal may quote a part of the secret. */
function masked(refusal: Message | null): Message | null {
  if (!refusal?.args) return refusal;
  const args = Object.entries(refusal.args).map(([name, value]) => [
    name,
    typeof value === 'string' ? DOT : value,
  ]);
  return { ...refusal, args: Object.fromEntries(args) };
}

function notesOf(clue: string | null, advice: Message | null): Screen['notes'] {
  const emoji = clue !== null && /^\p{Extended_Pictographic}\ufe0f?$/u.test(clue) ? clue : '';
  const lines = [clue === null || emoji ? null : message('round.clue', { clue }), advice];
  return { emoji, lines: lines.filter((line) => line !== null) };
}

function asideOf(state: State, { stage, guesses, guessCount, language }: View): Message | null {
  const { clue } = state.session.game;
  if (lacksVoice(state)) return message('round.noVoice', { language: LANGUAGES[language]?.name ?? '' });
  if (stage === 0 && clue) return cluePreview(state, clue.text);
  if (stage === 2) return state.record;
  // The last round's word may be the one to spell.
  return guessCount === 0 && guesses !== 'spellings' ? state.lastResult : null;
}
