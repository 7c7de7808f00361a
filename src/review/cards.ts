// The one store of hard words: a card for each, with the one that changed longest ago first.
import { wordKey } from '../game/letters.ts';
import type { Result, Task } from '../game/match.ts';
import { isHard } from '../game/practice.ts';
import { dueOn, isLearnt, type Card, type Deck, type HardWord } from './schedule.ts';

/** In each deck. Past it, the oldest goes. As many learnt ones are kept, or an old backup would bring them back. */
export const MAX_HARD_WORDS = 200;
/** As many as one review plays. */
export const REVIEW_WORDS = 10;

type Named = Deck & Pick<Card, 'word'>;

const deckKey = ({ language, isClass }: Deck): string => `${language} ${isClass}`;
const keyOf = (card: Named): string => `${deckKey(card)} ${wordKey(card.word, card.language)}`;

export const isIn = (deck: Deck, card: Card): boolean => deckKey(card) === deckKey(deck);

export function hardIn(cards: readonly Card[], deck: Deck): Card[] {
  return cards.filter((card) => isIn(deck, card) && !isLearnt(card));
}

/** Those that have a hard word. */
export function decksOf(cards: readonly Card[]): Deck[] {
  const decks = cards
    .filter((card) => !isLearnt(card))
    .map(({ language, isClass }) => ({ language, isClass }));
  return [...new Map(decks.map((deck) => [deckKey(deck), deck])).values()];
}

export function cardFor(cards: readonly Card[], named: Named): Card | null {
  const key = keyOf(named);
  return cards.find((card) => isIn(named, card) && keyOf(card) === key) ?? null;
}

/** Null takes that word's card out. */
export function withCard(cards: readonly Card[], named: Named, card: Card | null): Card[] {
  const old = cardFor(cards, named);
  return withinLimits([...cards.filter((each) => each !== old), ...(card ? [card] : [])]);
}

/** A hard word starts again in the first box. One that is got right moves on, once a day. */
export function withOutcome(
  cards: readonly Card[],
  { language, isClass }: Deck,
  result: Result & HardWord,
  day: string,
): readonly Card[] {
  const { word, clue, literal, isSpoken, spelling } = result;
  const named = { word, language, isClass };
  const found = cardFor(cards, named);
  const old = found && !isLearnt(found) ? found : null;
  if (isHard(result)) {
    const wasMisspelt = spelling?.isRight === false || old?.wasMisspelt;
    const marks = { ...(clue && { clue }), ...(literal && { literal }), ...(isSpoken && { isSpoken }) };
    return withCard(cards, named, { ...named, ...marks, ...(wasMisspelt && { wasMisspelt }), box: 0, day });
  }
  // A class spells only at home, so in class a good guess must do.
  const lacksSpelling = old?.wasMisspelt && !spelling && !isClass;
  if (!old || old.day === day || lacksSpelling) return cards;
  return withCard(cards, named, { ...old, box: old.box + 1, day });
}

/** Of a word that both have, the later card stands. The others come in as the oldest, so they push none of `mine` out. */
export function mergeCards(mine: readonly Card[], theirs: readonly Card[]): Card[] {
  const others = new Map(theirs.map((card) => [keyOf(card), card]));
  const latest = mine.map((card) => {
    const other = others.get(keyOf(card));
    others.delete(keyOf(card));
    return other && other.day > card.day ? other : card;
  });
  return withinLimits([...others.values(), ...latest]);
}

/** What to review now: the oldest of the due words, all in one language. Null if none is due. */
export function nextReview(
  cards: readonly Card[],
  today: string,
): { language: string; entries: Card[]; task: Task } | null {
  const due = dueOn(cards, today);
  const language = due[0]?.language;
  if (language === undefined) return null;
  const entries = due.filter((card) => card.language === language).slice(0, REVIEW_WORDS);
  // Without a clue, only guessing it tells which word to spell.
  const isSpelling = entries.every(({ wasMisspelt, clue }) => wasMisspelt && clue);
  return { language, entries, task: isSpelling ? 'spell' : 'both' };
}

function withinLimits(cards: Card[]): Card[] {
  const counts = new Map<string, number>();
  const fits = (card: Card): boolean => {
    const kind = `${deckKey(card)} ${isLearnt(card)}`;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= MAX_HARD_WORDS;
  };
  return [...cards].reverse().filter(fits).reverse();
}
