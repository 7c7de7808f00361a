import { expect, test } from 'vitest';
import { matchAlone } from '../../src/game/match.ts';
import { soundsOf } from '../../src/play/sounds.ts';
import { OPTIONS, PETS, table } from './table.ts';

const heard = (tab) => tab.effect('sound')?.sounds ?? [];
const playing = () => table({ sound: true }).enter('cat');

test('there is no sound until it is switched on, which plays one', () => {
  const tab = table().enter('cat', 'c');
  expect(heard(tab)).toEqual([]);
  expect(heard(tab.send('configure', { change: { sound: true } }))).toEqual(['hit']);
  expect(heard(tab.send('configure', { change: { sound: false } }))).toEqual([]);
});

test('a counted guess is heard, and a free one is not', () => {
  const tab = playing();
  const sounds = ['c', 'z', 'z', 'cat', ''].map((guess) => heard(tab.enter(guess)));
  expect(sounds).toEqual([['hit'], ['miss'], [], ['win'], []]);
  expect(heard(playing().send('giveUp').agree())).toEqual(['loss']);
});

test('a new turn is heard after the guess that passed it', () => {
  const tab = playing();
  const withGuesser = (guesser) => ({ ...tab.screen, scoreboard: { guesser } });
  const before = withGuesser(0);
  tab.enter('z');
  expect(soundsOf(before, withGuesser(1))).toEqual(['miss', 'turn']);
});

test('the end of a match is heard once', () => {
  const mode = { match: matchAlone(PETS, true), name: 'Pets' };
  const tab = table({ sound: true }).send('startMatch', { mode, options: OPTIONS });
  const sounds = [];
  while (!tab.screen.finale) {
    sounds.push(...heard(tab.enter(tab.view.stage === 1 ? tab.state.session.game.secret : '')));
  }
  expect([...sounds, ...heard(tab.enter(''))]).toEqual(['win', 'win', 'podium']);
});

test("another tab's move is silent", () => {
  const movedOn = playing().enter('cat').state.session;
  expect(heard(playing().send('otherTab', { movedOn }))).toEqual([]);
});
