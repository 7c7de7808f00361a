import { describe, expect, test } from 'vitest';
import { matchOfList } from '../../src/game/match.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { OPTIONS, PETS, table } from './table.ts';

test('the end of a match is stage 2, with its verdict, no field and no way out by Enter', () => {
  const match = matchOfList(['Owls', 'Bees'], PETS, true);
  const tab = table().send('startMatch', { mode: { match, name: 'Pets' }, options: OPTIONS });
  const { screen } = tab.enter('cat', '').send('giveUp').agree().enter('', '', 'owl', '');
  expect(screen).toMatchObject({ stage: 2, field: null, next: null, options: null, scoreboard: null });
  expect(inEnglish(screen.headline)).toBe('Owls wins!');
});

test('only the gallows say HUNG!, and only running out is "Out of guesses"', () => {
  const headline = (tab) => inEnglish(tab.screen.headline);
  const lost = (scene) => table({ scene, lives: 3 }).enter('cat', ...'xyz');
  expect(['gallows', 'balloons', 'snowman'].map((scene) => headline(lost(scene)))).toEqual([
    'HUNG!',
    'Out of guesses',
    'Out of guesses',
  ]);
  expect(headline(table({ scene: 'balloons' }).enter('cat').send('giveUp').agree())).toBe('NOT THIS TIME');
});

test.each(['classic', 'nine', 'phrase'])('the reveal counts hints in %s', (rules) => {
  const hinted = () => table({ rules }).enter('cat').send('hint');
  const won = hinted().enter(...(rules === 'nine' ? 'at' : ['cat']));
  expect(inEnglish(won.screen.message)).toMatch(/It took you .* You used 1 hint\.$/);
  const lost = hinted().send('hint').send('giveUp').agree();
  expect(inEnglish(lost.screen.message)).toMatch(/^You gave up.* You used 2 hints\.$/);
});

describe('a masked secret', () => {
  const shownOf = ({ screen }) =>
    [screen.message, screen.aside].map(inEnglish).concat(screen.draft).join(' ');

  test.each([
    ['zzyzx', /Z/],
    ['zeb7a', /7/],
  ])('is not quoted by the refusal of %s', (secret, part) => {
    expect(shownOf(table({ rules: 'nine' }).enter(secret))).toMatch(part);
    expect(shownOf(table({ rules: 'nine', mask: true }).enter(secret))).not.toMatch(part);
  });

  test('is not told by the blanks in its clue', () => {
    const clued = (mask) =>
      table({ mask })
        .send('type', { text: 'apple' })
        .send('setClue', { text: 'An apple a day', shown: true });
    expect(inEnglish(clued(false).screen.aside)).toBe('The guesser will see: An ___ a day');
    expect(clued(true).screen.aside).toBeNull();
  });
});

describe('the reveal', () => {
  test.each([
    ['a guess', (tab) => tab.enter('cat')],
    ['a key', (tab) => tab.enter('c', 'a').send('pressKey', { text: 'T' })],
    ['giving up', (tab) => tab.send('giveUp').agree()],
  ])('reached by %s outlasts a second Enter, but not a child who keeps pressing', (_, finish) => {
    const tab = finish(table().enter('cat'));
    tab.pace = 200;
    expect([1, 2, 3].map(() => tab.enter('').screen.stage)).toEqual([2, 2, 0]);
  });

  test('takes a letter and Enter for a late guess, but forgets a stray letter', () => {
    const tab = table().enter('cat', 'cat').send('type', { text: 's' });
    expect(tab.send('enter', { text: '', at: tab.time + 200 }).screen.stage).toBe(2);
    expect(tab.enter('').screen.stage).toBe(0);
  });

  test('is left at once by its button', () => {
    const tab = table().enter('cat', 'cat');
    expect(tab.send('next', { at: tab.time + 50 }).screen.stage).toBe(0);
  });
});

test('Up and Down go through the earlier phrases, and back to the unfinished one', () => {
  const tab = table({ rules: 'phrase' }).enter('cat', 'dog', 'cow').send('type', { text: 'ca' });
  const texts = [1, 1, 1, -1, -1].map((steps) => tab.send('recall', { steps }).screen.field.text);
  expect(texts).toEqual(['COW', 'DOG', 'DOG', 'COW', 'ca']);
});

test('Hint gives the clue first, and counts it', () => {
  const tab = table().send('setClue', { text: 'It purrs', shown: false }).enter('cat').send('hint');
  expect(tab.view).toMatchObject({ clue: 'It purrs', board: '___', hintCount: 1 });
  expect(tab.send('hint').view).toMatchObject({ board: 'C__', hintCount: 2 });
});

test('a word to spell is said as it begins, and slowly when it is asked for again', () => {
  const mode = { match: matchOfList(['Owls'], PETS, true), name: null, task: 'spell' };
  const tab = table()
    .send('voices', { languages: ['en'] })
    .send('startMatch', { mode, options: OPTIONS });
  expect(tab.effect('speak')).toEqual({ kind: 'speak', text: 'cat', language: 'en' });
  expect(tab.send('sayIt').effect('speak').rate).toBeLessThan(0.7);
});
