import { expect, test } from 'vitest';
import { makeCsv, readList } from '../../../src/classroom/lists/index.ts';
import { addLists, latestList, savedList, savedLists } from '../../../src/classroom/lists/saves.ts';
import { handOutSecret } from '../../../src/classroom/lists/share.ts';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { parseFragment } from '../../../src/modes/friend/link.ts';
import { startFromSetup } from '../../../src/modes/teams/setup.ts';
import { fileName } from '../../../src/platform/sharing.ts';
import { OPTIONS } from '../../tab.ts';
import { openClassroom } from '../tab.ts';

const PETS = { name: 'Pets', language: 'en', entries: [{ word: 'horse' }, { word: 'mouse' }] };

async function teacher(...names) {
  const tab = await openClassroom();
  tab.add = (...lists) => addLists(tab.saves, lists);
  tab.lists = tab.add(...names.map((name) => ({ ...PETS, name })));
  tab.names = () => tab.library.found().map(({ name }) => name);
  return tab;
}

test('with no lists she pastes at once, and otherwise sees them', async () => {
  const opened = async (tab) => (await tab.press('Word lists')).places.state.place.kind;
  expect([await opened(await teacher()), await opened(await teacher('Pets'))]).toEqual(['paste', 'lists']);
});

test('the match, the link and the worksheet follow what was set on the list', async () => {
  const tab = await teacher('Pets');
  const { places, library, saves, lists } = tab;
  library.change(lists[0], { language: 'fr', rules: 'nine' });
  library.change(lists[0], { task: 'guess', isSpoken: true });
  const list = savedList(saves, lists[0].id);
  const options = { ...OPTIONS, language: 'fr', rules: 'nine' };
  places.setHomework(list);
  const { url } = places.state.place.assignment.link;
  expect(parseFragment(url.split('#')[1])).toMatchObject({ options, isSpoken: true, scene: 'balloons' });
  places.print(list);
  expect(tab.printed).toMatchObject([{ url, isDictation: true }]);
  places.playInClass(list);
  await startFromSetup(tab.store, places.state.place.setup, inEnglish, () => true);
  expect(tab.session).toMatchObject({
    scene: 'balloons',
    game: { options },
    mode: { task: 'guess', isSpoken: true },
  });
});

test('a list that its rules cannot play says so, and prints nothing', async () => {
  const { places, printed } = await teacher();
  places.print({ ...PETS, id: '', entries: [{ word: '12' }] });
  expect([places.state.news[0].id, printed]).toEqual(['dialog.lists.unplayable', []]);
});

test('with storage full, a link is still given, with a warning', async () => {
  const { places, device } = await teacher();
  device.room = 0;
  places.setHomework({ ...PETS, id: '' });
  expect(places.state).toMatchObject({ place: { kind: 'homework' }, news: [{ id: 'dialog.share.notKept' }] });
});

test('renaming never gives two lists one name, or a list none', async () => {
  const long = 'x'.repeat(60);
  const { library, lists, names } = await teacher('Pets', 'Farm', long);
  const renamed = (typed) => (library.rename(lists[0], typed), names()[0]);
  expect([' Farm ', long, '', 'Pets'].map(renamed)).toEqual([
    'Farm (2)',
    `${'x'.repeat(56)} (2)`,
    'Pets',
    'Pets',
  ]);
});

test('a deleted list is kept until it is back, under a name that is free', async () => {
  const { library, places, device, saves, lists, add, names } = await teacher('Pets');
  library.delete(lists[0]);
  add({ ...PETS, language: 'fr' });
  device.room = 0;
  library.undo(lists[0]);
  expect([places.state.news[0].id, library.state.deleted]).toEqual(['dialog.lists.notRestored', lists]);
  device.room = Infinity;
  library.undo(lists[0]);
  expect([names().sort(), library.state.deleted]).toEqual([['Pets', 'Pets (2)'], []]);
  expect(savedList(saves, lists[0].id).name).toBe('Pets (2)');
});

test('the list last used comes first', async () => {
  const { places, device, saves, lists, names } = await teacher('a', 'b', 'c');
  device.time += 1000;
  places.playInClass(lists[2]);
  expect([names(), latestList(saves)]).toEqual([['c', 'a', 'b'], lists[2]]);
});

test('an export keeps the task, and needs its newest version only for that', async () => {
  const csv = makeCsv(PETS.entries, { ...PETS, task: 'spell' });
  expect(csv).toContain('spoken,task,hushword 4\r\n');
  expect(await readList(csv)).toMatchObject({ ...PETS, task: 'spell', warnings: [] });
  expect(makeCsv(PETS.entries, { ...PETS, task: 'both' })).toContain('hushword 2');
  expect(makeCsv(PETS.entries, { ...PETS, rules: 'nine', isSpoken: true })).toContain('hushword 3');
});

test('a typed secret is literal in its file', async () => {
  const { world, downloads, handouts } = await teacher();
  handOutSecret(world, { options: OPTIONS, name: null, entries: [{ word: 'AC/DC' }] });
  handouts[0].download();
  expect((await readList(downloads[0].text)).entries).toEqual([{ word: 'AC/DC', literal: true }]);
});

test('names of lists and files have no direction marks', async () => {
  const { saves, device } = await teacher('\u2068חיות\u2069 1', '\u2068חיות\u2069 1');
  expect(savedLists(saves).map(({ name }) => name)).toEqual(['חיות 1']);
  expect([...device.items.values()].join()).not.toContain('\u2068');
  expect(fileName('\u2068חיות\u2069\u200f 1/2.csv')).toBe('חיות 1_2.csv');
});
