import { expect, test, vi } from 'vitest';
import { opening, startEditor } from '../../src/app/editor.ts';
import { startLibrary, storedIn } from '../../src/app/library.ts';
import { startShare } from '../../src/app/share.ts';
import { makeLink } from '../../src/links/address.ts';
import { entriesOf, rowsOf } from '../../src/lists/corrections.ts';
import { showsChoices } from '../../src/lists/draft.ts';
import { makeCsv, readList } from '../../src/lists/index.ts';
import { shownItems } from '../../src/lists/library.ts';
import { makePreview } from '../../src/lists/read/preview.ts';
import { NOT_LOADED, Problem } from '../../src/messages/message.ts';
import { fileName } from '../../src/platform/download.ts';
import { savedLists, saveOnce } from '../../src/saves/lists.ts';
import { workbookOf } from '../lists/workbook.ts';
import { savesOn } from '../saves/storage.ts';
import { settle, testWorld } from './world.ts';

const PETS = { id: '', name: 'Pets', language: 'en', entries: [{ word: 'cat' }] };

function teacher(changes) {
  const world = testWorld(undefined, changes);
  const editor = startEditor(world);
  const rows = () => rowsOf(editor.state.draft.table);
  const act = async (action) => {
    editor.dispatch(action);
    await vi.waitUntil(() => !editor.state.draft?.unread || editor.state.problem, { interval: 1 });
  };
  editor.dispatch(opening(world, null));
  return {
    world,
    editor,
    act,
    entries: () => entriesOf(rows()),
    paste: (typed, isReplaced = true) => act({ type: 'source', change: { typed }, isReplaced }),
    press: (purpose) => act({ type: 'finish', purpose }),
    mend: (at, cells) =>
      act({ type: 'correct', id: rows()[at].id, correction: { entry: { ...rows()[at].entry, ...cells } } }),
    saved: () => savedLists(world.saves).map(({ entries }) => entries.map(({ word }) => word).join()),
  };
}

test.each([
  ['the same words', 'cat\ndog\nhen', true, ['cat,dog,hen']],
  ['a word typed on', 'cat\ndog\nhen\nowl', false, ['cat,dog,hen,owl']],
  ['a word mended', 'cat\ndog\nhog', false, ['cat,dog,hog']],
  ['other words typed', 'red\nblue', false, ['red,blue', 'cat,dog,hen']],
  ['like words pasted over', 'cat\ndog\nowl', true, ['cat,dog,owl', 'cat,dog,hen']],
])('after Share, saving %s', async (_, typed, isReplaced, lists) => {
  const { paste, press, saved } = teacher();
  await paste('cat\ndog\nhen');
  await press('share');
  await paste(typed, isReplaced);
  await press('save');
  expect(saved()).toEqual(lists);
});

test('a draft that New list brings back saves over nothing', async () => {
  const { world, act, paste, press, saved } = teacher();
  await paste('cat\ndog');
  await press('play');
  await paste('cat\nowl', false);
  await act({ type: 'close' });
  await act(opening(world, null));
  await press('save');
  expect(saved()).toEqual(['cat,owl', 'cat,dog']);
});

test('mended cells outlast a swap, a swap back and another separator', async () => {
  const { act, paste, mend, entries } = teacher();
  await paste('dgo;chien\ncat;chat');
  await mend(0, { word: 'dog' });
  await act({ type: 'choose', chosen: { wordColumn: 1, clueColumn: 0 } });
  expect(entries()[0]).toEqual({ word: 'chien', clue: 'dog' });
  await mend(0, { word: 'le chien' });
  await act({ type: 'choose', chosen: { wordColumn: 0, clueColumn: 1 } });
  expect(entries()[0]).toEqual({ word: 'dog', clue: 'le chien' });
  await act({ type: 'choose', chosen: { separator: 'none' } });
  expect(entries()).toEqual([{ word: 'dog', clue: 'le chien' }, { word: 'cat;chat' }]);
});

test('a mend stays with its own sheet', async () => {
  const read = async ({ chosen: { sheet = 'A' } }) => {
    const reading = await makePreview({ input: workbookOf([[sheet === 'A' ? 'dgo' : 'red']]), chosen: {} });
    return { ...reading, choices: { ...reading.choices, sheet } };
  };
  const { act, paste, mend, entries } = teacher({ read });
  await paste('a workbook');
  await mend(0, { word: 'dog' });
  await act({ type: 'choose', chosen: { sheet: 'B' } });
  expect(entries()).toEqual([{ word: 'red' }]);
  await act({ type: 'choose', chosen: { sheet: 'A' } });
  expect(entries()).toEqual([{ word: 'dog' }]);
});

test('weeks are saved all or none, however little room there is', async () => {
  for (let room = 0; room < 500; room += 50) {
    const { world, editor, paste, press, saved } = teacher();
    await paste('Week 1\ncat\ndog\n\nWeek 2\nbird\nfish\n\nWeek 3\nowl\nhen');
    world.device.room = room;
    await press('split');
    expect(saved()).toEqual([]);
    expect(editor.state.problem.id).toBe('dialog.editor.notSaved');
    world.device.room = Infinity;
    await press('split');
    expect(saved()).toEqual(['cat,dog', 'bird,fish', 'owl,hen']);
  }
});

test('with storage full, Share says that neither the list nor its sent copy was kept', async () => {
  const { world, paste, press } = teacher();
  world.device.room = 0;
  await paste('cat');
  await press('share');
  const [, shared, about] = world.opened.at(-1);
  const share = startShare(world);
  share.dispatch({ type: 'open', shared, about, link: makeLink(shared, world.site) });
  expect(share.state.about).toContainEqual({ id: 'dialog.lists.notSaved' });
  expect(share.state.warnings).toEqual([{ id: 'dialog.share.notKept' }]);
});

test('a reader that fails to load is named, and tried again at each press', async () => {
  let isOnline = false;
  const read = (request) => (isOnline ? makePreview(request) : Promise.reject(new Problem(NOT_LOADED)));
  const { editor, paste, press, saved } = teacher({ read });
  await paste('cat');
  await press('save');
  expect([editor.state.problem, saved()]).toEqual([NOT_LOADED, []]);
  isOnline = true;
  await press('save');
  expect(saved()).toEqual(['cat']);
});

test('an export brings back its rules and spoken clue', async () => {
  const { editor, paste } = teacher();
  const csv = makeCsv(PETS.entries, { ...PETS, rules: 'nine', isSpoken: true });
  expect(csv).toBe(
    '\ufeffword,clue,literal,name,language,rules,spoken,hushword 3\r\n"cat","","","Pets","en","nine","yes",""\r\n',
  );
  await paste(csv);
  expect(editor.state.draft).toMatchObject({ name: 'Pets', isSpoken: true, options: { rules: 'nine' } });
  expect(await readList(csv.replaceAll('"', '').replaceAll(',', ';'))).toMatchObject({
    entries: PETS.entries,
    isSpoken: true,
  });
});

test('a typed secret is literal in its file', async () => {
  const world = testWorld();
  const shared = { options: world.game.state.session.game.options, name: null, entries: [{ word: 'AC/DC' }] };
  const share = startShare(world);
  share.dispatch({ type: 'open', shared, about: [], link: makeLink(shared, null) });
  share.dispatch({ type: 'download' });
  expect((await readList(world.downloads[0].text)).entries).toEqual([{ word: 'AC/DC', literal: true }]);
});

test('an open library shows what any tab saves, and keeps a deleted list until it is back', async () => {
  const world = testWorld();
  const library = startLibrary(world);
  const shown = () => shownItems(library.state).map(({ item, isDeleted }) => [item.list.name, isDeleted]);
  saveOnce(world.saves, PETS, world.say);
  library.dispatch({ type: 'open', stored: storedIn(world), news: [] });
  saveOnce(savesOn(world.device), { ...PETS, name: 'Zoo' }, world.say);
  const [item] = library.state.items;
  library.dispatch({ type: 'use', use: 'delete', item });
  world.device.room = 0;
  library.dispatch({ type: 'use', use: 'undo', item });
  await settle();
  expect(library.state.problem.id).toBe('dialog.lists.notRestored');
  expect(shown()).toEqual([
    ['Zoo', true],
    ['Pets', false],
  ]);
  world.device.room = Infinity;
  library.dispatch({ type: 'use', use: 'undo', item });
  saveOnce(world.saves, { ...PETS, name: 'Farm' }, world.say);
  expect(shown()).toEqual([
    ['Farm', false],
    ['Zoo', false],
    ['Pets', false],
  ]);
});

test('names of lists and files have no direction marks', () => {
  const { saves, say, device } = testWorld();
  for (const _ of [1, 2]) saveOnce(saves, { ...PETS, name: '\u2068חיות\u2069 1' }, say);
  expect(savedLists(saves).map(({ name }) => name)).toEqual(['חיות 1']);
  expect([...device.items.values()].join()).not.toContain('\u2068');
  expect(fileName('\u2068חיות\u2069\u200f 1/2.csv')).toBe('חיות 1_2.csv');
});

test('the reader’s controls open when it is unsure, until the teacher has a say', async () => {
  const read = async (request) => ({
    ...(await makePreview(request)),
    isUnsure: request.input.includes(';'),
  });
  const { editor, act, paste } = teacher({ read });
  const isOpen = () => showsChoices(editor.state.draft);
  await paste('cat');
  expect(isOpen()).toBe(false);
  await paste('cat;chat', false);
  expect(isOpen()).toBe(true);
  await act({ type: 'toggleChoices' });
  await paste('cat;chat\ndog;chien', false);
  expect(isOpen()).toBe(false);
  await paste('red;rouge');
  expect(isOpen()).toBe(true);
  await act({ type: 'choose', chosen: { hasTop: false } });
  await paste('red', false);
  expect(isOpen()).toBe(true);
});

test('another reading adds to what was chosen, and is taken back in one step', async () => {
  const { editor, act, paste, entries } = teacher();
  await paste('dog;chien\ncat;chat');
  await act({ type: 'choose', chosen: { hasTop: false } });
  await act({ type: 'readOtherwise', chosen: { wordColumn: 1, clueColumn: 0 } });
  await act({ type: 'readOtherwise', chosen: { clueColumn: null } });
  expect(entries()).toEqual([{ word: 'chien' }, { word: 'chat' }]);
  await act({ type: 'readAsBefore' });
  expect(entries()[0]).toEqual({ word: 'dog', clue: 'chien' });
  expect([editor.state.draft.chosen, editor.state.draft.earlier]).toEqual([{ hasTop: false }, null]);
});

test('the list last used comes first once the library is reopened, and gives a new list its language', async () => {
  const { world, editor, act, press } = teacher();
  const library = startLibrary(world);
  const later = () => (world.device.time += 1000);
  const open = () => library.dispatch({ type: 'open', stored: storedIn(world), news: [] });
  const names = () =>
    shownItems(library.state)
      .map(({ item }) => item.list.name)
      .join();
  for (const name of ['de', 'fr', 'es']) {
    later();
    saveOnce(world.saves, { ...PETS, name, language: name }, world.say);
  }
  const lists = savedLists(world.saves);
  const use = (what, list) => library.dispatch({ type: 'use', use: what, item: { list } });
  open();
  later();
  use('play', lists[2]);
  library.dispatch({ type: 'changed' });
  expect(names()).toBe('es,fr,de');
  open();
  expect(names()).toBe('de,es,fr');
  use('delete', lists[2]);
  open();
  expect(names()).toBe('de,es,fr');
  use('undo', lists[2]);
  expect(savedLists(world.saves)).toEqual(lists);
  await act(opening(world, null));
  expect(editor.state.draft.options.language).toBe('de');

  later();
  await act(opening(world, lists[1]));
  await press('save');
  open();
  expect(names()).toBe('fr,de,es');
});
