// The ways to play. A new one is a file beside this, and a line in each list here.
import * as v from 'valibot';
import { COMPUTER_GUESSES, computerGuesses } from './computerGuesses.ts';
import { COMPUTER_SETS, computerSets } from './computerSets.ts';
import { DAILY, daily } from './daily.ts';
import { IN_RALLY, inRally } from './rally.ts';
import { IN_MATCH, inMatch } from './inMatch.ts';
import { TWO_PLAYERS, twoPlayers } from './twoPlayers.ts';
import type { Way } from './way.ts';

export const MODE = v.variant('kind', [
  TWO_PLAYERS,
  IN_MATCH,
  COMPUTER_SETS,
  COMPUTER_GUESSES,
  DAILY,
  IN_RALLY,
]);

const WAYS = { twoPlayers, inMatch, computerSets, computerGuesses, daily, inRally };

export type Mode = Parameters<(typeof WAYS)[keyof typeof WAYS]['next']>[1];

export function wayOf(mode: Mode): Way<Mode> {
  return WAYS[mode.kind];
}
