// The Word lists dialog: whichever place she is in, with its news and the way back.
import { html } from 'lit-html';
import type { Setup } from '../modes/teams/setup.ts';
import { setupPanel } from '../modes/teams/setupDialog.ts';
import { button, iconButton } from '../page/dom.ts';
import type { Contents, Modal } from '../page/modal.ts';
import { say, text } from '../platform/say.ts';
import type { Classroom } from './connect.ts';
import { backupPart, libraryPanel } from './lists/libraryPage.ts';
import { listPanel } from './lists/listPage.ts';
import { pastePanel } from './lists/pastePage.ts';
import { savedList } from './lists/saves.ts';
import { homeworkPanel } from './lists/homeworkPage.ts';
import type { Place } from './places.ts';
import { resultsPanel } from './results/page.ts';

export function placesDialog(classroom: Classroom): Modal | null {
  const { world, places } = classroom;
  const { place, back, news } = places.state;
  if (!place) return null;
  const panel = placePanel(classroom, place);
  const newsLine = html`<p class="told" role="alert">${news.map(say).join(' ') || null}</p>`;
  return {
    ...panel,
    body: html`${back && iconButton('back', text('dialog.list.back'), back)} ${panel.body}`,
    buttons: html`${newsLine} ${panel.buttons}`,
    onClose: () => world.dialogs.closeAll(),
  };
}

function placePanel(classroom: Classroom, place: Place): Contents {
  const { world, places, library, paste, results } = classroom;
  switch (place.kind) {
    case 'lists':
      return libraryPanel(world, library, places.state.counts.get(null) ?? 0);
    case 'list': {
      const list = savedList(world.saves, place.listId);
      // Another tab may have deleted it.
      return list ? listPanel(classroom, list, place.table) : placePanel(classroom, { kind: 'lists' });
    }
    case 'paste': {
      const panel = pastePanel(paste);
      // With no lists to go back to, Restore has to be here.
      const body = [panel.body, places.state.back || paste.state.reading ? null : backupPart(world)];
      return { name: 'editor', ...panel, body, buttons: [panel.buttons, unsavedButtons(classroom)] };
    }
    case 'results':
      return { name: 'results', onSubmit: () => results.addPasted(), ...resultsPanel(results) };
    case 'play': {
      const change = (changed: Partial<Setup>): void =>
        places.set({ place: { ...place, setup: { ...place.setup, problem: null, ...changed } } });
      return { ...setupPanel(world.store, place.setup, change, () => true), title: text('dialog.list.play') };
    }
    case 'homework':
      return homeworkPanel(classroom, place.list, place.assignment);
  }
}

function unsavedButtons({ places, paste }: Classroom): unknown {
  const { problem, unsaved } = paste.state;
  if (!unsaved || problem?.id !== 'dialog.editor.notSaved') return null;
  return [
    button(text('dialog.list.homework'), () => places.setHomework(unsaved)),
    button(text('dialog.list.play'), () => places.playInClass(unsaved)),
  ];
}
