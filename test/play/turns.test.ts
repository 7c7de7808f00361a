import * as v from 'valibot';
import { expect, test } from 'vitest';
import { matchOfTurns } from '../../src/game/match.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { fairMatch, scoringOf } from '../../src/play/dealing.ts';
import { IN_MATCH } from '../../src/play/modes/matchMode.ts';
import { OPTIONS, table } from './table.ts';

const WORDS = [{ word: 'apple' }, { word: 'dog' }];
const start = (rest = {}) =>
  table().send('startMatch', {
    mode: { match: fairMatch(['Owls', 'Bees'], WORDS, null, true), name: null, ...rest },
    options: OPTIONS,
  });
const points = (tab) => tab.screen.scoreboard.scores.map((score) => score.points);
const banner = (tab) => inEnglish(tab.screen.banner);

test('the banner tells the points and the turn, and Undo takes both back, across words too', () => {
  const tab = start().enter('p');
  expect(banner(tab)).toBe('Word 1 of 2 · Owls: 2 points. Bees to guess');
  tab.enter('z', 'e', 'apple');
  expect([banner(tab), points(tab)]).toEqual(['Word 1 of 2 · Bees: 4 points', [3, 4]]);
  tab.enter('');
  expect([banner(tab), points(tab)]).toEqual(['Word 2 of 2 · Bees to guess', [3, 4]]);
  expect(v.parse(IN_MATCH, tab.mode)).toEqual(tab.mode);
  tab.send('undo');
  expect([tab.screen.scoreboard.guesser, points(tab)]).toEqual([1, [3, 0]]);
});

test('a miss is announced as the setter’s point', () => {
  const tab = start({ match: { ...matchOfTurns(['Owls', 'Bees'], 1), byTurns: true } }).enter('cat', 'z');
  expect(banner(tab)).toBe('Round 1 of 2 · Owls: 1 point. Bees to guess');
});

test('the team that finished a word spells it, for no points, and has its second go', () => {
  const tab = start({ task: 'both' }).enter('p', 'apple', '', 'aple');
  expect([banner(tab), points(tab)]).toEqual(['Word 1 of 2 · Bees to spell', [2, 5]]);
  tab.enter('apple', '', 'dog', '', 'dog', '');
  expect([banner(tab), points(tab)]).toEqual(['Once more: 1 of 1 · Bees to spell', [2, 10]]);
});

test('a word that is only spelt passes to the next team for its second try', () => {
  const tab = start({ task: 'spell' }).enter('aple');
  expect(banner(tab)).toBe('Word 1 of 2 · Owls: 0 points. Bees to spell');
  expect(points(tab.enter('apple'))).toEqual([0, 3]);
});

test('ending in mid-word keeps the points on show, and can be undone', () => {
  const tab = start().enter('apple', '', 'd').send('endMatch').agree();
  expect(tab.screen.finale.placings.map((placing) => placing.points)).toEqual([7, 1]);
  expect(points(tab.send('undo'))).toEqual([7, 1]);
});

test('only an ended match offers a rematch', () => {
  expect(start().send('rematch').effect('rematch')).toBeUndefined();
  expect(start().enter('apple', '', 'dog', '').send('rematch').effect('rematch')).toBeDefined();
});

test('a match for one is not by turns', () => {
  expect(fairMatch(['Ana'], WORDS, null, true).byTurns).toBeUndefined();
});

test.each([
  ['classic', false, '1 point a letter, 2 more for finishing'],
  ['nine', true, '1 point a letter, 2 more for finishing, 1 to the setter for a miss'],
  ['phrase', true, '3 points for the right answer'],
  ['spell', false, '3 points for the right answer'],
])('the scoring line for %s', (rules, hasSetter, line) => {
  expect(inEnglish(scoringOf(rules, hasSetter))).toBe(line);
});
