import { expect, test } from 'vitest';
import { startHandIn } from '../../src/app/handIn.ts';
import { playReview } from '../../src/app/hardWords.ts';
import { startLibrary, storedIn } from '../../src/app/library.ts';
import { startResults } from '../../src/app/results.ts';
import { countDue } from '../../src/app/review.ts';
import { makeHomework } from '../../src/links/homework.ts';
import { makeSave } from '../../src/saves/envelope.ts';
import { forgetWord, noteWord, savedPractice } from '../../src/saves/practice.ts';
import { keepSentList } from '../../src/saves/results.ts';
import { resultFor, sentList } from '../homework/schoolYear.ts';
import { memoryDevice } from '../saves/storage.ts';
import { testWorld } from './world.ts';

const DAY = 86_400_000;
const noteOf = (word, won, isClass = false) => ({
  result: { word, won },
  language: 'es',
  isClass,
  listId: null,
});
const miss = (world, word, isClass?) => noteWord(world.saves, noteOf(word, false, isClass), world.today());
const cardsOf = ({ saves }) => savedPractice(saves).cards;

test('the count follows the date and other tabs, and leaves out the class’s words', () => {
  const device = memoryDevice();
  const [world, other] = [testWorld(device), testWorld(device)];
  const recount = countDue(world);
  miss(world, 'sol');
  miss(world, 'mar', true);
  expect(world.game.state.due).toBe(0);
  device.time += DAY;
  recount();
  expect(world.game.state.due).toBe(1);
  noteWord(other.saves, noteOf('sol', true), other.today());
  expect(world.game.state.due).toBe(0);
});

test('a review plays the due words in their language, and is no homework', () => {
  const world = testWorld();
  miss(world, 'sol');
  world.device.time += DAY;
  miss(world, 'mar');
  playReview(world);
  const { mode, game } = world.game.state.session;
  expect(mode).toMatchObject({ name: 'Review', task: 'both' });
  expect([mode.match.entries, mode.attempt, game.options.language]).toEqual([
    [{ word: 'sol' }],
    undefined,
    'es',
  ]);
});

test('the hard words of an earlier release are due at once, and its last note can be undone', () => {
  const world = testWorld();
  const format = { version: 1, isScrambled: true };
  const sol = { word: 'sol', clue: 'Brilla', isSpoken: true };
  world.device.items.set(
    'hushword:practice',
    makeSave(format, { played: [], hard: { es: [{ word: 'mar' }] } }),
  );
  world.saves.save(
    { area: 'tab', key: 'hushword:last-word', format },
    { word: 'sol', hard: sol, played: [] },
  );
  countDue(world);
  expect(world.game.state.due).toBe(1);
  forgetWord(world.saves, noteOf('sol', true));
  expect([world.game.state.due, cardsOf(world)[1]]).toMatchObject([2, sol]);
});

test('a result’s hard words become the class’s once, when its list is here', () => {
  const world = testWorld();
  const results = startResults(world);
  const list = sentList(1, 3);
  const fragment = makeHomework(resultFor(list, 'Ann', 0));
  results.dispatch({ type: 'open', fragment });
  expect(cardsOf(world)).toEqual([]);
  keepSentList(world.saves, list);
  results.dispatch({ type: 'open' });
  const cards = cardsOf(world);
  const hard = results.state.table.tally.columns.filter((column) => column.hard > 0);
  expect(cards).toMatchObject(hard.map(({ entry }) => ({ ...entry, isClass: true, day: world.today() })));
  expect(cards).not.toEqual([]);

  world.device.time += DAY;
  results.dispatch({ type: 'open', fragment });
  expect(cardsOf(world)).toEqual(cards);
  results.dispatch({ type: 'open', fragment: makeHomework(resultFor(list, 'Bo', 0)) });
  expect(cardsOf(world).map(({ day }) => day)).toEqual(cards.map(() => world.today()));
});

function misspeltHomework() {
  const world = testWorld();
  const handIn = startHandIn(world);
  const options = { rules: 'classic', language: 'es', lives: 6 };
  const shared = {
    options,
    cluesShown: true,
    name: 'Sky',
    entries: [{ word: 'sol', clue: 'Brilla' }],
    task: 'spell',
  };
  world.game.dispatch({ type: 'linkOpened', shared, link: 'a', saved: null, time: 5, playerId: 7 });
  for (const text of ['zol', 'sol', '', 'sol', '']) world.game.dispatch({ type: 'enter', text });
  return { world, handIn };
}

test('a result that is kept on a shared tablet joins the class’s hard words there', () => {
  const { world, handIn } = misspeltHomework();
  handIn.dispatch({ type: 'type', name: 'Ann' });
  handIn.dispatch({ type: 'nextPupil' });
  expect(cardsOf(world)).toMatchObject([{ word: 'sol', isClass: true }]);
});

test('the hard words at the end of a spelling are spelt again', () => {
  const { world, handIn } = misspeltHomework();
  handIn.dispatch({ type: 'playHard' });
  const { mode, game } = world.game.state.session;
  expect([mode.match.results, game.options.rules]).toEqual([[], 'spell']);
});

test('the library clears one deck, puts it back as it stood, and plays the class’s as the class’s', () => {
  const world = testWorld();
  miss(world, 'sol');
  miss(world, 'mar', true);
  const [own, ofClass] = cardsOf(world);
  const library = startLibrary(world);
  library.dispatch({ type: 'open', stored: storedIn(world), news: [] });
  const item = library.state.items.find(({ isClass }) => isClass);
  library.dispatch({ type: 'use', use: 'delete', item });
  expect(cardsOf(world)).toEqual([own]);
  library.dispatch({ type: 'use', use: 'undo', item });
  expect(cardsOf(world)).toEqual([ofClass, own]);
  library.dispatch({ type: 'use', use: 'play', item });
  expect(world.game.state.session.mode).toMatchObject({
    isClass: true,
    match: { entries: [{ word: 'mar' }] },
  });
});
