// All that the canvas shows, in words: on view until the canvas arrives, and for screen readers after.
import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { wrongWordsOf } from '../../canvas/picture.ts';
import type { Piece } from '../../game/correction.ts';
import { characters } from '../../game/text.ts';
import type { PlainId } from '../../messages/message.ts';
import type { Comparison } from '../../play/comparison.ts';
import type { Screen } from '../../play/screen.ts';
import { byId, setText } from '../dom.ts';
import { say, text } from '../../platform/say.ts';

export function showWords(screen: Screen): void {
  const { view, headline, notes, message } = screen;
  setText('prompt', say(headline));
  setText('advice', notes.lines.map(say).join('\n'));
  // Writing the message afresh for each answer makes a screen reader say it again, even when it is the same.
  render(keyed(view, say(message)), byId('message'));
  setText('reading', readingOf(screen));
  render(view.stage === 0 || document.querySelector('#sheet canvas') ? null : board(screen), byId('board'));
}

/** Enough to play by on a slow line. At the reveal, the status is the headline. */
function board(screen: Screen): TemplateResult {
  const { view, stage, notes, status, finale } = screen;
  if (finale?.run) return html`<p>${readingOf(screen)}</p>`;
  const guesses = view.guesses === 'phrases' && stage === 1 ? view.history.slice(-3) : [];
  return html`<p class="slots">${notes.emoji}</p>
    ${guesses.map(({ letters, correct }) => html`<p><bdi>${letters.join('')}</bdi> · ${correct ?? text('round.wrongLength')}</p>`)}
    <p class="slots" dir=${view.direction}>${view.board}</p>
    <p>
      <b>${stage === 1 ? say(status) : null}</b>
      <bdi class="problem">${[...view.wrong, ...wrongWordsOf(view)].join(' ')}</bdi>
    </p>`;
}

function readingOf({ view, status, correction, comparison, finale }: Screen): string {
  if (finale?.run) return finale.run.words.map((word) => text('run.reading', word)).join(' ');
  if (view.stage === 0) return '';
  const clue = view.clue === null ? '' : text('round.clue', { clue: view.clue });
  if (correction) return [...correctionInWords(correction), clue].join(' ').trim();
  if (view.stage === 1 && view.guesses === 'spellings') return `${say(status)}. ${clue}`.trim();
  if (view.stage === 2) {
    const reveal = text('reading.reveal', { secret: view.secret ?? '' });
    return [reveal, ...(comparison ? comparisonInWords(comparison) : []), clue].join(' ').trim();
  }
  const wrong = [...view.wrong, ...wrongWordsOf(view)];
  const isBlank = view.guesses === 'phrases' && !view.found.includes(true);
  const [space, blank] = [text('reading.space'), text('reading.blank')];
  // They are spelt out, not listed: an "and" before the last would sound like part of the word.
  const slots = view.slots.map((slot) => (slot === ' ' ? space : (slot ?? blank)));
  return [
    isBlank
      ? text('reading.length', { count: slots.length })
      : text('reading.slots', { slots: slots.join(', ') }),
    `${say(status)}.`,
    wrong.length > 0 ? text('reading.wrong', { letters: wrong }) : '',
    clue,
  ]
    .filter(Boolean)
    .join(' ');
}

function comparisonInWords({ verdict, rows }: Comparison): string[] {
  const lines = rows.map(({ who, how, calls }) =>
    text('par.reading', { who, how, letters: calls.map(({ letters }) => letters).join(', ') }),
  );
  return verdict ? [`${say(verdict)}.`, ...lines] : lines;
}

/** The word letter by letter, the try, and each difference. */
function correctionInWords(pieces: readonly Piece[]): string[] {
  const whole = (side: 'right' | 'typed'): string => pieces.map((piece) => piece[side]).join('');
  const changes = pieces
    .filter(({ differs }) => differs)
    .map((piece) => {
      const [right, typed] = [speltOut(piece.right), speltOut(piece.typed)];
      if (right && typed) return text('spell.change.replace', { right, typed });
      return right ? text('spell.change.add', { right }) : text('spell.change.remove', { typed });
    });
  return [
    text('reading.slots', { slots: speltOut(whole('right')) }),
    text('spell.youWrote', { typed: whole('typed') }),
    ...changes,
  ];
}

/** A screen reader would skip a space, an apostrophe or a hyphen. */
function speltOut(letters: string): string {
  const names: Partial<Record<string, PlainId>> = {
    ' ': 'reading.space',
    "'": 'key.apostrophe',
    '’': 'key.apostrophe',
    '-': 'key.hyphen',
  };
  return characters(letters)
    .map((letter) => (names[letter] ? text(names[letter]) : letter))
    .join(', ');
}
