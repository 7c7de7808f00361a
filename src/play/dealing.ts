// Sharing a list out fairly: every team starts as many words, and what is left comes first next time.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import { matchOfList, type Match } from '../game/match.ts';
import { shuffled, type Random } from '../game/random.ts';
import { RULE_SETS, type Rules } from '../game/rules/index.ts';
import { message, Problem, type Message } from '../messages/message.ts';

/** About as many words as a class gets through in a lesson. */
const LESSON_WORDS = 40;

/** How many words each team can be given: any number up to a lesson's worth, or all that share out. */
export function sharesOf(words: number, teams: number): number[] {
  const most = Math.floor(words / teams);
  const few = Array.from({ length: Math.min(most, LESSON_WORDS) }, (_, index) => index + 1);
  return most > LESSON_WORDS ? [...few, most] : few;
}

/** The wished number if it can be had, and otherwise as many as share out in a lesson. */
export function shareOf(words: number, teams: number, wished: number | null): number {
  if (wished !== null && sharesOf(words, teams).includes(wished)) return wished;
  return Math.floor(Math.min(words, LESSON_WORDS) / teams);
}

export function shortageOf(words: number, teams: number): Message | null {
  if (words === 0) return message('players.noWords');
  return words < teams ? message('dialog.match.tooFew', { count: words, teams }) : null;
}

/** How points are won in a match by turns. */
export function scoringOf(rules: Rules, hasSetter: boolean): Message {
  if (RULE_SETS[rules].guesses !== 'letters') return message('match.rule.solving');
  return message(hasSetter ? 'match.rule.setter' : 'match.rule.letters');
}

/** Those not yet played, then those played longest ago. Shuffling keeps the two parts apart. */
export function playingOrder(
  entries: readonly Entry[],
  played: readonly string[],
  random: Random | null,
  language: string,
): Entry[] {
  const turns = new Map(played.map((word, turn) => [word, turn]));
  const turnOf = (entry: Entry): number => turns.get(wordKey(entry.word, language)) ?? -1;
  const fresh = entries.filter((entry) => turnOf(entry) < 0);
  const used = entries.filter((entry) => turnOf(entry) >= 0).sort((a, b) => turnOf(a) - turnOf(b));
  return [fresh, used].flatMap((part) => (random ? shuffled(part, random) : part));
}

/** It keeps the whole list, so that all of it can still be shared. Throws a `Problem` for bad input. */
export function fairMatch(
  names: readonly string[],
  entries: readonly Entry[],
  wished: number | null,
  cluesShown: boolean,
): Match {
  const match = matchOfList(names, entries, cluesShown);
  const shortage = shortageOf(entries.length, names.length);
  if (shortage) throw new Problem(shortage);
  const rounds = names.length * shareOf(entries.length, names.length, wished);
  return { ...match, rounds, hintsCost: true, ...(names.length > 1 && { byTurns: true }) };
}
