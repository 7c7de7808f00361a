import { speechPart } from './parts.ts';
import type { Store } from './store.ts';

/** Tells the game which languages the device can speak. Without speech there is simply no button for it. */
export function connectVoices(store: Store): void {
  speechPart().then(
    ({ watchVoices }) => watchVoices((languages) => store.dispatch({ type: 'voices', languages })),
    () => undefined,
  );
}
