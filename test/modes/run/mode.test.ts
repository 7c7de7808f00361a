import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { canChooseWords, findRunEnd, levelChoices } from '../../../src/modes/run/mode.ts';
import { changeRecord, fetchDay, loadRecord, saveUsed } from '../../../src/modes/words/saves.ts';
import { memoryDevice } from '../../device.ts';
import { newTab, openTab, PETS } from '../../tab.ts';
import { pools } from '../words/lists.ts';

const CAT = { entry: PETS[0], candidates: null, categories: [], widened: null, used: [] };

/** Swaps a word that has just been picked for "cat". */
const withCat = (tab) => (tab.view.stage === 1 ? tab.send('picked', { pick: CAT }) : tab);
const begin = async (settings) => withCat(await (await newTab(settings)).press('pick'));

/** Plays each word with its guesses, and leaves its reveal. */
async function play(tab, ...rounds) {
  for (const guesses of rounds) withCat(await tab.enter(...guesses, '').settle());
  return tab;
}

test('a run goes on with Enter, counts, and keeps a written clue until it is asked for', async () => {
  const tab = await begin({ level: 'medium' });
  expect([tab.view.clue, tab.view.hasClue]).toEqual([null, true]);
  expect((await play(tab, ['cat'])).banner).toBe('Word 2 of 5 · 20 points');
  expect((await tab.press('stop')).mode.kind).toBe('plain');
});

test('Easy shows its clue from the start, free', async () => {
  const tab = await begin();
  expect([tab.view.clue, tab.view.hintCount]).toEqual([PETS[0].clue, 0]);
  expect(tab.enter('cat').banner).toBe('Word 1 of 5 · 20 points');
});

test('today’s word is not dealt, even as the last unused word', async () => {
  const tab = await newTab({ language: 'fr' });
  const today = (await fetchDay('fr', tab.state.today)).word;
  const others = pools.fr.map(({ word }) => word).filter((word) => word !== today);
  saveUsed(tab.saves, 'fr', others);
  expect(others).toHaveLength(pools.fr.length - 1);
  expect(others).toContain((await tab.press('pick')).session.game.secret);
});

test('level and category are offered before the first move and at a reveal, not in mid-word', async () => {
  const tab = await begin();
  const isOffered = () => canChooseWords(tab.session, tab.mode, tab.screen.stage === 2);
  const offers = [isOffered()];
  for (const guess of ['c', 'cat', '']) {
    await tab.enter(guess).settle();
    offers.push(isOffered());
  }
  expect(offers).toEqual([true, false, true, false]);
});

test('a word that is picked again at a new level does not count', async () => {
  const tab = await (
    await begin()
  )
    .send('configure', { change: { level: 'hard' } })
    .send('pick')
    .settle();
  const { level } = pools.en.find(({ word }) => word === tab.session.game.secret);
  expect([level, tab.banner]).toEqual(['hard', 'Word 1 of 5 · 0 points']);
});

test('a round is recorded once', async () => {
  const first = (await begin()).enter('cat');
  const tab = await first.reload();
  expect(loadRecord(tab.saves).tallies.classic).toMatchObject({ played: 1, won: 1 });
  expect([first.screen.aside.args.played, tab.screen.aside]).toEqual([1, first.screen.aside]);
});

test.each([
  ['its words', true],
  ['its code', false],
])('it does not replace a secret that was entered while %s loaded', async (_, isPreloaded) => {
  const tab = await openTab(memoryDevice(), { isPreloaded });
  await tab.send('pick').enter('owl').settle();
  expect([tab.session.game.secret, tab.state.question]).toEqual(['owl', null]);
});

test('five words end in a score, with how each went', async () => {
  const tab = await play(await begin({ level: 'medium' }), ['cat'], ['z', 'cot', 'cat'], [...'bdefgh']);
  (await play(tab.send('hint'), ['z', 'cat'])).enter('c', 'a', 't');
  expect(tab.screen).toMatchObject({ isEnd: false, next: 'button.seeResult' });
  expect(tab.controls).not.toContain('stop');
  const { headline, banner } = (await tab.enter('').settle()).screen;
  const end = findRunEnd(tab.session, tab.mode);
  expect(end.words.map(({ how, points }) => [inEnglish(how), points])).toEqual([
    ['no misses', 20],
    ['2 misses', 16],
    ['not found', 0],
    ['1 miss, 1 hint', 16],
    ['no misses', 20],
  ]);
  expect([inEnglish(headline), banner.args]).toEqual(['72 points', { won: 4, rounds: 5 }]);
  expect([tab.screen.stage, tab.screen.next, tab.controls]).toEqual([2, 'button.oneMoreGo', ['stop']]);
  const again = await tab.reload();
  expect(findRunEnd(again.session, again.mode)).toEqual(end);
  expect((await again.enter('').settle()).banner).toBe('Word 1 of 5 · 0 points');
});

test.each([
  [{}, 'Your first score. Can you beat it?', { classic: 100 }],
  [{ classic: 90, nine: 8 }, 'A new best! It was 90.', { classic: 100, nine: 8 }],
  [{ classic: 100 }, 'Best to beat: 100', { classic: 100 }],
])('against the bests %j: %s', async (bestRuns, said, saved) => {
  const tab = await newTab();
  changeRecord(tab.saves, (record) => ({ ...record, bestRuns }));
  await play(withCat(await tab.press('pick')), ...Array(5).fill(['cat']));
  expect([inEnglish(tab.screen.message), loadRecord(tab.saves).bestRuns]).toEqual([said, saved]);
  expect((await tab.press('stop')).screen.stage).toBe(0);
});

test('a found phrase always scores, however long it took', async () => {
  const tab = (await begin({ rules: 'phrase' })).enter(...Array(12).fill('cot'), 'cat');
  expect(tab.banner).toBe('Word 1 of 5 · 2 points');
});

test('an earlier release’s run, past five words, ends with the word in play', async () => {
  const first = await begin();
  const mode = { ...first.mode, played: 7, won: 6 };
  const tab = await first.send('start', { session: { ...first.session, mode } }).reload();
  expect(tab.banner).toBe('Word 8 of 8 · 0 points');
  expect(tab.enter('cat', '').screen.banner.args).toEqual({ won: 7, rounds: 8 });
});

test.each([
  [{ category: 'Clothes' }, { level: 'easy', levels: ['easy', 'medium', 'hard', 'tricky'] }],
  [
    { level: 'tricky', rules: 'phrase' },
    { level: 'hard', levels: ['easy', 'medium', 'hard'] },
  ],
])('a remembered choice that is not on offer causes no complaint: %j', async (settings, choices) => {
  const tab = await (await newTab(settings)).press('pick');
  expect([tab.screen.message, levelChoices(tab.state)]).toEqual([null, choices]);
});
