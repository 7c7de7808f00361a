// The on-screen keys.
import type { Key } from '../game/index.ts';
import { button, byId, icon } from './dom.ts';
import { afterEnter } from './session.ts';
import type { Store } from './store.ts';

export function connectKeys(store: Store): void {
  const pad = byId('keys');
  let alphabet = '';
  let buttons: HTMLButtonElement[] = [];

  store.watchPlay(({ view, session }) => {
    const keys = view.stage === 1 ? view.keys : [];
    const letters = keys.map(({ letter }) => letter);
    // The buttons are kept between guesses, so that one that has the focus keeps it.
    if (letters.join() !== alphabet) {
      alphabet = letters.join();
      buttons = letters.map((letter) =>
        button(letter, () => store.play(afterEnter(store.state.session, letter))),
      );
      pad.replaceChildren(...buttons);
      // Two rows on a wide screen. On a phone, rows of nine, or of ten where that saves a row.
      pad.style.setProperty('--wide', String(Math.ceil(keys.length / 2)));
      pad.style.setProperty('--narrow', keys.length > 27 && keys.length <= 30 ? '10' : '9');
    }
    pad.hidden = keys.length === 0;
    pad.dir = view.direction;
    pad.inert = session.computer?.seat === 'guesses';
    keys.forEach((key, index) => buttons[index] && mark(buttons[index], key));
  });
}

function mark(keyButton: HTMLButtonElement, { letter, state }: Key): void {
  if (keyButton.className === state) return;
  const isUsed = state !== 'unused';
  keyButton.className = state;
  keyButton.ariaLabel = isUsed ? `${letter}, ${state}` : null;
  keyButton.replaceChildren(letter, ...(isUsed ? [icon(state === 'hit' ? 'tick' : 'close')] : []));
}
