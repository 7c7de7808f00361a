// Sharing a list out fairly: every team starts as many words, and what is left comes first next time.
import type { Options } from '../../game/options.ts';
import type { Entry } from '../../game/types.ts';
import { message, Problem, type Message } from '../../messages/message.ts';
import type { Level } from '../words/pool.ts';
import { isClueShown } from '../words/saves.ts';
import { matchOfList, matchOfTurns, type Match, type Task } from './match.ts';
import { plannedRounds, type MatchPlan, type Teams } from './mode.ts';
import { entryFinder, playableEntries } from './playable.ts';

/** Words that a match can be played over. */
export interface MatchList {
  /** '' if it is not saved on this device. */
  readonly id: string;
  readonly name: string;
  readonly options: Options;
  readonly task: Task;
  readonly isSpoken?: boolean;
  readonly entries: readonly Entry[];
  /** The words that have had their turn, oldest first. */
  readonly played: readonly Entry[];
  /** The extra keys for spelling it. */
  readonly letters?: readonly string[];
}

/** What was asked for, in the dialog or by a rematch. */
export interface MatchConfig {
  readonly source: MatchList | 'builtIn' | 'players';
  readonly names: readonly string[];
  readonly opener?: number;
  readonly options: Options;
  /** Words or turns for each team, or null for the usual share. */
  readonly each: number | null;
  /** For the built-in words. */
  readonly level: Level;
  readonly category: string;
  /** For a list. */
  readonly cluesShown: boolean;
}

const USUAL = { builtInWords: 12, turnsEach: 3 };

/** About as many words as a class gets through in a lesson. A match deals more only if they are asked for. */
export const LESSON_WORDS = 24;

/** How many words each team can be given: any number up to a lesson's worth, or all that share out. */
export function possibleShares(words: number, teams: number): number[] {
  const most = Math.floor(words / teams);
  const few = Array.from({ length: Math.min(most, LESSON_WORDS) }, (_, index) => index + 1);
  return most > LESSON_WORDS ? [...few, most] : few;
}

/** The wished number if it can be had, and otherwise as many as share out in a lesson. */
export function chooseShare(words: number, teams: number, wished: number | null): number {
  if (wished !== null && possibleShares(words, teams).includes(wished)) return wished;
  return Math.floor(Math.min(words, LESSON_WORDS) / teams);
}

export function checkWordCount(words: number, teams: number): Message | null {
  if (words === 0) return message('players.noWords');
  return words < teams ? message('dialog.match.tooFew', { count: words, teams }) : null;
}

/** Those not yet played, then those played longest ago. */
export function playingOrder(entries: readonly Entry[], played: readonly Entry[], language: string): Entry[] {
  const turns = new Map(played.map(entryFinder(entries, language)).map((entry, turn) => [entry, turn]));
  const lastTurn = (entry: Entry): number => turns.get(entry) ?? -1;
  return [...entries].sort((a, b) => lastTurn(a) - lastTurn(b));
}

/** It holds only the words that are dealt. Throws a `Problem` for bad input. */
export function fairMatch(
  names: readonly string[],
  entries: readonly Entry[],
  wished: number | null,
  cluesShown: boolean,
): Match {
  const match = matchOfList(names, entries, cluesShown);
  const shortage = checkWordCount(entries.length, names.length);
  if (shortage) throw new Problem(shortage);
  const rounds = names.length * chooseShare(entries.length, names.length, wished);
  return {
    ...match,
    entries: entries.slice(0, rounds),
    rounds,
    hintsCost: true,
    ...(names.length > 1 && { byTurns: true }),
  };
}

/** `listWords` is how many of a list's words can be played. */
export function wordsEach({ source, names, each }: MatchConfig, listWords: number = 0): number {
  if (source === 'players') return each ?? USUAL.turnsEach;
  if (source === 'builtIn') return each ?? Math.round(USUAL.builtInWords / names.length);
  return chooseShare(listWords, names.length, each);
}

/** `dealt` are the built-in words, if it is over those. Throws a `Problem` where no match can be made. */
export function planMatch(config: MatchConfig, dealt: readonly Entry[]): MatchPlan {
  const { source, names, level, category, options } = config;
  if (typeof source !== 'string') return planListMatch(config, source);
  const each = wordsEach(config);
  if (source === 'players') {
    return {
      match: { ...matchOfTurns(names, each), hintsCost: true, byTurns: true },
      name: null,
      deal: { each },
    };
  }
  const match = fairMatch(names, dealt, each, level === 'easy' || isClueShown(options.language));
  return { match, name: null, deal: { each, builtIn: { level, category } } };
}

function planListMatch(config: MatchConfig, list: MatchList): MatchPlan {
  const { id, name, options, task, isSpoken, played, letters } = list;
  const entries = playingOrder(playableEntries(list.entries, options), played, options.language);
  const each = wordsEach(config, entries.length);
  return {
    match: fairMatch(config.names, entries, each, config.cluesShown),
    name: name || null,
    deal: { each },
    ...(id && { listId: id }),
    ...(task !== 'guess' && { letters }),
    isSpoken,
    task,
  };
}

/** The same match again, with other words, and the next team first. `saved` is its list, if this device has it. */
export function configureRematch(data: Teams, options: Options, saved: MatchList | null): MatchConfig {
  const { match, deal } = data;
  const { players, cluesShown, opener = 0 } = match;
  return {
    names: players,
    opener: (opener + 1) % players.length,
    source: deal?.builtIn ? 'builtIn' : match.entries ? (saved ?? remainingWords(data, options)) : 'players',
    level: deal?.builtIn?.level ?? 'easy',
    category: deal?.builtIn?.category ?? '',
    options: saved?.options ?? options,
    each: deal?.each ?? Math.ceil(plannedRounds(data) / players.length),
    cluesShown,
  };
}

/** A list that is not saved goes on from where the match stopped. */
function remainingWords(data: Teams, options: Options): MatchList {
  const { match, name, isSpoken, letters, task = 'guess' } = data;
  const { results } = match;
  const all = match.entries ?? [];
  const rest = [...all.slice(results.length), ...all.slice(0, results.length)];
  return { id: '', name: name ?? '', options, task, entries: rest, played: [], letters, isSpoken };
}
