// All that the canvas shows, in words.
import { notesOf, statusIn, type SceneName } from '../canvas/picture.ts';
import type { View } from '../game/index.ts';
import { count } from '../game/messages.ts';
import { byId } from './dom.ts';
import type { Store } from './store.ts';

export function connectAnnouncements(store: Store): void {
  const main = document.querySelector('main');
  store.watch((state, before) => {
    const { view, settings, thought } = state;
    main?.setAttribute('data-stage', String(view.stage));
    setText('prompt', view.prompt);
    setText('advice', notesOf(view, thought).text);
    // Writing the message afresh makes a screen reader say it again, even when it is the same.
    if (state === before || view !== before.view) byId('message').textContent = view.message;
    setText('reading', readingOf(view, settings.scene));
  });
}

function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function readingOf(view: View, scene: SceneName): string {
  if (view.stage === 0) return '';
  const status = statusIn(scene, view).replace(/[^!]$/, '$&.');
  if (view.stage === 2) {
    return `${status} The secret was ${view.secret}. ${count(view.guessCount, 'guess', 'guesses')}.`;
  }
  const isBlank = view.guesses === 'phrases' && !view.found.includes(true);
  const board = view.slots.map((slot) => (slot === ' ' ? 'space' : (slot ?? 'blank'))).join(', ');
  return [
    isBlank ? `${count(view.slots.length, 'letter')}.` : `${board}.`,
    status,
    view.wrong.length > 0 ? `Wrong: ${view.wrong.join(', ')}.` : '',
    view.clue === null ? '' : `Clue: ${view.clue}`,
  ]
    .filter(Boolean)
    .join(' ');
}
