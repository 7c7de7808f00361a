import { expect, test } from 'vitest';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { newTab, PETS, playMatch } from '../tab.ts';

/** `tab.spoken()` gives what has been said since it was last called. */
async function playList(languages, plan = { isSpoken: true }) {
  const tab = (await newTab()).send('voices', { languages });
  const said = [];
  tab.store.watch(({ utterance }, before) => utterance !== before.utterance && said.push(utterance));
  tab.spoken = () => said.splice(0);
  return playMatch(tab, matchOfList(['Owls'], PETS, true), plan);
}
const word = (text, isSlow = false) => ({ text, language: 'en', isSlow });

test('a spoken list shows its written clues until a voice comes, and then speaks each word', async () => {
  const tab = await playList([]);
  expect([tab.view.clue, tab.screen.aside.id, tab.spoken()]).toEqual(['It purrs', 'round.noVoice', []]);
  expect(tab.controls).not.toContain('sayIt');
  expect(tab.send('voices', { languages: ['de', 'en'] }).spoken()).toEqual([word('cat')]);
  expect([tab.view.clue, tab.screen.aside]).toEqual([null, null]);
  expect(tab.enter('c').spoken()).toEqual([]);
  expect(tab.enter('cat', '').spoken()).toEqual([word('dog')]);
});

test('a word to spell is said as it begins, and slowly when it is asked for again', async () => {
  const tab = await playList(['en'], { task: 'spell' });
  expect((await tab.press('sayIt')).spoken()).toEqual([word('cat'), word('cat', true)]);
});

test('a word that was refused is spoken at the first press, once', async () => {
  const tab = (await playList(['en'])).send('speechRefused');
  expect([tab.spoken(), tab.notices, tab.view.clue]).toEqual([[word('cat')], ['speech.needsPress'], null]);
  expect([tab.send('pressed').spoken(), tab.notices]).toEqual([[word('cat')], []]);
  expect(tab.send('speechRefused').send('sayIt').send('pressed').spoken()).toEqual([word('cat')]);
});

test('when speech fails the written clue shows, if there is one, and the next word is tried afresh', async () => {
  const tab = (await playList(['en'])).send('speechFailed');
  expect([tab.notices, tab.view.clue]).toEqual([['speech.failedSoClue'], 'It purrs']);
  expect([tab.enter('cat', '').spoken(), tab.notices]).toEqual([[word('cat'), word('dog')], []]);
  expect(tab.send('speechFailed').notices).toEqual(['speech.failed']);
});
