import { expect, test } from 'vitest';
import { makeCsv, readList } from '../../../src/classroom/lists/index.ts';
import { Paste } from '../../../src/classroom/lists/paste.ts';
import { makePreview } from '../../../src/classroom/lists/read/reading.ts';
import { changeList, savedLists } from '../../../src/classroom/lists/saves.ts';
import { findTitle } from '../../../src/classroom/lists/taking.ts';
import { NOT_LOADED, Problem } from '../../../src/messages/message.ts';
import { openClassroom } from '../tab.ts';

const SWAPPED = { wordColumn: 1, clueColumn: 0 };
const WEEKS = 'Week 1\ncat\ndog\n\nWeek 2\nbird\nfish\n\nWeek 3\nowl\nhen';

async function teacher(changes) {
  const { world, device, settle } = await openClassroom(undefined, changes);
  const paste = new Paste(world);
  const lists = () => savedLists(world.saves);
  return {
    world,
    device,
    settle,
    paste,
    lists,
    words: () => lists().map(({ entries }) => entries.map(({ word }) => word).join()),
    type: async (text) => {
      paste.type(text);
      await settle();
    },
    make: async (text, addToId = null) => {
      device.time += 1000;
      paste.open(addToId);
      paste.type(text);
      await paste.take();
      return lists()[0];
    },
  };
}

test('nothing of one list carries into the next', async () => {
  const { paste, type, make, lists } = await teacher();
  await type('Pets\ndog;chien\ncat;chat');
  paste.choose({ ...SWAPPED, hasTop: true });
  await paste.take();
  paste.open(null);
  expect(paste.state).toEqual(new Paste(null).state);
  await make('dog;chien\nhen;poule');
  expect(lists().map(({ name, entries }) => [name.slice(0, 8), entries.map(({ word }) => word)])).toEqual([
    ['Words of', ['dog', 'hen']],
    ['Pets', ['chien', 'chat']],
  ]);
});

test('text that was left comes back only where it was meant to go', async () => {
  const { paste, type, make, words } = await teacher();
  const { id } = await make('cat');
  paste.open(null);
  await type('red\nblue');
  await make('dog', id);
  paste.open(null);
  expect(paste.state).toMatchObject({ typed: 'red\nblue', isLeftOver: true });
  expect(words()).toEqual(['cat,dog']);
});

test.each([
  ['a line typed on', 'dog;chien\ncat;chat\nh', SWAPPED],
  ['a line mended', 'dog;le chien\ncat;chat', SWAPPED],
  ['a line pasted between', 'dog;chien\nhen;poule\ncat;chat', SWAPPED],
  ['a line removed', 'cat;chat', SWAPPED],
  ['another text', 'red;rouge\nblue;bleu', {}],
  ['one key over it all', 'r', {}],
  ['nothing', '', {}],
])('a swap, and then %s', async (_, text, chosen) => {
  const { paste, type } = await teacher();
  await type('dog;chien\ncat;chat');
  paste.choose(SWAPPED);
  await type(text);
  expect(paste.state.chosen).toEqual(chosen);
});

test.each([
  ['Animals\ncat\ndog', {}, null],
  ['Animals\ncat\ndog', { hasTop: true }, 'Animals'],
  ['Farm - part two\ncat - purrs\ndog - barks', { hasTop: true }, 'Farm - part two'],
  ['# Haus\nTür\nDach', {}, 'Haus'],
  ['"Pets, big",,\nword,clue,\ncat,purrs,', {}, 'Pets, big'],
  ['Learn "Pets":\ncat\ndog', {}, 'Learn "Pets"'],
  ['Word\tClue\ncat\tpurrs', {}, null],
  [WEEKS, {}, null],
  [`Autumn\n\n${WEEKS}`, { hasTop: true }, 'Autumn'],
])('the title of %j, with %j', async (input, chosen, title) => {
  expect(findTitle(await makePreview({ input, chosen }))).toBe(title);
});

test('a long title never cuts off a unit’s name, even when the names are taken', async () => {
  const { paste, lists } = await teacher();
  for (const word of ['ant', 'bee']) {
    paste.type(`# ${'Long'.repeat(20)}\n\n${WEEKS.replace(/cat|bird|owl/g, word)}`);
    await paste.take(true);
  }
  const names = lists().map(({ name }) => name);
  expect(new Set(names).size).toBe(6);
  for (const name of names) expect(name).toMatch(/^Long\w+: Week \d( \(2\))?$/);
});

test('weeks are saved all or none, and a failed save keeps the text', async () => {
  for (let room = 0; room < 500; room += 50) {
    const { device, paste, type, words } = await teacher();
    await type(WEEKS);
    device.room = room;
    await paste.take(true);
    expect([words(), paste.state.problem.id]).toEqual([[], 'dialog.editor.notSaved']);
    device.room = Infinity;
    await paste.take(true);
    expect(words()).toEqual(['cat,dog', 'bird,fish', 'owl,hen']);
  }
});

test('two quick presses take the words once', async () => {
  const { paste, make, words } = await teacher();
  paste.open((await make('cat')).id);
  paste.type('dog');
  await Promise.all([paste.take(), paste.take()]);
  expect(words()).toEqual(['cat,dog']);
});

test('more words can’t take a list past its limit', async () => {
  const { world, paste, make, lists } = await teacher();
  const { id } = await make('cat');
  changeList(world.saves, id, (list) => ({ ...list, entries: Array(9999).fill({ word: 'cat' }) }));
  await make('dog\nhen', id);
  expect(paste.state.problem.id).toBe('list.tooMany');
  await make('dog', id);
  expect(lists()[0].entries).toHaveLength(10_000);
});

test('a reader that fails to load is named, and tried again at each press', async () => {
  let isOnline = false;
  const read = (request) => (isOnline ? makePreview(request) : Promise.reject(new Problem(NOT_LOADED)));
  const { paste, make, words } = await teacher({ read });
  await make('cat');
  expect([paste.state.problem, words()]).toEqual([NOT_LOADED, []]);
  isOnline = true;
  await paste.take();
  expect(words()).toEqual(['cat']);
});

test('the language follows the words until she chooses one', async () => {
  const { world, make } = await teacher();
  const { id, language } = await make('table\nroute');
  expect(language).toBe('en');
  expect(await make('cœur\ngarçon\nfrère', id)).toMatchObject({ language: 'fr', isLanguageGuessed: true });
  expect(await make('chat\nchien')).toMatchObject({ language: 'fr' });
  changeList(world.saves, id, (list) => ({ ...list, language: 'en', isLanguageGuessed: undefined }));
  await make('mère\nsœur', id);
  expect(savedLists(world.saves).find((list) => list.id === id).language).toBe('en');
});

test('an export brings back its name, language, rules, task and spoken clue', async () => {
  const about = { name: 'Pets', language: 'en', rules: 'nine', task: 'spell', isSpoken: true };
  const entries = [{ word: 'cœur' }, { word: 'garçon' }];
  const csv = makeCsv(entries, about);
  const { make } = await teacher();
  expect(await make(csv)).toEqual({ id: expect.any(String), ...about, entries });
  const resaved = csv.replaceAll('"', '').replaceAll(',', ';');
  expect(await readList(resaved)).toMatchObject({ entries, isSpoken: true });
});

test('the reader’s controls open when it is unsure, until the teacher has a say', async () => {
  const read = async (request) => ({
    ...(await makePreview(request)),
    isUnsure: request.input.includes(';'),
  });
  const { paste, type } = await teacher({ read });
  await type('cat');
  expect(paste.showsChoices).toBe(false);
  await type('cat;chat');
  expect(paste.showsChoices).toBe(true);
  paste.set({ isAdjusting: false });
  await type('cat;chat\ndog;chien');
  expect(paste.showsChoices).toBe(false);
  await type('red;rouge');
  expect(paste.showsChoices).toBe(true);
  paste.choose({ hasTop: false });
  await type('red');
  expect(paste.showsChoices).toBe(true);
});

test('another reading adds to what was chosen, and is taken back in one step', async () => {
  const { paste, type, settle } = await teacher();
  await type('dog;chien\ncat;chat');
  paste.choose({ hasTop: false });
  paste.readOtherwise(SWAPPED);
  paste.readOtherwise({ clueColumn: null });
  await settle();
  expect(paste.state.reading.lines[0].entry).toEqual({ word: 'chien' });
  paste.readAsBefore();
  await settle();
  expect(paste.state.reading.lines[0].entry).toEqual({ word: 'dog', clue: 'chien' });
  expect([paste.state.chosen, paste.state.earlier]).toEqual([{ hasTop: false }, null]);
});
