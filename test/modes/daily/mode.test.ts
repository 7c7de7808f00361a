import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { findStanding } from '../../../src/modes/daily/connect.ts';
import { DAILY, dailySession, findEnding } from '../../../src/modes/daily/mode.ts';
import { loadRecord } from '../../../src/modes/words/saves.ts';
import { describeRound } from '../../../src/play/result.ts';
import { newTab, openTab } from '../../tab.ts';

const DAY = '2026-12-25';
// The computer misses E and S.
const CAT = { word: 'cat', clue: 'It purrs', called: 'EASTC' };
const STUMPER = { ...CAT, called: 'EASOIRN' };
const CHAT = { word: 'chat', clue: '🐈' };
const opened = async (language = 'en', entry = CAT, settings = {}) =>
  (await newTab(settings)).send('start', { session: dailySession(language, DAY, entry) });
const comparison = (tab) => findEnding(tab.session);
const finish = (tab, language) => loadRecord(tab.saves).days[language][DAY].finish;

test('it has the same rules for all, counts for its own day, and is played once', async () => {
  const tab = await opened('en', CAT, { rules: 'nine', lives: 9 });
  expect([tab.view.rules, tab.view.remaining]).toEqual(['classic', 6]);
  expect(finish(tab.enter('cat'), 'en')).toMatchObject({ isWon: true, overPar: -2 });
  expect(tab.enter('').session.game.options).toMatchObject({ rules: 'nine', lives: 9 });
  expect((await tab.press('daily')).view).toMatchObject({ stage: 2, secret: 'cat' });
});

test.each([
  ['en', CAT, "Today's word #25 · Computer: 2 misses"],
  ['en', STUMPER, "Today's word #25 · The computer ran out of lives"],
  ['fr', CHAT, "Today's word #25"],
])('in %s, the banner of %j is %s', async (language, entry, banner) => {
  expect((await opened(language, entry)).banner).toBe(banner);
});

test('with no computer, it ends on the player’s own letters, and sharing comes first', async () => {
  const tab = (await opened('fr', CHAT)).enter('chat');
  expect(finish(tab, 'fr').overPar).toBeUndefined();
  expect(comparison(tab)).toMatchObject({ verdict: null, isWon: true, rows: [{ calls: [{ isHit: true }] }] });
  expect(tab.screen.controls.filter(({ isPrimary }) => isPrimary)).toMatchObject([
    { action: { type: 'shareResult' } },
  ]);
});

test('the reveal, and nothing before it, sets the player’s letters beside the computer’s', async () => {
  const tab = (await opened()).enter('z', 'a', 'c');
  expect(comparison(tab)).toBeNull();
  const rows = comparison(tab.enter('t')).rows.map(({ who, how, calls }) => [
    inEnglish(who),
    inEnglish(how),
    calls.map(({ letters, isHit }) => (isHit ? letters : letters.toLowerCase())).join(' '),
  ]);
  expect(rows).toEqual([
    ['You', '1 miss', 'z A C T'],
    ['Computer', '2 misses', 'e A s T C'],
  ]);
});

test.each([
  ['', 'You beat the computer!'],
  ['xy', 'A tie with the computer'],
  ['xyz', 'The computer wins'],
])('finding the word after the misses "%s": %s', async (misses, verdict) => {
  expect(inEnglish(comparison((await opened()).enter(...misses, 'cat')).verdict)).toBe(verdict);
});

test.each([
  [CAT, ['The computer wins', '']],
  [STUMPER, ['A tie with the computer', 'The computer ran out of lives']],
])('giving up on %j: %j', async (entry, said) => {
  const { verdict, remark } = comparison((await opened('en', entry)).send('giveUp').agree());
  expect([verdict, remark].map(inEnglish)).toEqual(said);
});

test('giving up at once is not shown as a round with no misses', async () => {
  const [own] = comparison((await opened()).send('giveUp').agree()).rows;
  expect(inEnglish(own.how)).toBe('not found');
});

test('any find beats a computer that ran out of lives, in the shared text and the chart too', async () => {
  const tab = (await opened('en', STUMPER))
    .send('hint')
    .send('hint')
    .enter(...'vwxyz', 'cat');
  const lines = describeRound(tab.view, inEnglish, DAILY.result(tab.state, tab.mode), null).split('\n');
  expect([lines[0], lines.at(-1)]).toEqual([
    "Hushword · Today's word #25 · The computer ran out of lives",
    'I beat the computer!',
  ]);
  const { bars } = findStanding({ saves: tab.saves, state: tab.state });
  expect(bars.map(({ days }) => days)).toEqual([1, 0, 0]);
});

test('the first screen’s button follows another tab’s win, and keeps the streak for one more day', async () => {
  const home = await newTab();
  const noteOn = (today) => {
    const { controls } = home.send('woken', { today }).screen;
    return inEnglish(controls.find(({ action }) => action.type === 'daily').note ?? null);
  };
  expect(noteOn(DAY)).toBe('');
  const other = await (await openTab(home.device)).press('daily');
  other.enter(other.session.game.secret);
  expect([DAY, '2026-12-26', '2026-12-27'].map(noteOn)).toEqual([
    'Done · Streak: 1 day',
    'Streak: 1 day',
    '',
  ]);
});

test.each([
  ['en', CAT],
  ['fr', CHAT],
])('in %s the clue comes only when asked for, and counts as a hint', async (language, entry) => {
  const tab = await opened(language, entry);
  expect([tab.view.clue, tab.view.hintCount]).toEqual([null, 0]);
  expect(tab.send('hint').view).toMatchObject({ clue: entry.clue, hintCount: 1 });
});

test('the shared result has the number, the computer’s score, hits and misses, with a hint as a miss, and no letter', async () => {
  const { view, state, mode } = (await opened()).send('hint').enter('z', 'a', 'c', 't');
  expect(describeRound(view, inEnglish, DAILY.result(state, mode), 'site/').split('\n')).toEqual([
    "Hushword · Today's word #25 · Computer: 2 misses",
    'Solved in 4 guesses, with 1 hint',
    '⬛🟩🟩🟩',
    'A tie with the computer',
    'site/?lang=en#today',
  ]);
});

test.each([
  ['finished', ['cat'], '2026-12-26', '2026-12-26'],
  ['untouched', [], '2026-12-26', '2026-12-26'],
  ['under way', ['a'], '2026-12-26', DAY],
  ['finished', ['cat'], DAY, DAY],
  ['finished', ['cat'], '2026-12-24', DAY],
])('a round %s (%j), woken on %s, shows the word of %s', async (_, guesses, today, day) => {
  const tab = (await opened()).enter(...guesses);
  tab.device.time = Date.parse(today);
  await tab.send('woken', { today }).settle();
  expect([tab.mode.day, tab.state.question]).toEqual([day, null]);
});
