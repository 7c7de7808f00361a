// The dialogs that show a part of the game's own screen.
import { html } from 'lit-html';
import { say, text } from '../../platform/say.ts';
import type { Dialog, Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { button } from '../dom.ts';
import { clueDialog } from './clue.ts';
import { helpDialog } from './help.ts';
import { selectAll } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { settingsDialog } from './settings.ts';

export function gameDialog(screen: Screen, dispatch: Dispatch): Modal | null {
  const onClose = (): void => dispatch({ type: 'show', dialog: null });
  return screen.dialog && { ...modalFor(screen.dialog, screen, dispatch), onClose };
}

/** Asks before something is lost. A hasty Enter gives the safe answer. */
export function questionDialog({ question }: Screen, dispatch: Dispatch): Modal | null {
  if (!question) return null;
  return {
    name: 'question',
    title: say(question.title),
    body: html`<p>${say(question.text)}</p>`,
    buttons: [
      button(say(question.yes), () => dispatch({ type: 'answer', isYes: true })),
      primary(text('ask.keepPlaying'), true),
    ],
    onClose: () => dispatch({ type: 'answer', isYes: false }),
  };
}

function modalFor(dialog: Dialog, screen: Screen, dispatch: Dispatch): Omit<Modal, 'onClose'> {
  switch (dialog.name) {
    case 'clue':
      return clueDialog(dialog, screen, dispatch);
    case 'help':
      return helpDialog(dialog.problem, screen.isKeptOffline, dispatch);
    case 'settings':
      return settingsDialog(dialog, screen, dispatch);
    case 'result':
      return textDialog(dialog, text('dialog.result.title'), text('dialog.result.label'));
    case 'licences':
      return textDialog(dialog, text('dialog.help.licences'), text('dialog.help.licences'));
  }
}

function textDialog(
  shown: { name: string; text: string },
  title: string,
  label: string,
): Omit<Modal, 'onClose'> {
  const rows = Math.min(14, shown.text.split('\n').length + 1);
  return {
    name: shown.name,
    title,
    body: html`<textarea
      readonly
      dir="auto"
      rows=${rows}
      aria-label=${label}
      .value=${shown.text}
      @focus=${selectAll}
    ></textarea>`,
    buttons: primary(text('dialog.done'), shown.name === 'licences'),
  };
}
