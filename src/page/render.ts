// Shows the state: each panel is a template of it.
import { html, render } from 'lit-html';
import { NOT_LOADED } from '../messages/message.ts';
import { endedMatchOf } from '../play/modes/inMatch.ts';
import { viewOf, type State } from '../play/state.ts';
import { byId } from './dom.ts';
import { focusField } from './input/field.ts';
import { aside } from './panels/aside.ts';
import { banner } from './panels/banner.ts';
import { roundButtons } from './panels/buttons.ts';
import { choices } from './panels/choices.ts';
import { applyScheme, header, systemIsDark } from './panels/header.ts';
import { letterKeys } from './panels/letterKeys.ts';
import { notices } from './panels/notices.ts';
import { options } from './panels/options.ts';
import { showWords } from './panels/canvasText.ts';
import { opener } from './parts.ts';
import { text } from './say.ts';
import type { Store } from './store.ts';

export function connectRendering(store: Store): void {
  store.watch((state, before) => {
    if (state !== before && isOnlyTyping(state, before)) return;
    byId('game').dataset.stage = String(endedMatchOf(state.session) ? 2 : viewOf(state.session).stage);
    applyScheme(state.settings);
    if (state === before || state.ui !== before.ui) labelPage();
    showWords(state, state.ui !== before.ui);
  });
  // The field and the board are enough to play by, so the panels don't hold up them or the request for p5.
  setTimeout(() => {
    store.watch(() => renderPanels(store));
    document.body.classList.remove('waiting');
  });
  systemIsDark.addEventListener('change', () => {
    applyScheme(store.state.settings);
    renderPanels(store);
  });
}

/** What index.html has in English. */
function labelPage(): void {
  document.title = text('page.title');
  document.querySelector('[name=description]')?.setAttribute('content', text('page.description'));
  byId('submit').textContent = text('button.submit');
  byId('mask').title = text('field.mask');
  const labels = { mask: 'field.mask', switches: 'header.label', history: 'group.pastGuesses' } as const;
  for (const [id, label] of Object.entries(labels)) byId(id).setAttribute('aria-label', text(label));
}

function renderPanels(store: Store): void {
  const focused = document.activeElement;
  render(header(store), byId('switches'));
  render(html`${notices(store)}${banner(store)}${aside(store.state)}`, byId('above'));
  render(
    html`${roundButtons(store)}${letterKeys(viewOf(store.state.session), store.state.draft, store.state.session.mode.kind === 'computerGuesses', store.dispatch)}${choices(store)}${options(store)}`,
    byId('controls'),
  );
  if (store.state.question) opener(store, 'followState')();
  // A failure's own notice renders the page again, so the next try waits until that notice has gone.
  const hasFailed = store.state.notices.some(({ message }) => message === NOT_LOADED);
  if (endedMatchOf(store.state.session) && !hasFailed && !byId('finale').hasChildNodes()) {
    opener(store, 'showFinale')();
  }
  if (focused && !focused.isConnected) focusField();
}

/** A keystroke changes none of the words. */
function isOnlyTyping(state: State, before: State): boolean {
  return (Object.keys(state) as (keyof State)[]).every(
    (key) => key === 'draft' || state[key] === before[key],
  );
}
