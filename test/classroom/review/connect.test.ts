import { expect, test } from 'vitest';
import { forgetWord, noteWord, savedPractice } from '../../../src/classroom/review/saves.ts';
import { matchAlone } from '../../../src/modes/teams/match.ts';
import { makeSave } from '../../../src/platform/format.ts';
import { memoryDevice } from '../../device.ts';
import { playMatch } from '../../tab.ts';
import { openClassroom } from '../tab.ts';

const DAY = 86_400_000;
const makeNote = (word, won, marks = {}) => ({ result: { word, won, ...marks }, language: 'es' });
const miss = (tab, word, marks?) =>
  noteWord(tab.saves, makeNote(word, false, marks), tab.store.clock.today());
const countDue = ({ screen }) =>
  screen.controls.find(({ action }) => action.type === 'review')?.label.args.count ?? 0;
const wake = (tab) => tab.send('woken', { today: tab.store.clock.today() });
const loadCards = ({ saves }) => savedPractice(saves).cards;

test('the count follows the date and other tabs', async () => {
  const device = memoryDevice();
  const [tab, other] = [await openClassroom(device), await openClassroom(device)];
  miss(tab, 'sol');
  expect(countDue(tab)).toBe(0);
  device.time += DAY;
  wake(tab);
  expect(countDue(tab)).toBe(1);
  noteWord(other.saves, makeNote('sol', true), other.store.clock.today());
  expect(countDue(tab)).toBe(0);
});

test('the ways in, and so the words that are due, are not worked out while a secret is typed', async () => {
  const tab = await openClassroom();
  miss(tab, 'sol');
  tab.device.time += DAY;
  const countWays = ({ screen }) => screen.controls.filter(({ place }) => place === 'ways').length;
  expect(countWays(wake(tab).send('type', { text: 'c' }))).toBe(0);
  expect(countDue(tab.send('type', { text: '' }))).toBe(1);
});

test('a review plays the due words in their language, and is no homework', async () => {
  const tab = await openClassroom();
  miss(tab, 'sol');
  tab.device.time += DAY;
  miss(tab, 'mar');
  await wake(tab).press('review');
  const { mode, game } = tab.session;
  expect(mode).toMatchObject({ name: 'Review', task: 'both' });
  expect([mode.match.entries, mode.kind, game.options.language]).toEqual([[{ word: 'sol' }], 'review', 'es']);
});

test('the hard words of an earlier release are due at once, and its last note can be undone', async () => {
  const tab = await openClassroom();
  const format = { version: 1, isScrambled: true };
  const sol = { word: 'sol', clue: 'Brilla', isSpoken: true };
  tab.device.items.set(
    'hushword:practice',
    makeSave(format, { played: [], hard: { es: [{ word: 'mar' }] } }),
  );
  tab.saves.save({ area: 'tab', key: 'hushword:last-word', format }, { word: 'sol', hard: sol, played: [] });
  tab.store.refresh();
  expect(countDue(tab)).toBe(1);
  forgetWord(tab.saves, makeNote('sol', true));
  expect([countDue(tab), loadCards(tab)[1]]).toMatchObject([2, sol]);
});

test('only the words that were spoken are reviewed so, and all are saved scrambled', async () => {
  const tab = await openClassroom();
  miss(tab, 'gato', { isSpoken: true });
  miss(tab, 'perro');
  expect(tab.device.items.get('hushword:practice')).not.toContain('perro');
  tab.device.time += DAY;
  await wake(tab).press('review');
  expect(tab.session.isClueSpoken).toBe(true);
  expect(tab.enter('gato', '', 'gato', '').session.isClueSpoken).toBe(false);
});

test.each([
  ['sol', true],
  ['sol', false],
  ['mar', false],
])('Undo puts the cards back as they were: %s, won %s', async (word, won) => {
  const tab = await openClassroom();
  miss(tab, 'sol', { isSpoken: true });
  const before = loadCards(tab);
  noteWord(tab.saves, makeNote(word, won), '2030-01-01');
  expect(loadCards(tab)).not.toEqual(before);
  forgetWord(tab.saves, makeNote(word, won));
  expect(loadCards(tab)).toEqual(before);
});

test('Undo in a new tab deletes no card', async () => {
  const tab = await openClassroom();
  miss(tab, 'sol');
  forgetWord((await openClassroom(tab.device)).saves, makeNote('sol', true));
  expect(loadCards(tab)).toHaveLength(1);
});

test('a review is ten words of one language', async () => {
  const tab = await openClassroom();
  const words = [...'abcdefghijkl'].map((letter) => `sol${letter}`);
  miss(tab, words[0]);
  noteWord(tab.saves, { ...makeNote('chat', false), language: 'fr' }, tab.store.clock.today());
  for (const word of words.slice(1)) miss(tab, word);
  tab.device.time += DAY;
  expect(countDue(wake(tab))).toBe(13);
  expect((await tab.press('review')).mode.match.entries.map(({ word }) => word)).toEqual(words.slice(0, 10));
});

const MISSPELT = { spelling: { isRight: false } };

test.each([
  [[{ ...MISSPELT, clue: 'Brilla' }], 'spell'],
  [[MISSPELT], 'both'],
  [[{ ...MISSPELT, clue: 'Brilla' }, { clue: 'Azul' }], 'both'],
])('only misspelt words with clues need not be guessed: %j', async (marks, task) => {
  const tab = await openClassroom();
  marks.forEach((each, index) => miss(tab, ['sol', 'mar'][index], each));
  tab.device.time += DAY;
  expect((await wake(tab).press('review')).mode.task).toBe(task);
});

test('a save that was set aside as newer comes back whole, beside what was noted meanwhile', async () => {
  const [first, tab] = [await openClassroom(), await openClassroom()];
  miss(first, 'sol');
  miss(tab, 'mar');
  tab.saves.putAside({
    key: 'hushword:practice',
    time: 1,
    text: first.device.items.get('hushword:practice'),
  });
  expect([loadCards(tab).map(({ word }) => word), tab.saves.setAside()]).toEqual([['sol', 'mar'], []]);
});

test('the hard words at the end of a spelling are spelt again', async () => {
  const match = matchAlone([{ word: 'sol', clue: 'Brilla' }], true);
  const tab = playMatch(await openClassroom(), match, { task: 'spell' }).enter('zol', 'sol', '', 'sol', '');
  const { mode, game } = (await tab.press('playHard')).session;
  expect([mode.match.results, game.options.rules]).toEqual([[], 'spell']);
});
