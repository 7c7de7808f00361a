// When a missed word comes back. These are plain boxes, not a model of memory such as FSRS: a round tells only right
// or wrong, once a day at most, which gives a model little to fit, and a teacher can explain boxes to a child.
import type { Rules } from '../../game/rules/index.ts';
import type { Entry } from '../../game/types.ts';
import { isHard, toEntry, type Result } from '../../modes/teams/match.ts';
import { entryFinder, playableEntries } from '../../modes/teams/playable.ts';
import type { WordList } from '../lists/wordList.ts';
import { groupBy } from '../results/matching.ts';
import { cardKey, isDue, mergeCards, WAITS, type Card } from './due.ts';

const isLearnt = ({ box }: Card): boolean => box >= WAITS.length;

/** For each pupil and language; the oldest are dropped. As many learnt words are kept, so that an old backup can't bring them back. */
export const MAX_HARD_WORDS = 200;

/** A word that has just been played. */
export interface WordNote extends Pick<Card, 'language' | 'pupil'> {
  readonly result: Result & Pick<Card, 'isSpoken'>;
  /** The words that it was played among. */
  readonly entries?: readonly Entry[] | null;
}

type Words = Pick<WordList, 'id' | 'entries'>;

/** A card does not say under which rules it was hard, so these are the ones that play the most words. */
export function chooseRules(entries: readonly Entry[], language: string): { rules: Rules; entries: Entry[] } {
  return (['classic', 'phrase'] as const)
    .map((rules) => ({ rules, entries: playableEntries(entries, { rules, language }) }))
    .reduce((one, other) => (other.entries.length > one.entries.length ? other : one));
}

/** Her card for that word. Its clue may have been reworded, unless the list has the word under both clues. */
export function findCard(cards: readonly Card[], { result, entries, ...owner }: WordNote): Card | null {
  const findDealt = entryFinder(entries ?? [result], owner.language);
  const own = cards.filter(({ pupil, language }) => pupil === owner.pupil && language === owner.language);
  const [key, dealt] = [cardKey({ ...result, ...owner }), findDealt(result)];
  return (
    own.find((card) => cardKey(card) === key) ??
    own.find((card) => dealt && findDealt(card) === dealt) ??
    null
  );
}

/** Null takes that word's card out. */
export function withCard(cards: readonly Card[], note: WordNote, card: Card | null): Card[] {
  const old = findCard(cards, note);
  return [...cards.filter((each) => each !== old), ...(card ? [card] : [])];
}

/** A hard word starts again in the first box. One that is got right moves on, if it was due. */
export function withOutcome(cards: readonly Card[], note: WordNote, day: string): readonly Card[] {
  const { result, language, pupil } = note;
  const { isSpoken, spelling } = result;
  const old = findCard(cards, note);
  if (isHard(result)) {
    const wasMisspelt = spelling?.isRight === false || (old && !isLearnt(old) && old.wasMisspelt);
    const marks = { ...(isSpoken && { isSpoken }), ...(wasMisspelt && { wasMisspelt }) };
    return withCard(cards, note, { ...toEntry(result), ...marks, language, pupil, box: 0, day });
  }
  if (!old || !isDue(old, day) || (old.wasMisspelt && !spelling)) return cards;
  return withCard(cards, note, { ...old, box: old.box + 1, day });
}

/** Ties each card to a list that has its word, or had it when it was sent. A card takes its own list's clue. */
export function followLists(cards: readonly Card[], lists: readonly Words[], sent: readonly Words[]): Card[] {
  const places = lists.flatMap(({ id, entries }) => entries.map((entry) => ({ ...entry, id })));
  const byWord = new Map(groupBy(places, ({ word }) => word).map((group) => [group[0].word, group]));
  const followed = cards.map((card) => {
    const found = byWord.get(card.word) ?? [];
    const own = found.filter(({ id }) => id === card.listId);
    const place = (own.length > 0 ? own : found).find(({ clue }) => clue === card.clue) ?? own[0];
    if (place) return { ...card, clue: place.clue, listId: place.id };
    const isSame = ({ word, clue }: Entry): boolean => word === card.word && clue === card.clue;
    return { ...card, listId: card.listId ?? sent.find(({ entries }) => entries.some(isSame))?.id };
  });
  return mergeCards(followed, []);
}

export function withinLimits(cards: readonly Card[]): Card[] {
  const counts = new Map<string, number>();
  const fits = (card: Card): boolean => {
    const kind = `${card.pupil} ${card.language} ${isLearnt(card)}`;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= MAX_HARD_WORDS;
  };
  return [...cards].reverse().filter(fits).reverse();
}
