import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { matchOfTurns } from '../../src/modes/teams/match.ts';
import { newTab, playMatch } from '../tab.ts';

test.each(['', '  '])('nothing that needs a secret is offered for %j', async (text) => {
  const tab = (await newTab()).send('type', { text });
  expect(tab.controls).toEqual(['daily', 'pick', 'match']);
});

test.each([
  ['gallows', 'HUNG!'],
  ['balloons', 'Out of guesses'],
  ['snowman', 'Out of guesses'],
])('running out of lives with the %s is "%s"', async (scene, headline) => {
  const tab = (await newTab({ scene, lives: 3 })).enter('cat', ...'xyz');
  expect(inEnglish(tab.screen.headline)).toBe(headline);
});

test('giving up is not running out', async () => {
  const tab = (await newTab({ scene: 'balloons' })).enter('cat').send('giveUp').agree();
  expect(inEnglish(tab.screen.headline)).toBe('NOT THIS TIME');
});

test.each(['classic', 'nine', 'phrase'])('the reveal counts hints in %s', async (rules) => {
  const hinted = async () => (await newTab({ rules })).enter('cat').send('hint');
  const won = (await hinted()).enter(...(rules === 'nine' ? 'at' : ['cat']));
  expect(inEnglish(won.screen.message)).toMatch(/It took you .* You used 1 hint\.$/);
  const lost = (await hinted()).send('hint').send('giveUp').agree();
  expect(inEnglish(lost.screen.message)).toMatch(/^You gave up.* You used 2 hints\.$/);
});

test.each([
  ['classic', 'ice cream!', '', ''],
  ['classic', 'ice cream!', ' e!', 'Guess E'],
  ['classic', 'ice cream!', 'ice cr', 'Try the word: 5 of 8 letters'],
  ['classic', 'ice cream!', '42', ''],
  ['nine', 'plant', 'a ', 'Guess A'],
  ['nine', 'plant', 'ab', 'One letter at a time'],
  ['nine', 'plant', 'a1', 'One letter at a time'],
  ['phrase', 'go on!', 'go ', 'Try the phrase: 3 of 6 letters'],
  ['phrase', 'go on!', 'go in!  ', 'Try the phrase: 6 of 6 letters'],
  ['phrase', 'go on!', 'go on in', 'Try the phrase: 8 of 6 letters'],
])('in %s with the secret %j, Enter on %j will: %j', async (rules, secret, text, intent) => {
  const tab = (await newTab({ rules })).enter(secret).send('type', { text });
  expect(inEnglish(tab.screen.intent)).toBe(intent);
});

test('only Nine counts the misses that can be spared, and a hit uses none', async () => {
  const tab = (await newTab({ rules: 'nine' })).enter('planets');
  expect([...'pzyx'].map((letter) => inEnglish(tab.enter(letter).screen.spare))).toEqual([
    '2 misses to spare',
    '1 miss to spare',
    'No misses to spare',
    'Too few guesses to finish',
  ]);
  expect(inEnglish(tab.send('hint').screen.spare)).toBe('No misses to spare');
  expect((await newTab()).enter('planets').screen.spare).toBeNull();
});

describe('a masked secret', () => {
  test('is how each one starts in a match, whatever the last setter did', async () => {
    const tab = playMatch(await newTab(), matchOfTurns(['Owls', 'Bees'], 2));
    const unmask = () => {
      expect(tab.screen).toMatchObject({ stage: 0, isMasked: true });
      expect(tab.send('toggleMask').screen.isMasked).toBe(false);
      return tab;
    };
    unmask().enter('cat', 'cat', '');
    unmask().enter('dog').send('undo');
    playMatch(unmask(), matchOfTurns(['Ants', 'Elks'], 1)).agree();
    unmask();
  });

  test.each([
    ['zzyzx', /Z/],
    ['zeb7a', /7/],
  ])('is not quoted by the refusal of %s', async (secret, part) => {
    const shown = async (mask) => {
      const { screen } = (await newTab({ rules: 'nine', mask })).enter(secret);
      return [inEnglish(screen.message), inEnglish(screen.aside), screen.typed].join(' ');
    };
    expect(await shown(false)).toMatch(part);
    expect(await shown(true)).not.toMatch(part);
  });

  test('is not told by the blanks in its clue', async () => {
    const aside = async (mask) =>
      (await newTab({ mask })).send('type', { text: 'apple' }).send('typeClue', { text: 'An apple a day' })
        .screen.aside;
    expect(inEnglish(await aside(false))).toBe('The guesser will see: An ___ a day');
    expect(await aside(true)).toBeNull();
  });
});
