// How each word went in a list's matches. A match's note is written whole from its state, so Undo needs no memory.
import * as v from 'valibot';
import type { Entry } from '../../game/types.ts';
import { countMisses, view } from '../../game/view.ts';
import { isHard } from '../../modes/teams/match.ts';
import type { Teams } from '../../modes/teams/mode.ts';
import { entryFinder } from '../../modes/teams/playable.ts';
import { firstVersion, type SaveFormat } from '../../platform/format.ts';
import type { Place, Saves } from '../../platform/saves.ts';
import type { WordList } from '../lists/wordList.ts';
import { groupBy } from './matching.ts';
import type { Tally } from './tally.ts';

export const MATCHES_PREFIX = 'hushword:matches:';
/** Enough to go through a thousand words. Past it, the oldest is dropped. */
const MAX_MATCHES = 50;

const MATCH = v.object({
  /** A later one sorts after an earlier one. It is '' for what was played before matches had ids. */
  id: v.string(),
  words: v.array(v.object({ word: v.string(), clue: v.optional(v.string()), isHard: v.boolean() })),
});

type MatchNote = v.InferOutput<typeof MATCH>;

export interface ListMatches {
  readonly listId: string;
  /** Oldest first. */
  readonly matches: readonly MatchNote[];
}

export const MATCHES: SaveFormat<ListMatches> = firstVersion(
  v.object({ listId: v.string(), matches: v.array(MATCH) }),
);

const matchesAt = (listId: string): Place<ListMatches> => ({
  area: 'device',
  key: MATCHES_PREFIX + listId,
  format: MATCHES,
});

const loadMatches = (saves: Saves, listId: string): readonly MatchNote[] =>
  saves.load(matchesAt(listId))?.matches ?? [];

export const allMatches = (saves: Saves): ListMatches[] =>
  saves.idsUnder(MATCHES_PREFIX).flatMap((id) => saves.load(matchesAt(id)) ?? []);

/** Of two notes with one id, the first stands. False if the device would not take them. */
function saveMatches(saves: Saves, listId: string, notes: readonly MatchNote[]): boolean {
  const once = groupBy(notes, ({ id }) => id).map(([first]) => first);
  const matches = once.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(-MAX_MATCHES);
  return saves.save(matchesAt(listId), { listId, matches });
}

/** Adds the matches that this device lacks. */
export function addMatches(saves: Saves, { listId, matches }: ListMatches): boolean {
  return saveMatches(saves, listId, [...loadMatches(saves, listId), ...matches]);
}

export function noteMatch(saves: Saves, data: Teams, language: string): void {
  const { listId, matchId: id = '', match } = data;
  if (!listId) return;
  const notes = loadMatches(saves, listId);
  const findDealt = entryFinder(match.entries ?? [], language);
  // The note with no id also holds the words of earlier matches.
  const earlier = notes.find((note) => note.id === id)?.words.filter((word) => !findDealt(word)) ?? [];
  saveMatches(saves, listId, [{ id, words: [...earlier, ...judgeWords(data)] }, ...notes]);
}

/** A word that End match cut short counts only if its misses had taken half the lives. */
function judgeWords({ match, before }: Teams): MatchNote['words'] {
  const cut = before && !before.spelling?.guessed && view(before.game).stage === 1 ? before : null;
  return (match.entries ?? []).flatMap(({ word, clue }, round) => {
    const result = match.results[round];
    if (round !== cut?.played) return result ? { word, clue, isHard: isHard(result) } : [];
    const left = view(cut.game);
    return countMisses(left) >= (left.remaining ?? Infinity) ? { word, clue, isHard: true } : [];
  });
}

/** The words that have had their turn, oldest first. One may come more than once. */
export function playedWords(saves: Saves, listId: string): MatchNote['words'] {
  return loadMatches(saves, listId).flatMap(({ words }) => words);
}

/** The list's own words that were hard for a pupil, or in the last match that had them. The hardest is first. */
export function findHardEntries(saves: Saves, list: WordList, tallies: readonly Tally[]): Entry[] {
  const find = entryFinder(list.entries, list.language);
  const weights = new Map(playedWords(saves, list.id).map((note) => [find(note), Number(note.isHard)]));
  for (const { entry, lost, hard } of tallies.flatMap(({ columns }) => columns)) {
    weights.set(find(entry), (weights.get(find(entry)) ?? 0) + lost + hard);
  }
  const weigh = (entry: Entry): number => weights.get(entry) ?? 0;
  return list.entries.filter((entry) => weigh(entry) > 0).sort((a, b) => weigh(b) - weigh(a));
}
