import { afterEach, expect, test, vi } from 'vitest';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { connectSound } from '../../src/page/sound.ts';
import { newTab, PETS, playMatch } from '../tab.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A spoken list on a device that raises no event by itself, except WebKit's `canceled` for a word that is cut off. */
async function openSpokenList() {
  const tab = await newTab();
  const page = new EventTarget();
  const asked = [];
  const raise = (type, error) => asked.at(-1)?.dispatchEvent(Object.assign(new Event(type), { error }));
  const speechSynthesis = {
    getVoices: () => [{ name: 'Daniel', voiceURI: 'Daniel', lang: 'en-GB', localService: true }],
    speak: (utterance) => asked.push(utterance),
    cancel: () => raise('error', 'canceled'),
  };
  vi.useFakeTimers();
  vi.stubGlobal('window', { speechSynthesis });
  vi.stubGlobal('speechSynthesis', speechSynthesis);
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    return Object.assign(new EventTarget(), { text });
  });
  connectSound(tab.store);
  playMatch(tab, matchOfList(['Owls'], PETS, true), { isSpoken: true });
  return {
    tab,
    raise,
    asked: () => asked.map(({ text }) => text),
    press: () => {
      page.dispatchEvent(new Event('click'));
      return vi.advanceTimersByTimeAsync(0);
    },
    /** The notices and the written clue, once all waiting is over. */
    outcome: async () => {
      await vi.runAllTimersAsync();
      return [tab.notices, tab.view.clue];
    },
  };
}

test('a word that never starts asks for a press, and is spoken at it', async () => {
  const { outcome, press, raise, asked } = await openSpokenList();
  expect(await outcome()).toEqual([['speech.needsPress'], null]);
  await press();
  raise('start');
  expect([await outcome(), asked()]).toEqual([
    [[], null],
    ['cat', 'cat'],
  ]);
});

test('a word that does not start at the press either shows its written clue', async () => {
  const { outcome, press } = await openSpokenList();
  await outcome();
  await press();
  expect(await outcome()).toEqual([['speech.failedSoClue'], 'It purrs']);
});

test.each(['canceled', 'interrupted', 'synthesis-failed'])(
  'the error %s shows the written clue',
  async (error) => {
    const { outcome, raise } = await openSpokenList();
    raise('error', error);
    expect(await outcome()).toEqual([['speech.failedSoClue'], 'It purrs']);
  },
);

test('giving way to our own next word is no failure', async () => {
  const { tab, outcome, raise, asked } = await openSpokenList();
  tab.send('sayIt');
  raise('start');
  expect([await outcome(), asked()]).toEqual([
    [[], null],
    ['cat', 'cat'],
  ]);
});

test('a word that was left behind asks for nothing', async () => {
  const { tab, outcome } = await openSpokenList();
  tab.send('home');
  expect(await outcome()).toEqual([[], null]);
});
