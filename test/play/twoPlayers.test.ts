import { expect, test } from 'vitest';
import { newTab, openTab } from '../tab.ts';

const swapped = async (settings) => (await newTab(settings)).enter('cat', ...'cat').press('Swap');

test('Swap is offered at the reveal alone, and Enter does not swap until it is pressed', async () => {
  const tab = await newTab();
  const offers = ['cat', 'cat', ''].map((text) => tab.enter(text).controls.includes('swap'));
  expect([offers, tab.screen.tally]).toEqual([[false, true, false], null]);
});

test('after Swap the players take turns by Enter, and each word found is a point', async () => {
  const tab = await swapped({ lives: 3 });
  expect(tab.banner).toBe('Player 2’s turn. Player 1: 0 · Player 2: 1');
  expect(tab.enter('dog').screen.tally).toEqual({ points: [0, 1], typist: 0 });
  expect(tab.enter('dog').screen).toMatchObject({
    tally: { points: [1, 1], typist: null },
    next: 'button.swap',
  });
  expect(tab.enter('').screen.tally).toEqual({ points: [1, 1], typist: 0 });
  expect(tab.enter('owl', ...'xyz', '').screen.tally).toEqual({ points: [1, 1], typist: 1 });
});

test('the rules carry over, and the tally outlasts a reload and the tab', async () => {
  const tab = await (await swapped({ rules: 'nine' })).reload();
  expect([tab.view.rules, tab.screen.tally]).toEqual(['nine', { points: [0, 1], typist: 1 }]);
  tab.close();
  const later = await openTab(tab.device);
  expect(later.offer).toBe('Player 1: 0 · Player 2: 1');
  expect((await later.resume()).screen.tally).toEqual({ points: [0, 1], typist: 1 });
});

test('a new round from the first screen starts without a tally', async () => {
  const tab = (await swapped()).send('home').enter('dog');
  expect([tab.view.stage, tab.screen.tally, tab.state.question]).toEqual([1, null, null]);
});
