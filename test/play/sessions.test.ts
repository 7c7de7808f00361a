import { describe, expect, test } from 'vitest';
import { NOT_LOADED, Problem } from '../../src/messages/message.ts';
import { makeFragment } from '../../src/modes/friend/link.ts';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { memoryDevice } from '../device.ts';
import { headlessModes, newTab, openTab, OPTIONS, PETS, playMatch } from '../tab.ts';

const CAT = makeFragment({ options: OPTIONS, cluesShown: true, name: null, entries: [PETS[0]] });
const inMatch = async () =>
  playMatch(await newTab(), matchOfList(['Owls', 'Bees'], PETS, true)).enter('cat', '', 'o');

test('a link goes back to where it stood, finished too', async () => {
  const { device } = (await (await newTab()).follow(CAT)).enter('z', 'cat');
  expect((await (await openTab(device)).follow(CAT)).view).toMatchObject({ stage: 2, remaining: 5 });
});

test('an offer goes when its round is won in its own tab', async () => {
  const playing = (await newTab()).enter('apple');
  const waiting = await openTab(playing.device);
  expect(waiting.offer).not.toBeNull();
  await playing.enter('apple').settle();
  expect(waiting.offer).toBeNull();
});

test('Continue keeps the lives of its round, and those chosen since for the next', async () => {
  const { device } = (await newTab()).enter('apple');
  const tab = (await openTab(device)).send('chooseLives', { lives: 9 });
  await tab.resume();
  expect([tab.view.remaining, tab.enter('apple', '').view.remaining]).toEqual([6, 9]);
});

describe('a saved game whose mode has not loaded', () => {
  /** Notes each mode that is fetched, and fails while `isOffline()`. */
  const fetching = (fetched, isOffline = () => false) => ({
    isPreloaded: false,
    features: (tab) =>
      headlessModes(tab).map((feature) => ({
        ...feature,
        load() {
          fetched.push(...feature.modes);
          return isOffline() ? Promise.reject(new Problem(NOT_LOADED)) : feature.load();
        },
      })),
  });

  test.each([
    ['at a reload', (old, choices) => old.reload(choices)],
    ['in a new tab', async (old, choices) => (await openTab(old.device, choices)).resume()],
  ])('loads that mode alone %s, and is not set aside', async (_, open) => {
    const [old, fetched] = [await inMatch(), []];
    const { session } = old;
    const tab = await open(old, fetching(fetched));
    expect([tab.session, fetched]).toEqual([session, ['teams']]);
    expect([tab.notices, tab.saves.setAside()]).toEqual([[], []]);
  });

  test.each(['', '?lang=de'])('is not lost when loading fails once, at the address "%s"', async (query) => {
    const first = await (await openTab(memoryDevice(), { query })).press('pick');
    const { session } = first.enter(first.session.game.secret);
    const offline = await first.reload(fetching([], () => true));
    expect([offline.notices, offline.saves.setAside()]).toEqual([[NOT_LOADED.id], []]);
    expect((await offline.reload(fetching([]))).session).toEqual(session);
  });

  test('can still be continued after another round was played while loading failed', async () => {
    const old = await inMatch();
    const offline = (await old.reload(fetching([], () => true))).enter('owl', 'owl', '');
    expect((await (await offline.reload(fetching([]))).resume()).session).toEqual(old.session);
  });

  test('is set aside if there is no such mode, with one notice, and comes back when there is', async () => {
    const old = await inMatch();
    old.close();
    const without = await openTab(old.device, { features: [] });
    const again = await without.reload();
    expect([without.notices, again.notices, again.saves.setAside().length]).toEqual([
      ['storage.damaged'],
      [],
      1,
    ]);
    again.close();
    const tab = await openTab(old.device);
    expect([(await tab.resume()).session, tab.saves.setAside()]).toEqual([old.session, []]);
  });
});
