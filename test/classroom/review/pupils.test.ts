import { describe, expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../../src/classroom/backup/file.ts';
import { restoreBackup } from '../../../src/classroom/backup/restore.ts';
import { listPupils } from '../../../src/classroom/homework/pupils.ts';
import { deleteList, saveList } from '../../../src/classroom/lists/saves.ts';
import { keepSent } from '../../../src/classroom/lists/share.ts';
import { dueFor } from '../../../src/classroom/review/due.ts';
import { noteWord, savedPractice } from '../../../src/classroom/review/saves.ts';
import { OPTIONS } from '../../tab.ts';
import { giveName, openClassroom, openDoor, openHomework } from '../tab.ts';

const DAY = 86_400_000;
const [CAT, DOG] = [
  { word: 'cat', clue: 'It purrs' },
  { word: 'dog', clue: 'It barks' },
];
const PETS = { id: 'pets', name: 'Pets', language: 'en', entries: [CAT, DOG] };

const giveUp = (tab) => tab.send('giveUp').agree();
const countDue = ({ screen }) =>
  screen.controls.find(({ action }) => action.type === 'review')?.label.args.count ?? 0;
const dueWords = ({ saves, store }, name = 'Ana') =>
  dueFor(saves, listPupils(saves).find((pupil) => pupil.name === name).id, store.clock.today()).map(
    ({ word, clue }) => ({ word, clue }),
  );
const door = (tab) => openDoor({ entries: PETS.entries }, tab);
const restore = (tab, file) => restoreBackup(tab.world, parseBackup(file));

function wait(tab, days) {
  tab.device.time += days * DAY;
  return tab.send('woken', { today: tab.store.clock.today() });
}

/** She misses these words and guesses the others, and stays at her end screen. */
async function play(tab, name, missed, entries = PETS.entries) {
  await openHomework({ entries }, tab, name);
  for (const entry of entries) (missed.includes(entry) ? giveUp(tab) : tab.enter(entry.word)).enter('');
  return tab;
}

async function openTablet() {
  const tab = await play(await openClassroom(), 'Ana', [CAT, DOG]);
  await play(tab, 'Ben', [DOG]);
  return wait(await tab.press('Done'), 4);
}

describe('four days later on the tablet', () => {
  test('nothing is offered until a pupil is known, and then only her own words', async () => {
    const tab = await openTablet();
    expect([countDue(tab), countDue(await tab.send('home').settle())]).toEqual([0, 0]);
    expect(countDue((await door(tab)).enter('Ana'))).toBe(2);
    expect(countDue(tab.enter('ben'))).toBe(1);
    expect((await tab.press('review')).mode.match.entries).toEqual([DOG]);
    await tab.enter('dog', '', 'dog', '').press('Done');
    expect([tab.mode.kind, countDue(tab)]).toEqual(['door', 0]);
    expect([dueWords(tab), dueWords(tab, 'Ben')]).toEqual([[CAT, DOG], []]);
  });

  test('a review from her end screen ends there, after a reload too', async () => {
    const first = await giveName(await openTablet(), 'Ben');
    const { id } = first.session;
    const tab = await (await first.press('review')).reload();
    await tab.enter('dog', '', 'dog', '').press('Done');
    expect([tab.session.id, tab.screen.isEnd, countDue(tab)]).toEqual([id, true, 0]);
  });

  test('a review that is left is offered to nobody else, and keeps what was done', async () => {
    const tab = await (await openTablet()).enter('Ana').press('review');
    await tab.enter('cat', '', 'cat', '', 'd').send('home').settle();
    expect([tab.offer, dueWords(tab)]).toEqual([null, [DOG]]);
  });

  test('a review that another tab takes over is not offered back', async () => {
    const first = await (await door(await openTablet())).enter('Ana').press('review');
    await (await door(await openClassroom(first.device))).enter('Ana').press('review');
    expect([first.mode.kind, first.offer]).toEqual(['plain', null]);
  });

  test('a name that two pupils have offers neither’s words', async () => {
    const tab = await (await openTablet()).enter('Ana').press('addPupil');
    expect(countDue((await door(tab)).enter('Ana'))).toBe(0);
  });

  test('a backup brings the pupils with their words, once', async () => {
    const home = await openTablet();
    const [tab, file] = [await openClassroom(), makeBackup(home.saves)];
    restore(wait(tab, 4), file);
    expect([dueWords(tab), dueWords(tab, 'Ben')]).toEqual([[CAT, DOG], [DOG]]);
    expect(restore(tab, file)).toMatchObject([{ id: 'dialog.backup.nothingNew' }]);
  });
});

test('the only pupil has the first screen and the device’s words, and keeps them when another comes', async () => {
  const tab = await openClassroom();
  noteWord(tab.saves, { result: { ...CAT, won: false }, language: 'en' }, '2020-01-01');
  await openHomework({ entries: [DOG] }, tab);
  expect(countDue(await tab.send('home').settle())).toBe(1);
  await play(tab, 'Ben', []);
  expect([dueWords(tab), dueWords(tab, 'Ben')]).toEqual([[CAT], []]);
});

test('a dropped word is hers alone, and an old backup does not bring it back', async () => {
  const tab = await openTablet();
  const file = makeBackup(tab.saves);
  await giveUp(await tab.enter('Ana').press('review')).press('Drop this word');
  expect([tab.banner, tab.session.game.secret]).toEqual(['Review, word 1 of 1', 'dog']);
  // This is the second go at a misspelt word.
  await tab.enter('dog', '', 'dug', 'dog', '', 'dog').press('Drop this word');
  restore(wait(tab, 30), file);
  expect([tab.mode.kind, dueWords(tab), dueWords(tab, 'Ben')]).toEqual(['door', [], [DOG]]);
});

describe('a list that changes', () => {
  const REWORDED = { ...CAT, clue: 'It mews' };

  async function missBoth() {
    const tab = await openClassroom();
    saveList(tab.saves, PETS);
    return wait(await play(tab, 'Ana', [CAT, DOG]), 1);
  }

  test.each([
    ['a corrected word goes', [{ ...CAT, word: 'cât' }, DOG], [DOG]],
    ['a deleted word goes', [CAT], [CAT]],
    ['a reworded clue is followed', [REWORDED, DOG], [REWORDED, DOG]],
  ])('%s', async (_, entries, due) => {
    const tab = await missBoth();
    saveList(tab.saves, { ...PETS, entries });
    expect([dueWords(tab), countDue(tab)]).toEqual([due, due.length]);
  });

  test('a deleted list takes its words, and brings them back if that is undone', async () => {
    const tab = await missBoth();
    deleteList(tab.saves, 'pets');
    expect(dueWords(tab)).toEqual([]);
    saveList(tab.saves, PETS);
    expect(dueWords(tab)).toEqual([CAT, DOG]);
  });

  test('a word goes that was corrected after its link was sent', async () => {
    const tab = await openClassroom();
    saveList(tab.saves, PETS);
    keepSent(tab.world, { ...PETS, options: OPTIONS }, 'pets');
    saveList(tab.saves, { ...PETS, entries: [DOG] });
    expect(dueWords(wait(await play(tab, 'Ana', [CAT, DOG]), 1))).toEqual([DOG]);
  });

  test('the word of a list that was never here stays, and a reworded clue makes no second card', async () => {
    const tab = await play(await openClassroom(), 'Ana', [CAT]);
    saveList(tab.saves, { ...PETS, entries: [{ word: 'cat', clue: 'A boat' }] });
    deleteList(tab.saves, 'pets');
    expect(dueWords(wait(tab, 1))).toEqual([CAT]);
    await play(tab, 'Ana', [REWORDED], [REWORDED, DOG]);
    expect(savedPractice(tab.saves).cards).toMatchObject([REWORDED]);
  });
});
