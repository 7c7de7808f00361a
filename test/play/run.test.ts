import { expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { DEVICE_SAVE } from '../../src/saves/sessionFormats.ts';
import { pickWord } from '../../src/words/pick.ts';
import { table } from './table.ts';

const POOL = ['easy', 'medium', 'hard'].map((level) => ({ word: 'cat', category: 'Animals', level }));

function answered(tab) {
  const { turn, request } = tab.effect('pick');
  return tab.send('picked', { turn, pick: pickWord(POOL, request, [], () => 0) });
}

/** Plays each word with its guesses, and leaves its reveal. */
function play(tab, ...rounds) {
  for (const guesses of rounds) answered(tab).enter(...guesses, '');
  return tab;
}

const CLEAN = Array(5).fill(['cat']);
const reopened = (session) =>
  parseSave(DEVICE_SAVE, makeSave(DEVICE_SAVE, { session, time: 1 })).data.session;

test('five words end in a score, with how each went', () => {
  const tab = play(table().send('pick'), ['cat'], ['z', 'cot', 'cat'], [...'bdefgh']);
  answered(tab).send('hint').enter('z', 'cat', '');
  answered(tab).enter('c', 'a', 't');
  expect(tab.screen).toMatchObject({ finale: null, next: 'button.seeResult' });
  expect(tab.screen.controls).not.toContain('stop');
  const { finale, headline, banner } = tab.enter('').screen;
  expect(finale.run.words.map(({ how, points }) => [inEnglish(how), points])).toEqual([
    ['no misses', 20],
    ['2 misses', 16],
    ['not found', 0],
    ['1 miss, 1 hint', 16],
    ['no misses', 20],
  ]);
  expect([inEnglish(headline), banner.args]).toEqual(['72 points', { won: 4, rounds: 5 }]);
  expect(tab.screen).toMatchObject({ stage: 2, next: 'button.oneMoreGo', controls: ['stop'] });
  expect(table({}, reopened(tab.state.session)).screen.finale).toEqual(finale);
  expect(inEnglish(answered(tab.enter('')).screen.banner)).toBe('Word 1 of 5 · 0 points');
});

test.each([
  [{}, 'Your first score. Can you beat it?', { classic: 100 }],
  [{ classic: 90, nine: 8 }, 'A new best! It was 90.', { classic: 100, nine: 8 }],
  [{ classic: 100 }, 'Best to beat: 100', undefined],
])('against the bests %j: %s', (bestRuns, said, saved) => {
  const tab = play(table({ bestRuns }).send('pick'), ...CLEAN);
  expect(inEnglish(tab.screen.message)).toBe(said);
  expect(tab.effect('saveSettings')?.change.bestRuns).toEqual(saved);
  expect(tab.send('stop').screen.stage).toBe(0);
});

test('a found phrase always scores, however long it took', () => {
  const tab = answered(table({ rules: 'phrase' }).send('pick')).enter(...Array(12).fill('cot'), 'cat');
  expect(inEnglish(tab.screen.banner)).toBe('Word 1 of 5 · 2 points');
});

test('an earlier release’s run, past five words, ends with the word in play', () => {
  const { session } = answered(table().send('pick')).state;
  const mode = { kind: 'computerSets', candidates: null, categories: [], played: 7, won: 6 };
  const tab = table({}, reopened({ ...session, mode }));
  expect(inEnglish(tab.screen.banner)).toBe('Word 8 of 8 · 0 points');
  expect(tab.enter('cat', '').screen.banner.args).toEqual({ won: 7, rounds: 8 });
});

test.each([
  [{ category: 'Clothes' }, { category: '' }],
  [
    { level: 'tricky', rules: 'phrase' },
    { level: 'hard', levels: ['easy', 'medium', 'hard'] },
  ],
])('a remembered choice that is not on offer causes no complaint: %j', (settings, picking) => {
  expect(answered(table(settings).send('pick')).screen).toMatchObject({ message: null, picking });
});
