import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { COMPUTER } from '../../../src/modes/computer/mode.ts';
import { makeSave } from '../../../src/platform/format.ts';
import { memoryDevice } from '../../device.ts';
import { openTab } from '../../tab.ts';

const challenge = async (text) => (await openTab()).send('type', { text }).press('computerGuesses');

test('one press sets it on the typed secret, which it is not shown', async () => {
  const tab = await openTab();
  const [{ think }, seen] = [tab, []];
  tab.think = (view) => seen.push(view) && think(view);
  await tab.send('type', { text: 'cat' }).press('computerGuesses');
  expect([tab.screen.stage, tab.screen.isLocked, tab.state.draft]).toEqual([1, true, '']);
  expect(seen).toMatchObject([{ board: '___', secret: null }]);
});

test.each([
  ['en', 'Don’t go, 2!', true],
  ['en', 'кот', false],
  ['en', 'fenêtre', false],
  ['fr', 'table', false],
])('it is offered only where it can play: %s, %s', async (language, text, isOffered) => {
  const tab = (await openTab(memoryDevice(), { settings: { language } })).send('type', { text });
  expect(tab.controls.includes('computerGuesses')).toBe(isOffered);
  expect((await tab.send('computerGuesses').settle()).mode.kind).toBe(isOffered ? 'computer' : 'plain');
});

test.each([
  ['12', '', 'refusal.needsLetter'],
  ['cat', 'x'.repeat(301), 'refusal.clueTooLong'],
])('a secret that is refused stays in the field: %s', async (text, clue, id) => {
  const tab = (await openTab()).send('type', { text }).send('typeClue', { text: clue });
  await tab.press('computerGuesses');
  expect([tab.mode.kind, tab.state.draft, tab.screen.message.id]).toEqual(['plain', text, id]);
});

test('it says its guess, makes it after a pause, and makes a hurried move once', async () => {
  const tab = await challenge('dog');
  const said = () => inEnglish(tab.screen.reading[0]);
  expect([said(), tab.view.wrong]).toEqual(['I know 3 words that fit. I’ll try A.', []]);
  await tab.enter('').settle();
  tab.pauses[0].end();
  await tab.settle();
  expect([said(), tab.view.wrong]).toEqual(['I know 3 words that fit. I’ll try B.', ['A']]);
  expect((await tab.endPause()).view.wrong).toEqual(['A', 'B']);
});

test('Stop ends its round at once', async () => {
  expect((await (await challenge('dog')).press('Stop')).banner).toBe('You stopped the computer.');
});

test('it plays on after a reload', async () => {
  const tab = await (await (await challenge('dog')).endPause()).reload();
  expect((await tab.endPause()).view.wrong).toEqual(['A', 'B']);
});

test('Enter that hurries it stops at the result', async () => {
  const tab = (await challenge('a')).enter('');
  tab.pace = 400;
  expect(tab.enter('', '', '', '').view.stage).toBe(2);
  tab.pace = 1000;
  expect(tab.enter('').view.stage).toBe(0);
});

test('its win is called its own', async () => {
  const tab = (await challenge('a')).enter('');
  expect(inEnglish(tab.screen.message)).toBe('The secret was a. It took the computer 1 guess.');
  expect(COMPUTER.result(tab.session, tab.mode).guesser).toBe('computer');
});

test('an earlier release’s computer, still waiting for a secret, opens as the first screen', async () => {
  const { screen, session } = await openTab();
  const old = {
    session: { game: session.game, link: null, mode: { kind: 'computerGuesses' } },
    time: 1,
    query: '',
    id: null,
  };
  const storage = memoryDevice({ 'hushword:round': makeSave({ version: 2, isScrambled: true }, old) });
  const tab = await openTab(memoryDevice(), { tab: storage });
  expect([tab.screen, tab.notices]).toEqual([screen, []]);
  expect(tab.enter('cat').mode.kind).toBe('plain');
});
