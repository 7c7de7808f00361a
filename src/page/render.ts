// Shows the state: each panel is a template of it.
import { html, render } from 'lit-html';
import { viewOf, type State } from '../play/state.ts';
import { showDialogs } from './dialogs/fromState.ts';
import { byId } from './dom.ts';
import { focusField } from './input/field.ts';
import { banner } from './panels/banner.ts';
import { choices, roundButtons } from './panels/buttons.ts';
import { applyScheme, header, systemIsDark } from './panels/header.ts';
import { letterKeys } from './panels/letterKeys.ts';
import { notices } from './panels/notices.ts';
import { options } from './panels/options.ts';
import { showWords } from './panels/words.ts';
import type { Store } from './store.ts';

export function connectRendering(store: Store): void {
  store.watch((state, before) => {
    if (state === before || !isOnlyTyping(state, before)) renderPanels(store);
  });
  systemIsDark.addEventListener('change', () => renderPanels(store));
  document.body.classList.remove('waiting');
}

function renderPanels(store: Store): void {
  const focused = document.activeElement;
  byId('game').dataset.stage = String(viewOf(store.state.session).stage);
  applyScheme(store.state.settings);
  render(header(store), byId('switches'));
  render(html`${notices(store)}${banner(store)}`, byId('above'));
  showWords(store.state);
  render(
    html`${roundButtons(store)}${letterKeys(store)}${choices(store)}${options(store)}`,
    byId('controls'),
  );
  showDialogs(store);
  if (focused && !focused.isConnected) focusField();
}

/** A keystroke changes no panel. */
function isOnlyTyping(state: State, before: State): boolean {
  return (Object.keys(state) as (keyof State)[]).every(
    (key) => key === 'draft' || state[key] === before[key],
  );
}
