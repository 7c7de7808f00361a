// All that the canvas shows, in words: on view until the canvas arrives, and for screen readers after.
import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { characters } from '../game/letters/text.ts';
import { joinPieces, type Piece } from '../game/spelling.ts';
import { wrongWords } from '../game/view.ts';
import { message, type PlainId } from '../messages/message.ts';
import { markWord, say, sayMarked, text } from '../platform/say.ts';
import type { Screen } from '../play/mode.ts';
import { listNotes } from '../play/screen.ts';
import { byId, setText, setWordsApart } from './dom.ts';

/** A screen reader would skip these. */
const SIGNS: Partial<Record<string, PlainId>> = {
  ' ': 'reading.space',
  "'": 'key.apostrophe',
  '’': 'key.apostrophe',
  '-': 'key.hyphen',
};

const markedText: typeof text = (id, ...args) => sayMarked(message(id, ...args));

export function showWords(screen: Screen): void {
  const { view } = screen;
  const apart = (marked: string): unknown => setWordsApart(marked, view.language);
  setText('prompt', say(screen.headline));
  render(apart(listNotes(screen).lines.map(sayMarked).join('\n')), byId('advice'));
  render(apart(sayMarked(screen.intent)), byId('intent'));
  // Writing the message afresh for each answer makes a screen reader say it again, even when it is the same.
  render(keyed(view, apart(sayMarked(screen.message))), byId('message'));
  render(apart(readAloud(screen).filter(Boolean).join(' ')), byId('reading'));
  render(view.stage === 0 || document.querySelector('#sheet canvas') ? null : board(screen), byId('board'));
}

/** Enough to play by on a slow line. At the reveal, the status is the headline. */
function board(screen: Screen): TemplateResult {
  const { view, stage, status, spare, reading, isEnd } = screen;
  const apart = (marked: string): unknown => setWordsApart(marked, view.language);
  if (isEnd) return html`<p>${apart(reading.map(sayMarked).join(' '))}</p>`;
  const guesses = view.guesses === 'phrases' && stage === 1 ? view.history.slice(-3) : [];
  return html`<p class="slots">${listNotes(screen).emoji}</p>
    ${guesses.map(({ letters, correct }) => html`<p>${apart(markWord(letters.join('')))} · ${correct ?? text('round.wrongLength')}</p>`)}
    <p class="slots" dir=${view.direction} lang=${view.language} translate="no">${view.board}</p>
    <p><b>${stage === 1 ? say(status) : null}</b> ${say(spare)}</p>
    <p class="problem">${apart(markWord([...view.wrong, ...wrongWords(view)].join(' ')))}</p>`;
}

function readAloud({ view, status, spare, correction, reading, isEnd }: Screen): (string | null)[] {
  if (isEnd) return reading.map(sayMarked);
  if (view.stage === 0) return [];
  const clue = view.clue && markedText('round.clue', { clue: view.clue });
  if (correction) return [...correctionInWords(correction), clue];
  if (view.secret !== null) {
    return [markedText('reading.reveal', { secret: view.secret }), ...reading.map(sayMarked), clue];
  }
  if (view.guesses === 'spellings') return [`${say(status)}.`, clue];
  const wrong = [...view.wrong, ...wrongWords(view)];
  const isBlank = view.guesses === 'phrases' && !view.found.includes(true);
  return [
    isBlank
      ? text('reading.length', { count: view.slots.length })
      : text('reading.slots', { slots: spellOut(view.slots) }),
    `${say(status)}.`,
    spare && `${say(spare)}.`,
    wrong.length > 0 ? markedText('reading.wrong', { letters: wrong }) : null,
    ...reading.map(sayMarked),
    clue,
  ];
}

/** The word letter by letter, the try, and each difference. */
function correctionInWords(pieces: readonly Piece[]): string[] {
  const changes = pieces
    .filter(({ differs }) => differs)
    .map((piece) => {
      const [right, typed] = [spellOut(characters(piece.right)), spellOut(characters(piece.typed))];
      if (right && typed) return text('spell.change.replace', { right, typed });
      return right ? text('spell.change.add', { right }) : text('spell.change.remove', { typed });
    });
  const word = text('reading.slots', { slots: spellOut(characters(joinPieces(pieces, 'right'))) });
  return [word, markedText('spell.youWrote', { typed: joinPieces(pieces, 'typed') }), ...changes];
}

/** Letter by letter, with no "and" before the last, which would sound like part of the word. */
function spellOut(letters: readonly (string | null)[]): string {
  const name = (letter: string): string => (SIGNS[letter] ? text(SIGNS[letter]) : markWord(letter));
  return letters.map((letter) => (letter === null ? text('reading.blank') : name(letter))).join(', ');
}
