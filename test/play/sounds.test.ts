import { expect, test } from 'vitest';
import { fairMatch } from '../../src/modes/teams/dealing.ts';
import { matchAlone } from '../../src/modes/teams/match.ts';
import { chooseSounds } from '../../src/play/sounds.ts';
import { newTab, PETS, playMatch } from '../tab.ts';

/** `tab.heard()` gives the sounds since it was last called. */
async function listening(sound = true) {
  const tab = await newTab({ sound });
  const sounds = [];
  let shown = tab.screen;
  tab.store.watch((state, before) => {
    sounds.push(...chooseSounds(before, shown, state, tab.screen));
    shown = tab.screen;
  });
  return Object.assign(tab, { heard: () => sounds.splice(0) });
}

test('there is no sound until it is switched on, which plays one', async () => {
  const tab = (await listening(false)).enter('cat', 'c');
  expect(tab.heard()).toEqual([]);
  expect(tab.send('configure', { change: { sound: true } }).heard()).toEqual(['hit']);
  expect(tab.send('configure', { change: { sound: false } }).heard()).toEqual([]);
});

test('a counted guess is heard, and a free one is not', async () => {
  const tab = (await listening()).enter('cat');
  const sounds = ['c', 'z', 'z', 'cat', ''].map((guess) => tab.enter(guess).heard());
  expect(sounds).toEqual([['hit'], ['miss'], [], ['win'], []]);
  expect(tab.enter('cat').send('giveUp').agree().heard()).toEqual(['loss']);
});

test('a new turn is heard after the guess that passed it', async () => {
  const tab = playMatch(await listening(), fairMatch(['Owls', 'Bees'], PETS, null, true));
  expect(tab.enter('z').heard()).toEqual(['miss', 'turn']);
});

test('the end of a match is heard once', async () => {
  const tab = playMatch(await listening(), matchAlone(PETS, true));
  expect(tab.enter('cat', '', 'dog', '', '').heard()).toEqual(['win', 'win', 'podium']);
});

test("another tab's move is silent", async () => {
  const { session } = (await newTab()).enter('cat', 'cat');
  expect((await listening()).enter('cat').send('catchUp', { session }).heard()).toEqual([]);
});
