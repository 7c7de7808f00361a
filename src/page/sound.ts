// Plays the game's sounds, and says its words aloud.
import { loadPart } from '../platform/loadPart.ts';
import { chooseSounds } from '../play/sounds.ts';
import type { State } from '../play/state.ts';
import type { Store } from '../play/store.ts';
import { nextPress, speak, watchVoices } from './speech.ts';

type Utterance = NonNullable<State['utterance']>;

const loadTunes = loadPart(() => import('./tunes.ts'));

export function connectSound(store: Store): void {
  let shown = store.screen;
  store.watch(async (state, before) => {
    const sounds = chooseSounds(before, shown, state, store.screen);
    shown = store.screen;
    const { utterance } = state;
    if (utterance && utterance !== before.utterance) {
      return sayAloud(store, utterance, before.isAwaitingPress);
    }
    // The screen has said it all, so a sound that can't be fetched or played is no loss.
    if (sounds.length > 0) {
      await loadTunes()
        .then(({ playSounds }) => playSounds(sounds))
        .catch(() => null);
    }
  });
  watchVoices((languages) => store.dispatch({ type: 'voices', languages }));
}

/** `wasPressed`: the player has given the press that was asked for, so silence now means that speech is broken. */
async function sayAloud(store: Store, utterance: Utterance, wasPressed: boolean): Promise<void> {
  const spoken = await speak(utterance.text, utterance.language, utterance.isSlow);
  const hasMovedOn =
    store.state.utterance !== utterance || store.state.session.game.secret !== utterance.text;
  if (spoken === 'done' || hasMovedOn) return;
  if (spoken === 'failed' || (spoken === 'silent' && wasPressed)) {
    return store.dispatch({ type: 'speechFailed' });
  }
  store.dispatch({ type: 'speechRefused' });
  await nextPress();
  store.dispatch({ type: 'pressed' });
}
