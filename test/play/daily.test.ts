import { expect, test } from 'vitest';
import { makeResult } from '../../src/links/result.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { table } from './table.ts';

// The computer misses E and S, so par is 2.
const CAT = { word: 'cat', clue: 'It purrs', called: 'EASTC' };
const TODAY = { language: 'en', day: '2026-12-25', entry: CAT, isPlayed: false, saved: null };
const opened = (change = {}, settings = {}) => table(settings).send('dailyOpened', { ...TODAY, ...change });
const rowsOf = (tab) =>
  tab.screen.comparison.rows.map(({ who, how, calls }) => [
    inEnglish(who),
    inEnglish(how),
    calls.map(({ letters, isHit }) => (isHit ? letters : letters.toLowerCase())).join(' '),
  ]);

test('it has the same rules for all, counts for its own day, and is played once', () => {
  const tab = opened({}, { rules: 'nine', lives: 9 });
  expect([tab.view.rules, tab.view.remaining]).toEqual(['classic', 6]);
  expect(tab.enter('cat').effect('record')).toMatchObject({
    daily: { day: '2026-12-25', par: 2 },
    isNew: true,
  });
  expect(tab.enter('').state.session.game.options).toMatchObject({ rules: 'nine', lives: 9 });
  expect(tab.send('dailyOpened', { ...TODAY, isPlayed: true }).view.stage).toBe(0);
});

test('it has a number, and a par where the computer’s letters are known', () => {
  expect(inEnglish(opened().screen.banner)).toBe("Today's word #25 · Par 2");
  const tab = opened({ language: 'fr', entry: { word: 'chat', clue: '🐈' } });
  expect(inEnglish(tab.screen.banner)).toBe("Today's word #25");
  expect(tab.enter('chat').effect('record').daily.par).toBeNull();
  expect(tab.screen.comparison).toBeNull();
});

test('the reveal, and nothing before it, sets the player’s letters beside the computer’s', () => {
  const tab = opened().enter('z', 'a', 'c');
  expect(tab.screen.comparison).toBeNull();
  expect(rowsOf(tab.enter('t'))).toEqual([
    ['You', '1 miss', 'z A C T'],
    ['Computer', '2 misses', 'e A s T C'],
  ]);
});

test.each([
  ['', '2 under par'],
  ['xy', 'Level with par'],
  ['xyz', '1 over par'],
])('finding the word after the misses "%s" is %s', (misses, verdict) => {
  expect(inEnglish(opened().enter(...misses, 'cat').screen.comparison.verdict)).toBe(verdict);
});

test('a word that is not found is not judged against par', () => {
  expect(opened().send('giveUp').agree().screen.comparison.verdict).toBeNull();
});

test.each([
  ['en', CAT],
  ['fr', { word: 'chat', clue: '🐈' }],
])('in %s the clue comes only when asked for, and counts as a hint', (language, entry) => {
  const tab = opened({ language, entry });
  expect([tab.view.clue, tab.view.hintCount]).toEqual([null, 0]);
  expect(tab.send('hint').view).toMatchObject({ clue: entry.clue, hintCount: 1 });
});

test('the shared result has the number, par, hits and misses, with a hint as a miss, and no letter', () => {
  const { view, daily } = opened()
    .send('hint')
    .enter('z', 'a', 'c', 't')
    .send('shareResult')
    .effect('shareResult');
  expect(makeResult(view, inEnglish, 'player', { ...daily, url: 'site' }).split('\n')).toEqual([
    "Hushword · Today's word #25 · Par 2",
    'Solved in 4 guesses, with 1 hint',
    '⬛🟩🟩🟩',
    'Level with par',
    'site',
  ]);
});

test.each([
  ['finished', ['cat'], '2026-12-26', true],
  ['untouched', [], '2026-12-26', true],
  ['under way', ['a'], '2026-12-26', false],
  ['finished', ['cat'], '2026-12-25', false],
  ['finished', ['cat'], '2026-12-24', false],
])('a round %s (%j), woken on %s, gives way to the new day: %s', (_, guesses, today, givesWay) => {
  const tab = opened()
    .enter(...guesses)
    .send('woken', { today });
  expect([tab.mode.kind, tab.effect('openDaily')?.language]).toEqual(
    givesWay ? ['twoPlayers', 'en'] : ['daily', undefined],
  );
});
