// The phrase game's earlier guesses: a clear pane over the canvas, which scrolls, takes taps and is read aloud.
import { html, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { sayNotes, splitDraft } from '../canvas/frame.ts';
import { mirrorIfRtl, type Box, type Page } from '../canvas/layout/box.ts';
import { phraseGrid } from '../canvas/layout/grid.ts';
import { phraseRegions, type Notes } from '../canvas/layout/regions.ts';
import { readNotebook, type Mark } from '../game/notebook.ts';
import type { PastGuess } from '../game/rules/ruleSet.ts';
import type { View } from '../game/view.ts';
import { text } from '../platform/say.ts';
import type { Store } from '../play/store.ts';
import { byId } from './dom.ts';
import { focusField } from './field.ts';

export function connectPastGuesses(store: Store): void {
  const [sheet, pane] = [byId('sheet'), byId('history')];
  const overlay = sheet.appendChild(document.createElement('div'));
  pane.tabIndex = -1;
  // The size is kept, because reading it at each key would make the browser lay the page out.
  let size = { width: sheet.clientWidth, height: sheet.clientHeight };
  const show = (): void => {
    const { state, dispatch } = store;
    const { view, isLocked } = store.screen;
    const draft = splitDraft(store.screen);
    const notes = sayNotes(store.screen);
    const page = { ...size, isMirrored: document.dir === 'rtl' };
    const isInPlay = view.stage === 1 && view.guesses === 'phrases';
    const copy = (text: string): void => {
      if (!isLocked) dispatch({ type: 'type', text });
      focusField();
    };
    // A keystroke changes none of the rows, and there may be hundreds.
    const rows = guard([view, state.ui], () => pastGuesses(view, copy));
    render(isInPlay ? rows : null, pane);
    render(isInPlay ? marks(page, view, notes, draft, !isLocked) : null, overlay);
    pane.hidden = !isInPlay || view.history.length === 0;
    if (isInPlay) placePane(page, view, notes, draft.length);
  };
  store.watch(show);
  new ResizeObserver(() => {
    size = { width: sheet.clientWidth, height: sheet.clientHeight };
    show();
  }).observe(sheet);
}

/** The newest guess is the one tab stop, and the arrow keys reach the others. */
function pastGuesses(view: View, copy: (text: string) => void): TemplateResult {
  const rows = view.history.map(
    (guess, row) =>
      html`<li>
        <button
          type="button"
          tabindex=${row === view.history.length - 1 ? 0 : -1}
          aria-label=${guessInWords(view, guess)}
          @click=${() => copy(guess.letters.join(''))}
          @keydown=${(event: KeyboardEvent) => moveFocus(event, row)}
        ></button>
      </li>`,
  );
  return html`<ol>
    ${rows}
  </ol>`;
}

function moveFocus(event: KeyboardEvent, row: number): void {
  const buttons = byId('history').querySelectorAll('button');
  const next = { ArrowUp: row - 1, ArrowDown: row + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  buttons[next]?.focus();
}

/** The key to the marks, and for a screen reader the marks of the draft. */
function marks(
  page: Page,
  view: View,
  notes: Notes,
  draft: readonly string[],
  canCopy: boolean,
): TemplateResult {
  const { key } = mirrorIfRtl(page, phraseRegions(page, view.slots.length, notes, view.history.length));
  const style = `${placing(key)};font-size:${key.height / 2}px`;
  return html`<p id="marks-key" aria-hidden="true" .style=${style} ?hidden=${view.history.length === 0}>
      ${keyToMarks(canCopy)}
    </p>
    <div id="marks" translate="no" class="spoken" aria-live="polite">${draftInWords(view, draft)}</div>`;
}

/** Lays the pane over the canvas's rows. A new guess or a new size scrolls it to the newest. */
function placePane(page: Page, view: View, notes: Notes, draftLength: number): void {
  const pane = byId('history');
  const { history, rowHeight } = phraseGrid(page, view, notes, draftLength);
  const before = pane.style.cssText;
  pane.style.cssText = `${placing(history)};--row:${rowHeight}px;--guesses:${view.history.length}`;
  if (pane.style.cssText === before) return;
  pane.scrollTop = pane.scrollHeight;
  // The browser's own event comes a frame later, and the canvas would show the old rows until then.
  pane.dispatchEvent(new Event('scroll'));
}

function placing({ x, y, width, height }: Box): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

function keyToMarks(canCopy: boolean): TemplateResult {
  const sample = text('notebook.sample');
  return html`<span><b class="proven">${sample}</b> ${text('notebook.key.proven')}</span>
    <span><b class="ruled-out">${sample}</b> ${text('notebook.key.ruledOut')}</span>
    ${canCopy ? html`<span>${text('notebook.key.copy')}</span>` : null}`;
}

function guessInWords(view: View, { letters, correct }: PastGuess): string {
  const guess = letters.join('');
  if (correct === null) return text('reading.guessOfWrongLength', { guess });
  const marks = readNotebook(view).markLetters(letters);
  const proven = describePlaces(letters, marks, 'proven');
  const ruledOut = describePlaces(letters, marks, 'ruledOut');
  return text('notebook.guess', {
    guess,
    correct,
    length: letters.length,
    proven,
    provenCount: proven.length,
    ruledOut,
    ruledOutCount: ruledOut.length,
  });
}

/** One sentence to an element, so that a live region says only the new ones. */
function draftInWords(view: View, draft: readonly string[]): TemplateResult {
  const notebook = readNotebook(view);
  const proven = notebook.proven.map((letter, position) =>
    letter === null
      ? null
      : html`<p>${text('notebook.proven', { place: describePlace(letter, position) })}</p>`,
  );
  const ruledOut = describePlaces(draft, notebook.markLetters(draft), 'ruledOut').map(
    (place) => html`<p>${text('notebook.ruledOut', { place })}</p>`,
  );
  return html`${proven}${ruledOut}`;
}

function describePlaces(letters: readonly string[], marks: readonly Mark[], wanted: Mark): string[] {
  return letters.flatMap((letter, position) =>
    marks[position] === wanted ? [describePlace(letter, position)] : [],
  );
}

function describePlace(letter: string, position: number): string {
  return text('notebook.place', {
    letter: letter === ' ' ? text('reading.space') : letter,
    position: position + 1,
  });
}
