import { expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { findStanding } from '../../src/modes/daily/connect.ts';
import { makeFragment } from '../../src/modes/friend/link.ts';
import { fairMatch } from '../../src/modes/teams/dealing.ts';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { loadRecord } from '../../src/modes/words/saves.ts';
import { unscramble } from '../../src/platform/scramble.ts';
import { giveName, openClassroom } from '../classroom/tab.ts';
import { memoryDevice } from '../device.ts';
import { newTab, openTab, OPTIONS, PETS, playMatch } from '../tab.ts';

const link = (name, entries) => makeFragment({ options: OPTIONS, cluesShown: true, name, entries });
const CAT = link(null, [PETS[0]]);
const letter = (number) => String.fromCharCode(97 + (Math.floor(number) % 26));
const MANY = Array.from({ length: 3000 }, (_, n) => ({
  word: `w${[n / 676, n / 26, n].map(letter).join('')}`,
}));

const win = (tab) => tab.enter(tab.session.game.secret);
const misses = ({ session }) => [...'zqxjkvwyfbghmp'].filter((each) => !session.game.secret.includes(each));
const tally = ({ device }) => openTab(device).then(({ saves }) => loadRecord(saves).tallies.classic);
const startRun = async (device) => (await openTab(device)).press('pick');
const openDaily = async (device) => (await openTab(device)).press('daily');

function closeAndOpen(tab) {
  tab.close();
  return openTab(tab.device);
}

async function runToReveal(number) {
  const tab = win(await startRun());
  for (let word = 1; word < number; word++) win(await tab.enter('').settle());
  return tab;
}

test.each([
  ['closing the tab', 3, closeAndOpen],
  ['closing the tab', 5, closeAndOpen],
  ['a friend’s link', 3, async (tab) => (await tab.follow(CAT)).send('home').settle()],
])('a run outlasts %s at reveal %i, with its best score', async (_, number, leave) => {
  const first = await runToReveal(number);
  const { session } = first;
  const tab = await leave(first);
  expect(tab.offer).toBe(`A run of words, word ${number}`);
  expect(loadRecord(tab.saves).bestRuns).toEqual({ classic: 20 * number });
  expect((await tab.resume()).session).toEqual(session);
  expect(await tally(tab)).toMatchObject({ played: number });
});

test('a second tab takes a round over, and the first says so and can take it back', async () => {
  const first = (await newTab()).enter('apple', 'p');
  const second = (await (await openTab(first.device)).resume()).enter('e');
  expect(first.offer).toBe('Your game is now in another tab.');
  expect((await first.resume()).view.board).toBe('_PP_E');
  expect(second.offer).toBe('Your game is now in another tab.');
  expect((await closeAndOpen(first.enter('apple'))).offer).toBeNull();
});

test('a word that is finished in two tabs counts once, even if the first heard nothing', async () => {
  const first = await startRun();
  first.enter(misses(first)[0]);
  const second = win(await (await closeAndOpen(first)).resume());
  expect(win(first).offer).toBe('Your game is now in another tab.');
  expect([second.view.outcome, await tally(second)]).toMatchObject(['won', { played: 1, won: 1 }]);
});

test('a word counts once if its first ending found no room', async () => {
  const first = await startRun();
  first.enter(misses(first)[0]).device.room = 0;
  win(first).device.room = Infinity;
  (await (await openTab(first.device)).resume()).send('giveUp').agree();
  await first.enter('').settle();
  expect(await tally(first)).toMatchObject({ played: 1 });
});

test('today’s word, won in a second tab, shows its streak in the first', async () => {
  const first = await openDaily();
  win(await openDaily(first.device));
  expect(inEnglish(findStanding(await first.resume()).streak)).toBe('Streak: 1 day');
});

test('a day’s word that is continued days later is named by its date, and has no live streak', async () => {
  const device = Object.assign(memoryDevice(), { time: Date.UTC(2027, 2, 4) });
  (await openDaily(device)).enter('e').close();
  device.time = Date.UTC(2027, 2, 8);
  const tab = await openTab(device);
  expect(tab.offer).toMatch(/^The word of (4 March|March 4)/);
  expect((await tab.resume()).banner).toMatch(/^The word of (4 March|March 4)/);
  expect(findStanding(win(tab)).streak).toBeNull();
});

test('?lang=fr#today in mid-round opens the French word, and keeps the round', async () => {
  const tab = await (await (await newTab()).enter('cat', 'c').reload({ query: '?lang=fr' })).follow('today');
  expect([tab.mode.kind, tab.view.language, tab.state.question]).toEqual(['daily', 'fr', null]);
  expect((await (await tab.send('home').settle()).resume()).view.board).toBe('C__');
});

test('a tab that wakes on a new day can go to the first screen', async () => {
  const tab = win(await openDaily());
  tab.device.time = Date.UTC(2026, 11, 26);
  await tab.send('woken', { today: '2026-12-26' }).settle();
  expect([tab.mode.day, tab.send('home').mode.kind, tab.state.question]).toEqual([
    '2026-12-26',
    'plain',
    null,
  ]);
  expect(await tally(tab)).toMatchObject({ played: 1 });
});

test('a rally is offered after Send one back', async () => {
  const tab = await closeAndOpen((await (await newTab()).follow(CAT)).enter('cat').send('next'));
  expect(tab.offer).toMatch(/^Your game with a friend: You 1 – 0/);
  expect((await tab.resume()).enter('dog').handedOut).toMatchObject([{ rally: ['', '', 1, 0, 1] }]);
});

test('Stop after five misses is a loss', async () => {
  const tab = await startRun();
  await (await tab.enter(...misses(tab).slice(0, 5)).press('stop')).agree().settle();
  expect([tab.mode.kind, tab.offer, await tally(tab)]).toMatchObject(['plain', null, { played: 1, won: 0 }]);
});

test('22 matches over 3,000 words store little', async () => {
  const tab = await newTab();
  for (let count = 0; count < 22; count++) {
    playMatch(tab, fairMatch(['Owls', 'Bees'], MANY, null, true), { listId: 'many' })
      .agree()
      .enter('w');
  }
  expect(tab.view.board).toBe('W___');
  expect(tab.device.used()).toBeLessThan(5000);
});

test.each([
  [null, 24],
  [20, 40],
  [1500, 3000],
])('a match that is asked for %s words each deals %i', (each, count) => {
  expect(fairMatch(['Owls', 'Bees'], MANY, each, true).entries).toHaveLength(count);
});

test('a list’s link that was opened while storage was full goes on', async () => {
  const device = Object.assign(memoryDevice(), { room: 0 });
  const first = (await giveName(await (await openClassroom(device)).follow(link('Pets', PETS)))).enter('c');
  device.room = Infinity;
  first.enter('cat', '').close();
  const tab = await giveName(await (await openClassroom(device)).follow(link('Pets', PETS)));
  expect([tab.mode.kind, tab.session.game.secret]).toEqual(['homework', 'dog']);
});

test('every game that is under way is offered, newest first', async () => {
  const tab = (await newTab()).enter('owl');
  (await tab.follow(CAT)).enter('c');
  (await tab.follow('today')).enter('e');
  playMatch(tab, matchOfList(['Owls', 'Bees'], PETS, true)).enter('c');
  (await tab.send('home').press('pick')).enter('e');
  const next = await closeAndOpen(tab);
  expect(next.offer).toBe('5 unfinished games');
  expect(next.state.games.map(({ mode }) => mode.kind)).toEqual(['run', 'teams', 'daily', 'rally', 'plain']);
});

test('starting the same thing again replaces it only after a yes', async () => {
  const first = await runToReveal(2);
  const tab = (await startRun(first.device)).send('answer', { isYes: false });
  expect([tab.offer, first.mode.played]).toEqual(['A run of words, word 2', 1]);
  expect((await tab.press('pick')).agree().banner).toBe('Word 1 of 5 · 0 points');
  expect(first.offer).toBe('Your game is now in another tab.');
});

test('a new plain round never asks, and the tab with the last one plays on', async () => {
  const first = (await newTab()).enter('apple');
  const second = (await openTab(first.device)).enter('owl');
  expect([second.state.question, first.enter('p').view.board]).toEqual([null, '_PP__']);
  expect(second.enter('o').view.board).toBe('O__');
  expect((await (await openTab(first.device)).resume()).view.board).toBe('O__');
});

test('moves that found no room are not lost to another tab, a reload or the way home', async () => {
  const first = await (await newTab()).follow(CAT);
  first.device.room = 0;
  first.enter('c', 'a').device.room = Infinity;
  await (await openTab(first.device)).follow(CAT);
  const tab = (await first.reload()).send('home');
  expect([tab.view.board, tab.state.question.title.id]).toEqual(['CA_', 'ask.unsaved']);
});

test('agreeing to replace a match does not leave an unsaved round without a question', async () => {
  const match = matchOfList(['Owls', 'Bees'], PETS, true);
  const tab = playMatch(await newTab(), match)
    .enter('c')
    .send('home');
  tab.device.room = 0;
  playMatch(tab.enter('owl'), match).agree();
  expect([tab.mode.kind, tab.state.question.title.id]).toEqual(['plain', 'ask.unsaved']);
  expect(tab.agree().mode.kind).toBe('teams');
});

test.each([CAT, 'today'])('the link %s gives no fresh try once it is over', async (fragment) => {
  const first = (await (await newTab()).follow(fragment)).send('giveUp').agree().send('home');
  const tab = await closeAndOpen(first);
  expect([tab.offer, (await tab.follow(fragment)).view.outcome]).toEqual([null, 'lost']);
});

test('homework’s save holds no word but the one in play', async () => {
  const tab = (await giveName(await (await openClassroom()).follow(link('Many', MANY.slice(0, 30))))).enter(
    'w',
  );
  const [, text] = [...tab.device.items].find(([key]) => key === `hushword:game:${tab.session.id}`);
  const saved = new TextDecoder().decode(unscramble(JSON.parse(text).data));
  expect(MANY.slice(0, 30).filter(({ word }) => saved.includes(`"${word}"`))).toEqual([MANY[0]]);
  expect((await giveName(await (await openClassroom(tab.device)).resume())).mode.match.entries).toHaveLength(
    30,
  );
});
