// Playing hard words again, or keeping them as a list, wherever they were found.
import { matchAlone } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import { playableOf } from '../lists/playable.ts';
import type { WordList } from '../lists/wordList.ts';
import { message, type Message, type Say } from '../messages/message.ts';
import type { MatchPlan } from '../play/actions.ts';
import { nextReview } from '../review/cards.ts';
import type { HardWord } from '../review/schedule.ts';
import { saveOnce } from '../saves/lists.ts';
import { savedPractice } from '../saves/practice.ts';
import type { World } from './world.ts';

export interface HardWords {
  /** The list that they came from. */
  readonly name: string | null;
  readonly options: Options;
  readonly entries: readonly HardWord[];
  /** Whether all are spoken, as their clue. Otherwise each word says so for itself. */
  readonly isSpoken?: boolean | undefined;
}

export function playHardWords({ game, say }: World, hard: HardWords, plan: Partial<MatchPlan> = {}): void {
  const { name, rules, entries } = listOf(hard, say);
  const spokenWords = spokenOf(hard).map(({ word }) => word);
  game.dispatch({
    type: 'startMatch',
    mode: { match: matchAlone(entries, true), name, ...(spokenWords.length > 0 && { spokenWords }), ...plan },
    options: { ...hard.options, rules },
  });
}

export function playReview(world: World): void {
  const review = nextReview(savedPractice(world.saves).cards, world.today());
  if (!review) return;
  const { language, entries, task } = review;
  const options = { ...world.game.state.session.game.options, rules: 'classic' as const, language };
  playHardWords(world, { name: null, options, entries }, { name: world.say(message('review.name')), task });
}

/** Gives what came of it. A list is spoken or not as a whole, so a mixture makes two. */
export function saveHardWords({ saves, say }: World, hard: HardWords): Message {
  const spoken = spokenOf(hard);
  const written = hard.entries.filter((entry) => !spoken.includes(entry));
  const writtenList = listOf({ ...hard, entries: written }, say);
  const spokenList = { ...listOf({ ...hard, entries: spoken }, say), isSpoken: true as const };
  if (spoken.length === 0) return saveOnce(saves, writtenList, say);
  if (written.length === 0) return saveOnce(saves, spokenList, say);
  const first = saveOnce(saves, writtenList, say);
  if (first.id === 'dialog.lists.notSaved') return first;
  const name = say(message('dialog.hard.nameSpoken', { name: spokenList.name }));
  const second = saveOnce(saves, { ...spokenList, name }, say);
  return message('dialog.hard.savedTwo', { written: first, spoken: second });
}

function spokenOf({ entries, isSpoken }: HardWords): HardWord[] {
  return entries.filter((entry) => isSpoken || entry.isSpoken);
}

/** Words may have been hard under other rules, so these change if that lets more of them play. */
function listOf({ name, options, entries }: HardWords, say: Say): WordList & Pick<Options, 'rules'> {
  const { language } = options;
  const plain = entries.map(({ word, clue, literal }) => ({
    word,
    ...(clue && { clue }),
    ...(literal && { literal }),
  }));
  const best = [options.rules, 'classic' as const, 'phrase' as const]
    .map((rules) => ({ rules, entries: playableOf(plain, { rules, language }) }))
    .reduce((one, other) => (other.entries.length > one.entries.length ? other : one));
  const usual = say(message('dialog.hard.name'));
  const named = name && !name.startsWith(usual) ? say(message('dialog.hard.nameAfter', { name })) : name;
  return { id: '', name: named || usual, language, ...best };
}
