// All that the first screen can do without. Each part is fetched when it is first used.
import { inBackground } from './notices.ts';

function later<Part>(fetchPart: () => Promise<Part>): (use: (part: Part) => unknown) => void {
  return (use) => inBackground(fetchPart().then(use));
}

export const withHelp = later(() => import('./dialogs/help.ts'));
export const withSettings = later(() => import('./dialogs/settings.ts'));
export const withClueDialog = later(() => import('./dialogs/clue.ts'));
export const withMatchSetup = later(() => import('./dialogs/matchSetup.ts'));
export const withMatchEnd = later(() => import('./dialogs/matchEnd.ts'));
export const withLists = later(() => import('./lists/library.ts'));
export const withSharing = later(() => import('./sharing.ts'));
export const withPicks = later(() => import('./computer/picks.ts'));
export const withGuesses = later(() => import('./computer/guesses.ts'));
