// Says a word, and tells the game if it went unheard.
import { nextPress, speak } from '../platform/speech.ts';
import type { Dispatch, Effect } from '../play/actions.ts';

export async function sayWord(
  { text, language, rate }: Effect & { kind: 'speak' },
  dispatch: Dispatch,
): Promise<void> {
  const spoken = await speak(text, language, rate);
  if (spoken === 'failed') dispatch({ type: 'speechFailed' });
  if (spoken !== 'needsPress') return;
  dispatch({ type: 'speechRefused' });
  await nextPress();
  dispatch({ type: 'pressed' });
}
