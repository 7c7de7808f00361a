import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { addFragments, allFragments } from '../../../src/classroom/results/bundles.ts';
import { longHash, makeHomework, parseHomework } from '../../../src/classroom/results/link.ts';
import { triesByPupil } from '../../../src/classroom/results/pupils.ts';
import { addLists, changeList, deleteList } from '../../../src/classroom/lists/saves.ts';
import { countResults, keepSentList } from '../../../src/classroom/results/saves.ts';
import { memoryDevice, savesOn } from '../../device.ts';
import { runs } from '../../seed.ts';
import { openClassroom } from '../tab.ts';
import { asReleased, resultFor, sentList } from './schoolYear.ts';

const [pets, bugs] = [sentList(1, 3), sentList(2, 3)];
const link = (...args) => makeHomework(resultFor(...args));
const many = (list, count) =>
  Array.from({ length: count }, (_, index) => link(list, `Pupil ${index}`, index));
const keysUnder = (device, prefix) => [...device.items.keys()].filter((key) => key.startsWith(prefix));

async function tab(device = memoryDevice(), changes = {}) {
  const { world, results, downloads } = await openClassroom(device, { say: inEnglish, ...changes });
  return {
    ...world,
    device,
    downloads,
    results,
    news: () => results.state.news.map(world.say).join(' '),
    open: (fragment?) => (fragment ? results.openLink(fragment) : world.dialogs.results(null), results.state),
    paste(fragments) {
      results.set({ pasted: `#${fragments.join(' #')}` });
      results.addPasted();
      return results.state;
    },
    deleteTable() {
      if (results.table) results.askToDelete(results.table);
      world.store.dispatch({ type: 'answer', isYes: true });
      return results.state;
    },
  };
}

const rows = (...results) =>
  triesByPupil(results)
    .flat()
    .map(({ pupil, tryNumber }) => `${pupil}:${tryNumber}`);
const anna = (attempt, id?, tryNumber = 1) => resultFor(pets, 'Anna', attempt, id && { id, tryNumber });
const unfinished = (result) => ({ ...result, outcomes: result.outcomes.with(1, null) });

test('two Annas who began in the same second are two pupils, and the tries of each stay together', () => {
  expect(rows(anna(900, 7, 3), anna(5, 8), anna(5, 7))).toEqual(['Anna:1', 'Anna:3', 'Anna (2):1']);
});

test('version 1 results are one pupil’s only in a run of tries', () => {
  expect(rows(anna(5), anna(7), anna(60))).toEqual(['Anna:1', 'Anna:2', 'Anna (2):1']);
  expect(rows(anna(5), { ...anna(6), attempt: 5 })).toEqual(['Anna:1', 'Anna (2):1']);
});

test.each([anna(5), anna(5, 7)])('a try that was sent unfinished and again is the fuller one', (whole) => {
  const [early, only] = [unfinished(whole), [[{ pupil: 'Anna', tryNumber: 1, result: whole }]]];
  expect([triesByPupil([early, whole]), triesByPupil([whole, early])]).toEqual([only, only]);
});

test('a link whose version digit was changed is damaged', () => {
  expect(parseHomework(makeHomework(anna(5, 7)).replace('r2', 'r1'))).toBe('damaged');
  expect(parseHomework(makeHomework(anna(5)).replace('r1', 'r2'))).toBe('damaged');
});

test('a table is deleted only after a yes, and brought back once there is room', async () => {
  const { device, saves, store, results, paste, deleteTable, news } = await tab();
  keepSentList(saves, pets);
  paste(many(pets, 2));
  const before = new Map(device.items);
  results.askToDelete(results.table);
  store.dispatch({ type: 'answer', isYes: false });
  expect(device.items).toEqual(before);
  expect([deleteTable().tables, allFragments(saves)]).toEqual([[], []]);
  device.room = 0;
  results.undo();
  expect(news()).toContain('full');
  device.room = Infinity;
  results.undo();
  expect([results.table.fragments.length, results.state.deleted]).toEqual([2, []]);
  expect(device.items).toEqual(before);
});

test('one try is deleted with its earlier sending, and no namesake’s or other try', async () => {
  const { saves, results, paste } = await tab();
  keepSentList(saves, pets);
  const others = [anna(6, 7, 2), anna(5, 8)].map(makeHomework).sort();
  paste([...others, ...[anna(5, 7), unfinished(anna(5, 7))].map(makeHomework)]);
  results.deleteTry(results.table, results.table.tally.rows[0]);
  expect(allFragments(saves)).toEqual(others);
  results.undo();
  expect(allFragments(saves)).toHaveLength(4);
});

const saveLists = (saves, ...lists) =>
  addLists(
    saves,
    lists.map(({ name, entries }) => ({ name, language: 'en', entries })),
  );

test('a list keeps the results of each version through an edit and a rename, and they outlast it', async () => {
  const { saves, results, dialogs, open } = await tab();
  const [{ id }] = saveLists(saves, pets);
  expect(open(link(pets, 'Ann', 1)).list.id).toBe(id);
  const renamed = { ...pets, name: 'Zoo' };
  changeList(saves, id, (list) => ({ ...list, name: 'Zoo' }));
  keepSentList(saves, renamed, id);
  changeList(saves, id, (list) => ({ ...list, entries: bugs.entries }));
  open(link(renamed, 'Bo', 2));
  const { list, tables } = open(link({ ...bugs, name: 'Zoo' }, 'Cy', 3));
  expect([list.id, countResults(saves)]).toEqual([id, new Map([[id, 3]])]);
  expect(tables.map(({ tally, isEdited }) => [tally.pupils, isEdited])).toEqual([
    [1, false],
    [2, true],
  ]);
  deleteList(saves, id);
  dialogs.results(null);
  expect([results.state.tables.length, countResults(saves)]).toEqual([2, new Map([[null, 3]])]);
});

test('results for several lists say where each went, and she stays with her own', async () => {
  const { saves, dialogs, paste } = await tab();
  const [, { id }] = saveLists(saves, pets, bugs);
  dialogs.results(id);
  const { list, places } = paste([...many(pets, 2), link(bugs, 'Bo', 1), link(sentList(3, 3), 'Cy', 1)]);
  expect(list.id).toBe(id);
  expect(places.map((place) => [place.list?.name, place.count])).toEqual([
    ['Week 1', 2],
    ['Week 2', 1],
    [undefined, 1],
  ]);
});

test('one address or one text brings many results, and one that was cut is named', async () => {
  const { saves, results, open, news } = await tab();
  keepSentList(saves, pets);
  const [a, b, c] = many(pets, 3);
  expect(open(`${a}#${b}`).tables[0].fragments).toHaveLength(2);
  results.openText(`#${b}\n#${c}\n`);
  expect(results.table.fragments).toHaveLength(3);
  open('r2');
  expect(news()).toContain('1 link is damaged');
});

test('results that find no room are named, and stay in the box', async () => {
  const { device, open, paste, news } = await tab();
  device.room = 0;
  open();
  expect(paste(many(pets, 2)).pasted).not.toBe('');
  expect(news()).toMatch(/^2 results could not be kept/);
});

test('the CSV is in the interface’s language', async () => {
  const say = ({ id }) => (id.startsWith('csv.') ? `=${id}` : id);
  const { saves, results, open, downloads } = await tab(memoryDevice(), { say });
  keepSentList(saves, pets);
  open(link(pets, 'Ann', 0));
  results.exportCsv(results.table);
  expect(downloads[0].text).toMatch(
    /"'=csv.name".*:=csv.misses.*hushword-results-1[^]*"'=csv.outcome.missed"/,
  );
});

test('opening and adding read no other list’s results', async () => {
  const { device, saves, results, dialogs, paste } = await tab(
    memoryDevice(asReleased([...many(pets, 9), ...many(bugs, 5)])),
  );
  const [{ id }] = saveLists(saves, pets, bugs);
  dialogs.results(id);
  results.close();
  const [read, get] = [new Set<string>(), device.items.get.bind(device.items)];
  device.items.get = (key) => (read.add(key), get(key));
  expect([...countResults(saves).values()]).toEqual([9, 5]);
  expect([...read].filter((key) => key.startsWith('hushword:result'))).toEqual([]);
  expect(paste([link(pets, 'Zoe', 50)]).tables[0].tally.rows).toHaveLength(10);
  const bundles = keysUnder(device, 'hushword:result');
  expect([bundles.length, bundles.filter((key) => read.has(key)).length]).toEqual([2, 1]);
});

test('two tabs that add at once, neither seeing the other, lose nothing', async () => {
  const [first, second, third] = many(pets, 3);
  const one = memoryDevice();
  addFragments(savesOn(one), [first]);
  const other = memoryDevice(Object.fromEntries(one.items));
  addFragments(savesOn(one), [second]);
  addFragments(savesOn(other), [third]);
  const both = memoryDevice(Object.fromEntries([...one.items, ...other.items]));
  expect((await tab(both)).open().waiting).toMatchObject([{ fragments: { length: 3 } }]);
  expect(keysUnder(both, 'hushword:result')).toHaveLength(1);
});

test('a result from a newer version is kept where it is', () => {
  const device = memoryDevice(asReleased(['r9xAbc']));
  expect(allFragments(savesOn(device))).toEqual(['r9xAbc']);
  expect(keysUnder(device, 'hushword:')).toEqual([`hushword:result:${longHash('r9xAbc').toString(36)}`]);
});

test('released results leave no second keys, which would slow every look at storage', async () => {
  const { device } = await tab(memoryDevice(asReleased(many(pets, 3))));
  expect(keysUnder(device, 'fresh:')).toEqual([]);
});

test('released results are filed with a kilobyte to spare', () => {
  const device = memoryDevice(asReleased(many(pets, 100)));
  device.room = device.used() + 1000;
  allFragments(savesOn(device));
  expect(keysUnder(device, 'hushword:result:')).toEqual([]);
});

test('however little room there is, no result is lost or doubled', async () => {
  const all = [...many(pets, 30), ...many(bugs, 12)];
  const move = fc.tuple(
    fc.constantFrom('open', 'add', 'deleteTable', 'undo'),
    fc.nat(1500),
    fc.subarray(all, { maxLength: 3 }),
  );
  const property = fc.asyncProperty(
    fc.subarray(all),
    fc.array(move, { maxLength: 8 }),
    async (old, moves) => {
      const { device, saves, results, open, paste, deleteTable } = await tab(memoryDevice(asReleased(old)));
      for (const list of [pets, bugs]) keepSentList(saves, list);
      const kept = new Set(old);
      for (const [type, spare, fragments] of moves) {
        device.room = device.used() + spare - 300;
        if (type !== 'add') ({ open, deleteTable, undo: () => results.undo() })[type]();
        else if (paste(fragments).pasted === '') fragments.forEach((each) => kept.add(each));
        else fragments.filter((each) => allFragments(saves).includes(each)).forEach((each) => kept.add(each));
      }
      device.room = Infinity;
      for (let left = results.state.deleted.length; left > 0; left--) results.undo();
      expect(open().tables.reduce((sum, { fragments }) => sum + fragments.length, 0)).toBe(kept.size);
      expect(allFragments(saves).sort()).toEqual([...kept].sort());
      expect(keysUnder(device, 'hushword:result:')).toEqual([]);
    },
  );
  await fc.assert(property, runs(100));
});
