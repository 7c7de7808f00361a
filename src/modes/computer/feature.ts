// The player sets the secret, and the computer guesses it.
import { loadPart } from '../../platform/loadPart.ts';
import { control } from '../../play/mode.ts';
import { isFirstScreen } from '../../play/session.ts';
import type { Feature } from '../../play/store.ts';
import { canGuess } from './playable.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    computerGuesses: Plain;
  }
}

export const computer: Feature = {
  load: loadPart(() => import('./page.ts')),
  modes: ['computer'],
  actions: ['computerGuesses'],
  controls: ({ state }) =>
    isFirstScreen(state.session) && canGuess(state)
      ? [control('secret', { type: 'computerGuesses' }, 'button.computerGuesses')]
      : [],
};
