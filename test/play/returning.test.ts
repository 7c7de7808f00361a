import { expect, test } from 'vitest';
import { makeFragment, parseFragment } from '../../src/links/invitation.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { PETS, table, thoughtOf } from './table.ts';

const bannerOf = (tab) => inEnglish(tab.screen.banner);
const picked = (tab, entry) =>
  tab.send('picked', {
    turn: tab.effect('pick').turn,
    pick: { entry, candidates: null, categories: [], widened: null, used: [] },
  });

test('a run goes on with Enter, counts, and keeps a written clue until it is asked for', () => {
  const tab = picked(table().send('pick'), PETS[0]);
  expect([tab.view.clue, tab.view.hasClue]).toEqual([null, true]);
  expect(bannerOf(picked(tab.enter('cat', ''), PETS[1]))).toBe('Word 2 of 5 · 20 points');
  expect(tab.send('stop').mode.kind).toBe('twoPlayers');
});

test('a new level replaces a word only while it is untouched', () => {
  const tab = picked(table().send('pick'), PETS[0]).send('choosePick', { change: { level: 'hard' } });
  expect(tab.effect('pick').request.level).toBe('hard');
  expect(bannerOf(picked(tab, PETS[1]))).toBe('Word 1 of 5 · 0 points');
  expect(
    tab
      .enter('z')
      .send('choosePick', { change: { level: 'easy' } })
      .effect('pick'),
  ).toBeUndefined();
});

test('a secret can be sent until its first guess', () => {
  const tab = table().enter('cat');
  expect(tab.send('copyLink').effect('copyLink').shared.entries).toEqual([{ word: 'cat' }]);
  expect(tab.enter('z').screen.controls).not.toContain('copyLink');
});

test('a rally keeps both names and the score, and its link does not grow', () => {
  let fragment = makeFragment(table().enter('cat').send('copyLink').effect('copyLink').shared);
  const lengths = [];
  let tab;
  for (let round = 0; round < 40; round++) {
    tab = table().send('linkOpened', {
      shared: parseFragment(fragment),
      link: fragment,
      saved: null,
      playerId: 7,
      time: 0,
    });
    if (round % 4 === 1) tab.send('giveUp').agree();
    else tab.enter('cat');
    tab.enter('');
    if (round < 2) tab.send('setName', { text: ['Owl', 'Bee'][round] });
    fragment = makeFragment(tab.enter('cat').effect('copyLink').shared);
    lengths.push(fragment.length);
  }
  expect(bannerOf(tab)).toBe('Bee 10 – 20 Owl');
  expect(lengths.at(-1) - lengths[1]).toBeLessThan(6);
});

test('Enter that hurries the computer stops at the result', () => {
  const tab = table().send('type', { text: 'a' }).send('computerGuesses');
  tab.send('thought', { turn: tab.state.turn, thought: thoughtOf('a') }).enter('');
  tab.pace = 400;
  expect(tab.enter('', '', '', '').view.stage).toBe(2);
  tab.pace = 1000;
  expect(tab.enter('').view.stage).toBe(0);
});
