// The phrase game's earlier guesses: a clear pane over the canvas, which scrolls, takes taps and is read aloud.
import { html, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Box } from '../../canvas/layout/box.ts';
import { phraseGrid } from '../../canvas/layout/grid.ts';
import { facing, type Page } from '../../canvas/layout/mirror.ts';
import { phraseRegions } from '../../canvas/layout/phraseRegions.ts';
import { notesIn, type Notes } from '../../canvas/picture.ts';
import type { View } from '../../game/view.ts';
import { byId } from '../dom.ts';
import { focusField } from '../input/field.ts';
import { directionIn, say } from '../../platform/say.ts';
import type { GameStore } from '../store.ts';
import { draftInWords, guessInWords, keyToMarks } from './notebookWords.ts';

export function connectPastGuesses(store: GameStore): void {
  const [sheet, pane] = [byId('sheet'), byId('history')];
  const overlay = sheet.appendChild(document.createElement('div'));
  pane.tabIndex = -1;
  const show = (): void => {
    const { state, dispatch } = store;
    const { view, draft, isComputerGuessing } = store.screen;
    const notes = notesIn(store.screen, say);
    const page = {
      width: sheet.clientWidth,
      height: sheet.clientHeight,
      isMirrored: directionIn(state.ui) === 'rtl',
    };
    const isInPlay = view.stage === 1 && view.guesses === 'phrases';
    const copy = (text: string): void => {
      if (!isComputerGuessing) dispatch({ type: 'type', text });
      focusField();
    };
    // A keystroke changes none of the rows, and there may be hundreds.
    const rows = guard([view, state.ui], () => pastGuesses(view, copy));
    render(isInPlay ? rows : null, pane);
    render(isInPlay ? marks(page, view, notes, draft, !isComputerGuessing) : null, overlay);
    pane.hidden = !isInPlay || view.history.length === 0;
    if (isInPlay) placePane(page, view, notes, draft.length);
  };
  store.watch(show);
  new ResizeObserver(show).observe(sheet);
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
  const { key } = facing(page, phraseRegions(page, view.slots.length, notes));
  const style = `${placing(key)};font-size:${key.height / 2}px`;
  return html`<p id="marks-key" aria-hidden="true" .style=${style} ?hidden=${view.history.length === 0}>
      ${keyToMarks(canCopy)}
    </p>
    <div id="marks" class="spoken" aria-live="polite">${draftInWords(view, draft)}</div>`;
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
