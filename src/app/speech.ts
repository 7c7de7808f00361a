// Says a word, and tells the game if it went unheard.
import { nextPress, speak } from '../platform/speech.ts';
import type { Dispatch } from '../play/actions.ts';

export async function sayWord(text: string, language: string, dispatch: Dispatch): Promise<void> {
  const spoken = await speak(text, language);
  if (spoken === 'failed') dispatch({ type: 'speechFailed' });
  if (spoken !== 'needsPress') return;
  dispatch({ type: 'speechRefused' });
  await nextPress();
  dispatch({ type: 'pressed' });
}
