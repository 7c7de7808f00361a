// The phrase game's earlier guesses: a clear pane over the canvas, which scrolls and can be read aloud.
import { html, render } from 'lit-html';
import { phraseGrid } from '../../canvas/layout/grid.ts';
import { spell } from '../../game/letters.ts';
import { viewOf, type State } from '../../play/state.ts';
import { byId } from '../dom.ts';
import { pastGuessesOf } from '../input/recall.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';
import { notesFor } from './words.ts';

export function connectPastGuesses(store: Store): void {
  store.watch((state, before) => show(state, state === before || state.session !== before.session));
  new ResizeObserver(() => show(store.state, true)).observe(byId('sheet'));
}

/** Lays the pane exactly over the rows that the canvas draws. */
function show(state: State, showNewest: boolean): void {
  const pane = byId('history');
  const guesses = pastGuessesOf(state);
  pane.hidden = guesses.length === 0;
  if (pane.hidden) return void render(null, pane);

  const view = viewOf(state.session);
  const { clientWidth: width, clientHeight: height } = byId('sheet');
  const { history, heights } = phraseGrid(
    { width, height },
    view,
    notesFor(state),
    spell(state.draft, view.language).length,
  );
  const wasAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
  pane.style.cssText = `left:${history.x}px;top:${history.y}px;width:${history.width}px;height:${history.height}px`;
  const items = guesses.map(({ letters, correct }, index) => {
    const args = { guess: letters.join(''), correct: correct ?? 0, length: view.slots.length };
    return html`<li .style=${`height:${heights[index]}px`}>
      <span class="spoken"
        >${text(correct === null ? 'reading.guessOfWrongLength' : 'reading.guess', args)}</span
      >
    </li>`;
  });
  render(
    html`<ol>
      ${items}
    </ol>`,
    pane,
  );
  if (showNewest || wasAtEnd) pane.scrollTop = pane.scrollHeight;
}
