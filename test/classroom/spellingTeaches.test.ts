// A pupil's tries at spelling, followed from her field to the teacher's table.
import { expect, test } from 'vitest';
import { WORD_LIST } from '../../src/classroom/lists/saves.ts';
import { inEnglish } from '../../src/classroom/messages/english.ts';
import { toMatchList } from '../../src/classroom/places.ts';
import { resultsCsv } from '../../src/classroom/results/csv.ts';
import { markFor, tally } from '../../src/classroom/results/tally.ts';
import { planMatch } from '../../src/modes/teams/dealing.ts';
import { matchAlone } from '../../src/modes/teams/match.ts';
import { startMatch } from '../../src/modes/teams/mode.ts';
import { makeSave } from '../../src/platform/format.ts';
import { memoryDevice } from '../device.ts';
import { newTab, playMatch } from '../tab.ts';
import { openClassroom, openHomework } from './tab.ts';

const BIG = { word: 'big', clue: 'grande' };
const ENTRIES = [BIG, { word: 'small', clue: 'pequeño' }, { word: '(very) large', clue: 'Grande ' }];
const FITS = 'That fits too, but another word is wanted.';
const spell = async (entries) => playMatch(await newTab(), matchAlone(entries, true), { task: 'spell' });
const shown = ({ screen, state, view }) => [inEnglish(screen.message), state.draft, view.remaining];

test('a wrong first try stays in the field, also after a reload, and costs nothing more until it changes', async () => {
  const tab = (await spell(ENTRIES)).enter('bíg');
  const nearly = ['Nearly: check the accents.', 'bíg', 1];
  expect(shown(tab)).toEqual(nearly);
  expect(shown(tab.enter('bíg', 'bíg '))).toEqual(nearly);
  expect(tab.send('type', { text: '' }).state.draft).toBe('');
  const reloaded = await tab.reload();
  expect(shown(reloaded)).toEqual(nearly);
  expect(shown(reloaded.enter('bìg'))).toEqual(['The word is BIG.', '', 0]);
  expect(reloaded.enter('').state.draft).toBe('');
});

test('another word with the same clue is free, also after a reload and in the practice', async () => {
  const tab = await (await spell(ENTRIES)).reload();
  expect(shown(tab.enter('Large'))).toEqual([FITS, '', 2]);
  expect(shown(tab.enter('small'))).toEqual(['Not quite. Try again.', 'small', 1]);
  await tab.enter('big', '', 'small', '', 'large', '', 'big', '').press('playHard');
  expect(tab.mode.match.entries).toHaveLength(1);
  expect(shown(tab.enter('very large'))).toEqual([FITS, '', 2]);
});

test('a word that comes back alone for review still knows the others with its clue', async () => {
  const tab = await openHomework({ entries: ENTRIES, task: 'spell' });
  const { pupil } = tab.enter('bik', 'big', '').mode;
  tab.device.time += 2 * 24 * 60 * 60 * 1000;
  await tab.send('review', { pupil: pupil.id }).settle();
  expect(tab.mode).toMatchObject({ kind: 'review', match: { rounds: 1 } });
  expect(shown(tab.enter('large'))).toEqual([FITS, '', 2]);
});

test('words without a clue do not stand for each other', async () => {
  expect((await spell([{ word: 'big' }, { word: 'large' }])).enter('large').view.remaining).toBe(1);
});

test('a match over a part of a list knows the rest of it', async () => {
  const list = { id: 'a', name: 'Sizes', language: 'en', task: 'spell', entries: ENTRIES };
  const tab = await openClassroom(memoryDevice({ 'hushword:list:a': makeSave(WORD_LIST, list) }));
  const source = toMatchList(tab.world, { ...list, entries: [BIG] });
  const plan = planMatch({ source, names: ['Owls'], each: 1, cluesShown: true }, []);
  const reloaded = await tab.send('start', startMatch(tab.state, plan, source.options)).reload();
  expect(shown(reloaded.enter('large'))).toEqual([FITS, '', 2]);
});

test.each([
  ['missed', { won: false, isSpellOnly: true, spelling: { isRight: false } }],
  ['missed', { won: true, spelling: { isRight: false } }],
  ['misspelt', { won: true, spelling: { isRight: false, typed: 'bik' } }],
  ['misspelt', { won: true, spelling: { isRight: false, isCut: true } }],
])('the table and its CSV say %s for %j', (mark, outcome) => {
  const outcomes = [{ effort: { hints: 0, misses: 0, wasClose: false }, ...outcome }];
  const table = tally([BIG], [{ pupil: 'Ana', attempt: 1, outcomes }]);
  expect([markFor(outcomes[0]), table.columns[0].lost, table.rows[0].right]).toEqual([mark, 1, 0]);
  expect(resultsCsv(table, inEnglish).split('\r\n')[1].split(',')[7]).toBe(`"${mark}"`);
});
