// The phrase game's earlier guesses: a pane that scrolls and can be read aloud, and recall with Up and Down.
import { phraseGrid } from '../canvas/layout/grid.ts';
import { notesOf } from '../canvas/picture.ts';
import type { PastGuess } from '../game/index.ts';
import { spell } from '../game/letters.ts';
import { messages } from '../game/messages.ts';
import { byId, element } from './dom.ts';
import type { State, Store } from './store.ts';

const guessesOf = ({ view }: State): readonly PastGuess[] =>
  view.stage === 1 && view.guesses === 'phrases' ? view.history : [];

export function connectHistory(store: Store): void {
  const pane = byId('history');
  store.watch((state, before) => {
    const isNewView = state === before || state.view !== before.view;
    if (isNewView) pane.replaceChildren(listOf(state));
    place(pane, state, isNewView);
  });
  new ResizeObserver(() => place(pane, store.state, true)).observe(byId('sheet'));
  connectRecall(store);
}

function listOf(state: State): HTMLElement {
  const items = guessesOf(state).map(({ letters, correct }) => {
    const answer =
      correct === null ? messages.wrongLength : `${correct} of ${state.view.slots.length} correct`;
    return element('li', {}, element('span', { className: 'spoken' }, `${letters.join('')}: ${answer}`));
  });
  return element('ol', {}, ...items);
}

/** Lays the pane exactly over the rows that the canvas draws. */
function place(pane: HTMLElement, state: State, showNewest: boolean): void {
  const { view, thought, draft } = state;
  pane.hidden = guessesOf(state).length === 0;
  if (pane.hidden) return;
  const { clientWidth: width, clientHeight: height } = byId('sheet');
  const { history, heights } = phraseGrid(
    { width, height },
    view,
    notesOf(view, thought),
    spell(draft, view.language).length,
  );
  const wasAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
  Object.assign(pane.style, {
    left: `${history.x}px`,
    top: `${history.y}px`,
    width: `${history.width}px`,
    height: `${history.height}px`,
  });
  pane.querySelectorAll('li').forEach((item, index) => (item.style.height = `${heights[index]}px`));
  if (showNewest || wasAtEnd) pane.scrollTop = pane.scrollHeight;
}

function connectRecall(store: Store): void {
  let stepsBack = 0;
  let unfinished = '';
  store.watchPlay(({ view }, before) => {
    if (view.guessCount !== before.view.guessCount) stepsBack = 0;
  });

  byId('entry').addEventListener('keydown', (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const guesses = guessesOf(store.state);
    if (!step || event.isComposing || guesses.length === 0 || byId<HTMLInputElement>('field').readOnly) {
      return;
    }
    event.preventDefault();
    if (stepsBack === 0) unfinished = store.state.draft;
    stepsBack = Math.min(guesses.length, Math.max(0, stepsBack + step));
    store.type(guesses[guesses.length - stepsBack]?.letters.join('') ?? unfinished);
  });
}
