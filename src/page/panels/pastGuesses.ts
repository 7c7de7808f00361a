// The phrase game's earlier guesses: a clear pane over the canvas, which scrolls, takes taps and is read aloud.
import { render } from 'lit-html';
import type { Box, Size } from '../../canvas/layout/box.ts';
import { firstRowAt, phraseGrid, type Grid } from '../../canvas/layout/grid.ts';
import { facing } from '../../canvas/layout/mirror.ts';
import { phraseRegions } from '../../canvas/layout/phraseRegions.ts';
import { spell } from '../../game/letters.ts';
import type { PastGuess } from '../../game/view.ts';
import { viewOf, type State } from '../../play/state.ts';
import { continues } from '../../solver/notebook.ts';
import { byId } from '../dom.ts';
import { focusField } from '../input/field.ts';
import { pastGuessesOf } from '../input/recall.ts';
import { directionIn } from '../say.ts';
import type { Store } from '../store.ts';
import { draftInWords, guessInWords, keyToMarks } from './notebookWords.ts';
import { notesFor } from './canvasText.ts';

export function connectPastGuesses(store: Store): void {
  const pane = new Pane(store);
  store.watch((state) => pane.show(state));
}

/** Rows are added one by one, not rendered from the whole history, so a long round stays as quick as a short one. */
class Pane {
  readonly #store: Store;
  readonly #pane = byId('history');
  readonly #list = this.#pane.appendChild(document.createElement('ol'));
  readonly #key = Object.assign(document.createElement('p'), { id: 'marks-key', ariaHidden: 'true' });
  readonly #spoken = Object.assign(document.createElement('div'), { id: 'marks', className: 'spoken' });
  #guesses: readonly PastGuess[] = [];
  #buttons: HTMLButtonElement[] = [];
  #grid: Grid | undefined;
  #placed = '';
  #language = '';
  // Measuring the sheet for each key would lay the page out.
  #size: Size | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.#spoken.setAttribute('aria-live', 'polite');
    this.#pane.after(this.#key, this.#spoken);
    // The newest guess is the one tab stop, and the arrow keys reach the others.
    this.#pane.tabIndex = -1;
    this.#pane.addEventListener('keydown', (event) => this.#moveFocus(event));
    this.#pane.addEventListener('scroll', () => this.#describeRowsInView());
    const sheet = byId('sheet');
    new ResizeObserver(() => {
      this.#size = { width: sheet.clientWidth, height: sheet.clientHeight };
      this.show(store.state);
    }).observe(sheet);
  }

  show(state: State): void {
    const view = viewOf(state.session);
    const guesses = pastGuessesOf(state);
    const isInPlay = view.stage === 1 && view.guesses === 'phrases';
    const draft = isInPlay ? spell(state.draft, view.language).map(({ shown }) => shown) : [];
    render(isInPlay ? draftInWords(view, draft) : null, this.#spoken);
    this.#pane.toggleAttribute('hidden', guesses.length === 0);
    this.#key.toggleAttribute('hidden', guesses.length === 0);
    if (!this.#size) return;
    const isTranslated = state.ui !== this.#language;
    this.#language = state.ui;
    const isNews = guesses !== this.#guesses || isTranslated;
    if (isNews) this.#addRows(guesses, isTranslated);
    if (guesses.length === 0) return;

    const notes = notesFor(state);
    const page = { ...this.#size, isMirrored: directionIn(state.ui) === 'rtl' };
    const grid = (this.#grid = phraseGrid(page, view, notes, draft.length));
    const { key } = facing(page, phraseRegions(page, view.slots.length, notes));
    const placed = `${placing(grid.history)};--row:${grid.rowHeight}px`;
    if (!isNews && placed === this.#placed) return;
    this.#pane.style.cssText = this.#placed = placed;
    this.#key.style.cssText = `${placing(key)};font-size:${key.height * 0.56}px`;
    render(keyToMarks(isPersonGuessing(state)), this.#key);
    // Where its words are long, the key shrinks to fit.
    const needed = [...this.#key.children].reduce(
      (sum, part) => sum + part.scrollWidth + key.height * 0.56,
      0,
    );
    if (needed > key.width) this.#key.style.fontSize = `${(key.height * 0.56 * key.width) / needed}px`;
    this.#pane.scrollTop = guesses.length * grid.rowHeight;
    // The browser's own event comes a frame later, and the canvas would show the old rows until then.
    this.#pane.dispatchEvent(new Event('scroll'));
  }

  #addRows(guesses: readonly PastGuess[], isAfresh: boolean): void {
    if (isAfresh || !continues(guesses, this.#guesses)) {
      this.#list.replaceChildren();
      this.#buttons = [];
    }
    this.#guesses = guesses;
    for (const guess of guesses.slice(this.#buttons.length)) {
      const button = Object.assign(document.createElement('button'), { type: 'button' });
      button.ariaLabel = guessInWords(viewOf(this.#store.state.session), guess);
      button.addEventListener('click', () => this.#copy(guess));
      this.#buttons.at(-1)?.setAttribute('tabindex', '-1');
      this.#buttons.push(button);
      this.#list.appendChild(document.createElement('li')).append(button);
    }
  }

  /** An old row gets its newer marks as it comes into view. */
  #describeRowsInView(): void {
    if (!this.#grid) return;
    const view = viewOf(this.#store.state.session);
    const first = firstRowAt(this.#grid, this.#pane.scrollTop, this.#guesses.length);
    for (let row = first - 1; row <= first + this.#grid.rowsInView; row++) {
      const [button, guess] = [this.#buttons[row], this.#guesses[row]];
      if (!button || !guess) continue;
      const words = guessInWords(view, guess);
      if (button.ariaLabel !== words) button.ariaLabel = words;
    }
  }

  #copy({ letters }: PastGuess): void {
    if (isPersonGuessing(this.#store.state)) this.#store.dispatch({ type: 'type', text: letters.join('') });
    focusField();
  }

  #moveFocus(event: KeyboardEvent): void {
    const row = this.#buttons.findIndex((button) => button === event.target);
    const next = { ArrowUp: row - 1, ArrowDown: row + 1, Home: 0, End: this.#buttons.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#buttons[next]?.focus();
  }
}

function isPersonGuessing({ session }: State): boolean {
  return session.mode.kind !== 'computerGuesses';
}

function placing({ x, y, width, height }: Box): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
