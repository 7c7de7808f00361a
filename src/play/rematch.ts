// The same match again, with other words.
import type { Options } from '../game/options.ts';
import { entryOf } from '../game/match.ts';
import type { WordList } from '../lists/wordList.ts';
import type { Practice } from '../review/practice.ts';
import { plannedRounds, type InMatch } from './modes/matchMode.ts';
import type { Order } from './order.ts';

/** `saved` is the match's list, if this device has it. */
export function rematchOf(
  mode: InMatch,
  options: Options,
  saved: WordList | null,
  practice: Practice,
): Order {
  const { match, deal, task = 'guess' } = mode;
  const { players, cluesShown } = match;
  const each = deal?.each ?? Math.ceil(plannedRounds(mode) / players.length);
  return {
    // The next team starts.
    names: [...players.slice(1), ...players.slice(0, 1)],
    source: deal?.builtIn ? 'builtIn' : match.entries ? (saved ?? restOf(mode, options)) : 'players',
    level: deal?.builtIn?.level ?? 'easy',
    category: deal?.builtIn?.category ?? '',
    // Shuffling an unsaved list would mix its played words in with the rest.
    isShuffled: saved !== null && deal?.isShuffled === true,
    scene: deal?.scene,
    options,
    task,
    each,
    cluesShown,
    practice,
  };
}

/** A list that is not saved goes on from where the match stopped. */
function restOf({ match, deal, name, isSpoken }: InMatch, { language }: Options): WordList {
  const { entries, results } = match;
  const all = deal?.unsaved ?? (entries?.length ? entries : results.map(entryOf));
  const rest = [...all.slice(results.length), ...all.slice(0, results.length)];
  return { id: '', name: name ?? '', language, entries: rest, ...(isSpoken && { isSpoken }) };
}
