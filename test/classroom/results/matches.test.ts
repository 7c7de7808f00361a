import { describe, expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../../src/classroom/backup/file.ts';
import { restoreBackup } from '../../../src/classroom/backup/restore.ts';
import { changeList, savedLists, WORD_LIST } from '../../../src/classroom/lists/saves.ts';
import { toMatchList } from '../../../src/classroom/places.ts';
import { makeHomework } from '../../../src/classroom/results/link.ts';
import { allMatches } from '../../../src/classroom/results/matches.ts';
import { savedPractice } from '../../../src/classroom/review/saves.ts';
import { matchOfTurns } from '../../../src/modes/teams/match.ts';
import { newSetup, startFromSetup } from '../../../src/modes/teams/setup.ts';
import { makeSave } from '../../../src/platform/format.ts';
import { memoryDevice } from '../../device.ts';
import { OPTIONS, playMatch } from '../../tab.ts';
import { openClassroom } from '../tab.ts';
import { resultFor } from './schoolYear.ts';

const WORDS = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox'];
const LIST = {
  id: 'a',
  name: 'Pets',
  language: 'en',
  rules: 'classic',
  task: 'guess',
  entries: WORDS.map((word) => ({ word })),
};
const newDevice = () => memoryDevice({ 'hushword:list:a': makeSave(WORD_LIST, LIST) });

function findHard({ world, results }) {
  world.dialogs.results('a');
  return results.state.hardWords.map(({ word }) => word);
}

function missing(word, pupil = word) {
  const effort = { hints: 0, misses: 0, wasClose: false };
  const outcomes = WORDS.map((each) => ({ won: each !== word, effort }));
  return makeHomework({ ...resultFor(LIST, pupil, 1), outcomes });
}

async function playInClass(tab, source = toMatchList(tab.world, LIST), change = {}) {
  const setup = { ...newSetup(source, OPTIONS, tab.state.settings), ...change };
  await startFromSetup(tab.store, setup, tab.world.say, () => true);
  return tab.settle();
}
const started = async (change?) => playInClass(await openClassroom(newDevice()), undefined, change);
const lose = (tab) => tab.send('giveUp').agree().enter('');
const end = (tab) => tab.send('endMatch').agree();

test('six result links that are opened at once give six hard words', async () => {
  const stores = [];
  for (const word of WORDS) {
    const tab = await openClassroom(newDevice());
    await tab.follow(missing(word));
    stores.push(...tab.device.items);
  }
  expect(findHard(await openClassroom(memoryDevice(Object.fromEntries(stores))))).toEqual(WORDS);
});

test('a word that End match cut short is hard only by its misses', async () => {
  expect(findHard(end((await started()).enter('a')))).toEqual([]);
  expect(findHard(end((await started()).enter('z', 'y')))).toEqual([]);
  expect(findHard(end((await started()).enter(...'zyxwv')))).toEqual(['ant']);
  const tab = end(lose(await started()).enter(...'zyxwv'));
  expect(findHard(tab)).toEqual(['ant', 'bee']);
  expect(findHard(tab.send('undo'))).toEqual(['ant']);
});

test('Undo in a new tab takes back that match’s word, and no earlier match’s', async () => {
  const first = end(lose(await started()));
  await playInClass(first, { ...toMatchList(first.world, LIST), played: [] });
  expect(findHard(first.enter('ant', ''))).toEqual([]);
  first.close();
  const second = await (await openClassroom(first.device)).resume();
  expect(findHard(second.send('undo'))).toEqual(['ant']);
});

test('typed and built-in secrets get in nowhere', async () => {
  const tab = await openClassroom(newDevice());
  playMatch(tab, matchOfTurns(['A', 'B'], 1));
  lose(lose(tab.enter('cat')).enter('dog'));
  end(lose(await playInClass(tab, 'builtIn')));
  lose(await tab.press('playHard'));
  expect(tab.mode.match.results).toHaveLength(1);
  expect([findHard(tab), allMatches(tab.saves), savedPractice(tab.saves).cards]).toEqual([[], [], []]);
});

test('the hard words are played in teams, hardest first', async () => {
  const tab = await openClassroom(newDevice());
  tab.results.openText(`#${missing('bee')} #${missing('fox')} #${missing('fox', 'Bo')}`);
  tab.results.playHardWords(tab.results.state.list);
  await tab.settle();
  const setup = tab.places.state.place.setup;
  expect(setup).toMatchObject({ players: 2, source: { entries: [{ word: 'fox' }, { word: 'bee' }] } });
});

test('a typo goes with its correction, and a new clue is used', async () => {
  const tab = end(lose(await started()));
  tab.results.openLink(missing('bee'));
  tab.results.openLink(missing('cat'));
  expect(findHard(tab)).toEqual(['bee', 'cat', 'ant']);
  const entries = [{ word: 'aunt' }, { word: 'bees' }, { word: 'cat', clue: 'It purrs' }];
  changeList(tab.saves, 'a', (list) => ({ ...list, name: 'Zoo', entries }));
  expect(findHard(tab)).toEqual(['cat']);
  tab.results.makeNextList(tab.results.state.list);
  expect(savedLists(tab.saves).find(({ id }) => id !== 'a')).toMatchObject({
    name: 'Hard words: Zoo',
    entries: [entries[2]],
  });
});

test('the words that were left come first next time, and then those played longest ago', async () => {
  const tab = await started({ each: 2 });
  await playInClass(tab.enter('ant', '', 'bee', '', 'cat', '', 'dog', ''), undefined, { each: 2 });
  expect(tab.mode.match.entries.map(({ word }) => word)).toEqual(['eel', 'fox', 'ant', 'bee']);
});

test('a backup carries the matches, and a second restore adds nothing', async () => {
  const backup = parseBackup(makeBackup(lose(await started()).saves));
  const tab = await openClassroom();
  restoreBackup(tab.world, backup);
  expect(findHard(tab)).toEqual(['ant']);
  expect(restoreBackup(tab.world, backup)).toMatchObject([{ id: 'dialog.backup.nothingNew' }]);
});

describe('the class’s deck of an earlier release', () => {
  const card = { language: 'es', isClass: true, box: 0, day: '2026-12-25' };
  const cards = [
    { ...card, word: 'sol' },
    { ...card, word: 'mar', box: 4 },
    { ...card, word: 'pan', isSpoken: true },
  ];
  const text = makeSave({ version: 2, isScrambled: true }, { played: [], cards, waiting: [] });
  const gist = ({ saves }) =>
    savedLists(saves)
      .map(({ entries, isSpoken }) => [entries[0].word, entries.length, isSpoken])
      .sort(([one], [other]) => one.localeCompare(other));
  const LISTS = [
    ['pan', 1, true],
    ['sol', 1, undefined],
  ];

  test('waits for room, and then becomes lists once', async () => {
    const device = memoryDevice({ 'hushword:practice': text });
    device.room = device.used();
    const full = await openClassroom(device);
    expect(gist(full)).toEqual([]);
    const backup = parseBackup(makeBackup(full.saves));
    device.room = Infinity;
    const tab = await openClassroom(device);
    expect([gist(tab), savedPractice(tab.saves)]).toEqual([LISTS, { cards: [] }]);
    for (const { id } of savedLists(tab.saves)) changeList(tab.saves, id, (list) => ({ ...list, name: id }));
    restoreBackup(tab.world, backup);
    expect(gist(await openClassroom(device))).toEqual(LISTS);
  });
});
