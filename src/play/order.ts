// From what was asked for, in the dialog or by a rematch, to a match that can start.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import { matchOfTurns, type Task } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import type { Random } from '../game/random.ts';
import { playableOf } from '../lists/playable.ts';
import type { WordList } from '../lists/wordList.ts';
import { playedIn, type Practice } from '../review/practice.ts';
import type { Level } from '../words/levels.ts';
import type { MatchPlan } from './actions.ts';
import { fairMatch, playingOrder, shareOf } from './dealing.ts';
import { isClueShown } from './modes/computerSets.ts';
import { matchOf } from './modes/matchMode.ts';
import type { Session } from './session.ts';

/** Where the secrets come from. */
export type Source = WordList | 'builtIn' | 'players';

export interface Order {
  readonly source: Source;
  readonly names: readonly string[];
  readonly options: Options;
  /** Words or turns for each team, or null for the usual share. */
  readonly each: number | null;
  /** For the built-in words. */
  readonly level: Level;
  readonly category: string;
  /** The rest is for a list. */
  readonly task: Task;
  readonly scene: string | undefined;
  readonly isShuffled: boolean;
  readonly cluesShown: boolean;
  readonly practice: Practice;
}

const USUAL = { builtInWords: 12, turnsEach: 3 };

export function listOf(source: Source): WordList | null {
  return typeof source === 'string' ? null : source;
}

/** The built-in words are nobody's hard words. */
export function isBuiltIn(session: Session): boolean {
  return matchOf(session)?.deal?.builtIn !== undefined;
}

/** A list's words that can be played, and how many of them have not had their turn. */
export function wordsOf({ source, options, practice }: Order): { entries: Entry[]; unplayed: number } {
  const list = listOf(source);
  const entries = playableOf(list?.entries ?? [], options);
  const played = new Set(list && playedIn(practice, list.id, options.language));
  const unplayed = entries.filter(({ word }) => !played.has(wordKey(word, options.language))).length;
  return { entries, unplayed };
}

/** `listWords` is how many of a list's words can be played. */
export function eachOf({ source, names, each }: Order, listWords: number = 0): number {
  if (source === 'players') return each ?? USUAL.turnsEach;
  if (source === 'builtIn') return each ?? Math.round(USUAL.builtInWords / names.length);
  return shareOf(listWords, names.length, each);
}

/** `dealt` are the built-in words, if the order is for them. Throws a `Problem` for one that makes no match. */
export function planOf(order: Order, dealt: readonly Entry[], random: Random): MatchPlan {
  const { source, names, level, category, options } = order;
  if (typeof source !== 'string') return planOfList(order, source, random);
  const each = eachOf(order);
  if (source === 'players') {
    return {
      match: { ...matchOfTurns(names, each), hintsCost: true, byTurns: true },
      name: null,
      deal: { each },
    };
  }
  const match = fairMatch(names, dealt, each, isClueShown(options.language));
  return { match, name: null, deal: { each, builtIn: { level, category } } };
}

function planOfList(order: Order, { id, name, language, isSpoken }: WordList, random: Random): MatchPlan {
  const { names, task, scene, isShuffled } = order;
  const played = playedIn(order.practice, id, language);
  const entries = playingOrder(wordsOf(order).entries, played, isShuffled ? random : null, language);
  const each = eachOf(order, entries.length);
  return {
    match: fairMatch(names, entries, each, order.cluesShown),
    name: name || null,
    deal: { each, isShuffled, ...(scene && { scene }), ...(!id && { unsaved: entries }) },
    ...(id && { listId: id }),
    ...(isSpoken && { isSpoken }),
    ...(task !== 'guess' && { task }),
  };
}
