import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_HARD_WORDS, withinLimits, withOutcome } from '../../../src/classroom/review/cards.ts';
import { isDue, mergeCards } from '../../../src/classroom/review/due.ts';
import { runs } from '../../seed.ts';

const OWN = { language: 'en' };
const FRENCH = { language: 'fr' };
/** Day 0 is near the end of a year, and day 64 is a leap day. */
const date = (day) => new Date(Date.UTC(2027, 11, 27 + day)).toISOString().slice(0, 10);
const played = (rounds, cards = []) =>
  rounds.reduce(
    (before, { day = 0, deck = OWN, won = false, ...result }) =>
      withOutcome(before, { ...deck, result: { word: 'cat', won, ...result } }, date(day)),
    cards,
  );
const words = (count, name = 'Word') =>
  Array.from({ length: count }, (_, index) => ({ word: `${name} ${index}` }));
const dueOn = (cards, today) => cards.filter((card) => isDue(card, today));
const wordsOf = (cards) => cards.map(({ word }) => word);

const ROUND = fc.record({
  word: fc.constantFrom('cat', 'Cat', 'dog'),
  deck: fc.constantFrom(OWN, OWN, OWN, FRENCH, { ...OWN, pupil: 7 }),
  won: fc.constantFrom(true, true, true, false),
  day: fc.integer({ min: 0, max: 70 }).map((day) => day - (day % 5)),
});
const HISTORY = fc
  .array(ROUND, { maxLength: 60, size: 'max' })
  .map((rounds) => rounds.sort((a, b) => a.day - b.day));

test('a word is due 1, 3, 7 or 14 days on, by the times it was right when due since its last miss, and then never', () => {
  fc.assert(
    fc.property(HISTORY, (history) => {
      const own = history.filter(({ word, deck }) => word !== 'dog' && deck === OWN);
      const miss = own.findLastIndex(({ won }) => !won);
      const waits = [1, 3, 7, 14];
      let due = miss < 0 ? Infinity : own[miss].day + waits.shift();
      for (const { day } of own.slice(miss + 1)) if (day >= due) due = day + (waits.shift() ?? Infinity);
      const cards = played(history).filter(
        (card) => card.word !== 'dog' && card.language === 'en' && !card.pupil,
      );
      for (let day = history.at(-1)?.day ?? 0; day < 90; day++) {
        expect(dueOn(cards, date(day))).toHaveLength(Number(day >= due));
      }
    }),
    runs(150),
  );
});

test('four days running do not make a word learnt', () => {
  const cards = played([{}, ...[1, 2, 3, 4].map((day) => ({ won: true, day }))]);
  expect(cards).toMatchObject([{ box: 2, day: date(4) }]);
});

test('an earlier backup changes nothing, and a later one brings all its progress', () => {
  const gist = (cards) => cards.map((card) => JSON.stringify(card)).sort();
  fc.assert(
    fc.property(HISTORY, fc.integer({ min: 0, max: 70 }), (history, day) => {
      const [earlier, later] = [played(history.filter((round) => round.day <= day)), played(history)];
      expect(mergeCards(later, earlier)).toEqual(later);
      expect(gist(mergeCards(earlier, later))).toEqual(gist(later));
    }),
    runs(200),
  );
});

test('of two cards from one day, the one that is here stands', () => {
  const morning = played([{}, { won: true, day: 1 }]);
  const evening = played([{ day: 1 }], morning);
  expect([mergeCards(morning, evening), mergeCards(evening, morning)]).toEqual([morning, evening]);
});

test('merging two devices keeps each word once, and again adds nothing', () => {
  const keys = (cards) =>
    cards.map(({ word, language, pupil }) => [word.toLowerCase(), language, pupil].join());
  fc.assert(
    fc.property(HISTORY, HISTORY, (one, other) => {
      const [mine, theirs] = [played(one), played(other)];
      const merged = mergeCards(mine, theirs);
      const all = new Set(keys([...mine, ...theirs]));
      expect([new Set(keys(merged)), merged.length]).toEqual([all, all.size]);
      expect(mergeCards(merged, theirs)).toEqual(merged);
    }),
    runs(200),
  );
});

test('a hinted word is hard, with its marks, and a learnt one is never due', () => {
  const marks = { word: 'AC/DC', clue: 'A band', literal: true, isSpoken: true };
  const cards = played([{ ...marks, won: true, effort: { hints: 1, misses: 0, wasClose: false } }]);
  expect(cards).toEqual([{ ...marks, ...OWN, box: 0, day: date(0) }]);
  const rights = [1, 4, 11, 25].map((day) => ({ word: 'ac/dc', clue: 'A band', won: true, day }));
  expect(dueOn(played(rights.slice(0, 3), cards), date(90))).toHaveLength(1);
  expect(dueOn(played(rights, cards), date(90))).toEqual([]);
});

test('a misspelt word moves on only when it is spelt', () => {
  const misspelt = { won: true, spelling: { isRight: false, typed: 'kat' } };
  const cards = played([{ ...misspelt, clue: 'It purrs' }]);
  expect(played([{ clue: 'It purrs', won: true, day: 1 }], cards)).toEqual(cards);
  expect(played([{ clue: 'It purrs', won: true, day: 1, spelling: { isRight: true } }], cards)[0].box).toBe(
    1,
  );
});

test('a word missed under a clock that was years ahead still comes back, and moves on', () => {
  const cards = played([{ day: 4000 }]);
  expect(dueOn(cards, date(0))).toEqual(cards);
  expect(played([{ won: true }], cards)).toMatchObject([{ box: 1, day: date(0) }]);
});

test('past the limit the oldest of that pupil and language goes, and a backup pushes none out', () => {
  const full = withinLimits(
    played([{ deck: FRENCH }, { deck: { ...OWN, pupil: 7 } }, ...words(MAX_HARD_WORDS + 5)]),
  );
  expect(wordsOf(full)).toEqual(['cat', 'cat', ...wordsOf(words(MAX_HARD_WORDS + 5).slice(5))]);
  expect(withinLimits(mergeCards(full, played(words(3, 'Other'))))).toEqual(full);
});
