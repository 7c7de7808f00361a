// Puts a screen on the page. Each panel is a template of it.
import { html, render } from 'lit-html';
import type { Dispatch } from '../play/actions.ts';
import type { Screen } from '../play/screen.ts';
import { byId } from './dom.ts';
import { focusField, showField } from './input/field.ts';
import { banner } from './panels/banner.ts';
import { roundButtons } from './panels/buttons.ts';
import { showWords } from './panels/canvasText.ts';
import { choices } from './panels/choices.ts';
import { applyScheme, header } from './panels/header.ts';
import { letterKeys } from './panels/letterKeys.ts';
import { notices } from './panels/notices.ts';
import { say, text } from '../platform/say.ts';

export function renderPage(screen: Screen, dispatch: Dispatch): void {
  const focused = document.activeElement;
  const { view, field, aside, isComputerGuessing } = screen;
  applyScheme(screen.settings);
  labelPage();
  showField(screen);
  showWords(screen);
  render(header(screen, dispatch), byId('switches'));
  render(
    html`${notices(screen, dispatch)}${banner(screen, dispatch)}${aside && html`<p id="aside">${say(aside)}</p>`}`,
    byId('above'),
  );
  render(
    [
      roundButtons(screen, dispatch),
      letterKeys(view, field?.text ?? '', isComputerGuessing, dispatch),
      choices(screen, dispatch),
    ],
    byId('controls'),
  );
  document.body.classList.remove('waiting');
  if (focused && !focused.isConnected) focusField();
}

/** What index.html has in English. */
function labelPage(): void {
  document.title = text('page.title');
  document.querySelector('[name=description]')?.setAttribute('content', text('page.description'));
  byId('mask').title = text('field.mask');
  const labels = { mask: 'field.mask', switches: 'header.label', history: 'group.pastGuesses' } as const;
  for (const [id, label] of Object.entries(labels)) byId(id).setAttribute('aria-label', text(label));
}
