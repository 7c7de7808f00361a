import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { loadSettings } from '../../src/play/settings.ts';
import { typedClue } from '../../src/play/state.ts';
import { newTab, openTab, PETS, playMatch } from '../tab.ts';

describe('two players', () => {
  test('go through the three stages, and only a round in play outlives the tab', async () => {
    const tab = await newTab();
    const steps = [];
    for (const text of ['cat', 'cat', '']) {
      steps.push([tab.enter(text).view.stage, (await openTab(tab.device)).offer !== null]);
    }
    expect(steps).toEqual([
      [1, true],
      [2, false],
      [0, false],
    ]);
  });

  test('keep a refused secret in the field, through a change of rules', async () => {
    const tab = await newTab({ rules: 'nine' });
    tab.enter('apple').send('chooseOptions', { change: { rules: 'classic' } });
    expect([tab.state.draft, loadSettings(tab.saves)]).toEqual(['apple', { rules: 'classic' }]);
  });

  test('keep their round on offer when an address leads to the first screen', async () => {
    const tab = await (await newTab()).enter('cat').reload({ query: '?lang=de&rules=ten' });
    expect(tab.view).toMatchObject({ stage: 0, language: 'de' });
    expect(tab.offer).toMatch(/^An unfinished round/);
    expect(tab.state.notices.map(({ message }) => inEnglish(message))).toEqual([
      expect.stringContaining('"ten"'),
    ]);
  });

  test('stay in a round that they continued there, at a reload', async () => {
    const tab = await (await newTab()).enter('cat').reload({ query: '?lang=de' });
    const again = await (await tab.resume()).reload();
    expect([again.view.stage, again.state.question]).toEqual([1, null]);
  });
});

describe('slips', () => {
  test('a guess that comes too late stays at the reveal', async () => {
    const tab = (await newTab()).enter('cat', 'cat', 's');
    expect(tab.view.stage).toBe(2);
    expect(tab.enter('').view.stage).toBe(0);
  });

  test('giving up asks first', async () => {
    const tab = (await newTab()).enter('cat').send('giveUp');
    expect([tab.view.stage, tab.agree().view.outcome]).toEqual([1, 'lost']);
  });

  test('new lives wait for the next round, in a match too', async () => {
    const tab = playMatch(await newTab(), matchOfList(['Owls', 'Bees'], PETS, true));
    tab.enter('z').send('chooseLives', { lives: 9 });
    expect([tab.view.remaining, tab.state.question]).toEqual([5, null]);
    expect(tab.enter('cat', '').view.remaining).toBe(9);
  });
});

describe('the reveal', () => {
  test.each([
    ['a guess', (tab) => tab.enter('cat')],
    ['a key', (tab) => tab.enter('c', 'a').send('submit', { text: 'T' })],
    ['giving up', (tab) => tab.send('giveUp').agree()],
  ])('reached by %s outlasts a second Enter, but not a child who keeps pressing', async (_, finish) => {
    const tab = finish((await newTab()).enter('cat'));
    tab.pace = 200;
    expect([1, 2, 3].map(() => tab.enter('').screen.stage)).toEqual([2, 2, 0]);
  });

  test('takes a letter and Enter for a late guess, but forgets a stray letter', async () => {
    const tab = (await newTab()).enter('cat', 'cat').send('type', { text: 's' });
    tab.pace = 200;
    expect(tab.enter('').screen.stage).toBe(2);
    tab.pace = 1000;
    expect(tab.enter('').screen.stage).toBe(0);
  });

  test('is left at once by its button', async () => {
    const tab = (await newTab()).enter('cat', 'cat');
    tab.pace = 50;
    expect(tab.send('next').screen.stage).toBe(0);
  });
});

test('Up and Down go through the earlier phrases, and back to the unfinished one', async () => {
  const tab = (await newTab({ rules: 'phrase' })).enter('cat', 'dog', 'cow').send('type', { text: 'ca' });
  const texts = [1, 1, 1, -1, -1].map((steps) => tab.send('recall', { steps }).state.draft);
  expect(texts).toEqual(['COW', 'DOG', 'DOG', 'COW', 'ca']);
});

describe('a typed clue', () => {
  const withClue = async (secret, clue = 'It has stripes') =>
    (await newTab()).send('type', { text: secret }).send('typeClue', { text: clue });
  /** Each text is what the field holds after one edit. */
  const clueAfter = (tab, texts) => {
    for (const text of texts) tab.send('type', { text });
    return tab.enter(texts.at(-1)).view.clue;
  };

  test('shows from the start, and is gone in the next round', async () => {
    const tab = (await withClue('tiger')).enter('tiger');
    expect(tab.view).toMatchObject({ clue: 'It has stripes', hintCount: 0 });
    expect(tab.enter('tiger', '', 'tiger').view).toMatchObject({ stage: 1, clue: null });
  });

  test.each([
    ['tigre', ['tigr', 'tig', 'tige', 'tiger']],
    ['tigr', ['tiger']],
    ['tiger', ['a tiger']],
    ['elefant', ['elefan', 'elefa', 'elef', 'ele', 'elep', 'elephant']],
  ])('stays while %s is corrected', async (secret, texts) => {
    expect(clueAfter(await withClue(secret), texts)).toBe('It has stripes');
  });

  test.each([
    ['Esc', ['', 'pizza']],
    ['Esc, and a word like it', ['', 'timer']],
    ['a paste', ['pizza']],
    ['typing over it', ['t', 'ti', 'tim', 'time', 'timer']],
    ['rubbing most of it out', ['tige', 'tig', 'ti', 'tin']],
  ])('does not pass to another secret after %s, with a link made or not', async (_, texts) => {
    expect(clueAfter(await withClue('tiger'), texts)).toBeNull();
    const sender = await (await withClue('tiger')).press('copyLink');
    for (const text of texts) sender.send('type', { text });
    await sender.press('copyLink');
    expect(sender.handedOut.map(({ entries }) => entries)).toEqual([
      [{ word: 'tiger', clue: 'It has stripes' }],
      [{ word: texts.at(-1) }],
    ]);
  });

  test('stays through a refused secret and a change of rules', async () => {
    const tab = (await withClue('tigers!')).send('chooseOptions', { change: { rules: 'nine' } });
    expect(tab.enter('tigers!').view.stage).toBe(0);
    expect(clueAfter(tab, ['tigers'])).toBe('It has stripes');
  });

  test.each(['Enter', 'copyLink', 'computerGuesses'])('that is too long is refused by %s', async (way) => {
    const tab = await withClue('tiger', 'a'.repeat(301));
    await (way === 'Enter' ? tab.enter('tiger') : tab.press(way));
    expect(inEnglish(tab.screen.message)).toBe('That clue is too long: the limit is 300 characters');
    expect([tab.view.stage, tab.state.draft, typedClue(tab.state).length]).toEqual([0, 'tiger', 301]);
    expect(tab.handedOut).toEqual([]);
  });
});
