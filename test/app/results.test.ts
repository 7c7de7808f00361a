import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startResults } from '../../src/app/results.ts';
import { triesByPupil } from '../../src/homework/pupils.ts';
import { longHash, makeHomework, parseHomework } from '../../src/links/homework.ts';
import { addFragment, allFragments, keepSentList } from '../../src/saves/results.ts';
import { asReleased, resultFor, sentList } from '../homework/schoolYear.ts';
import { memoryDevice, savesOn } from '../saves/storage.ts';
import { runs } from '../seed.ts';
import { testWorld } from './world.ts';

const [pets, bugs] = [sentList(1, 3), sentList(2, 3)];
const link = (...args) => makeHomework(resultFor(...args));
const many = (list, count) =>
  Array.from({ length: count }, (_, index) => link(list, `Pupil ${index}`, index));
const keysOf = (device, prefix) => [...device.items.keys()].filter((key) => key.startsWith(prefix));

function tab(device = memoryDevice(), changes = {}) {
  const world = testWorld(device, changes);
  const store = startResults(world);
  const send = (type, rest = {}) => (store.dispatch({ type, ...rest }), store.state);
  const paste = (fragments) => (send('paste', { text: `#${fragments.join(' #')}` }), send('add'));
  return { ...world, store, send, paste, news: () => store.state.news.map(world.say).join(' ') };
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
  const [early, only] = [unfinished(whole), [[{ pupil: 'Anna', tryNumber: 1, outcomes: whole.outcomes }]]];
  expect([triesByPupil([early, whole]), triesByPupil([whole, early])]).toEqual([only, only]);
});

test('a link whose version digit was changed is damaged', () => {
  expect(parseHomework(makeHomework(anna(5, 7)).replace('r2', 'r1'))).toBe('damaged');
  expect(parseHomework(makeHomework(anna(5)).replace('r1', 'r2'))).toBe('damaged');
});

test.each([0, 2])(
  'a sent list with %i results can be deleted, and brought back once there is room',
  (count) => {
    const { device, saves, send, paste, news } = tab();
    keepSentList(saves, { ...pets, isSpoken: true });
    send('open');
    paste(many(pets, count));
    const before = new Map(device.items);
    expect(send('deleteTable').tables).toEqual([]);
    // The class's hard words outlast the results that they came from.
    expect([...device.items.keys()].filter((key) => !key.endsWith('hushword:practice'))).toEqual([]);
    device.room = 0;
    send('undo');
    expect(news()).toContain('full');
    device.room = Infinity;
    expect(send('undo')).toMatchObject({ table: { count, list: { isSpoken: true } }, deleted: new Map() });
    expect(device.items).toEqual(before);
  },
);

test('one address or one text brings many results, and one that was cut is named', () => {
  const { saves, send, news } = tab();
  keepSentList(saves, pets);
  const [a, b, c] = many(pets, 3);
  expect(send('open', { fragment: `${a}#${b}` }).table.count).toBe(2);
  expect(send('open', { text: `#${b}\n#${c}\n` }).table.count).toBe(3);
  send('open', { fragment: 'r2' });
  expect(news()).toContain('1 link is damaged');
});

test('results that find no room are named, and stay in the box', () => {
  const { device, send, paste, news } = tab();
  device.room = 0;
  send('open');
  expect(paste(many(pets, 2)).pasted).not.toBe('');
  expect(news()).toMatch(/^2 results could not be kept/);
});

test('hard words keep their spoken clue, and the CSV is in the interface’s language', () => {
  const say = ({ id }) => (id.startsWith('csv.') ? `=${id}` : id);
  const { saves, send, game, downloads } = tab(memoryDevice(), { say });
  keepSentList(saves, { ...pets, isSpoken: true });
  send('open', { fragment: link(pets, 'Ann', 0) });
  send('export');
  expect(downloads[0].text).toMatch(
    /"'=csv.name".*:=csv.misses.*hushword-results-1[^]*"'=csv.outcome.missed"/,
  );
  send('playHard');
  expect(JSON.stringify(game.state.session)).toContain(`"spokenWords":["${pets.entries[0].word}"`);
});

test('opening and adding read no other list’s results', () => {
  const { device, saves, send, paste } = tab(memoryDevice(asReleased([...many(pets, 9), ...many(bugs, 5)])));
  for (const list of [pets, bugs]) keepSentList(saves, list);
  send('open');
  send('close');
  const [read, get] = [new Set<string>(), device.items.get.bind(device.items)];
  device.items.get = (key) => (read.add(key), get(key));
  expect(send('open').tables.map(({ count }) => count)).toEqual([9, 5]);
  expect(paste([link(pets, 'Zoe', 50)]).table.tally.rows).toHaveLength(10);
  const bundles = keysOf(device, 'hushword:result');
  expect([bundles.length, bundles.filter((key) => read.has(key)).length]).toEqual([2, 1]);
});

test('two tabs that add at once, neither seeing the other, lose nothing', () => {
  const [first, second, third] = many(pets, 3);
  const one = memoryDevice();
  addFragment(savesOn(one), first);
  const other = memoryDevice(Object.fromEntries(one.items));
  addFragment(savesOn(one), second);
  addFragment(savesOn(other), third);
  const both = memoryDevice(Object.fromEntries([...one.items, ...other.items]));
  expect(tab(both).send('open').aside).toMatchObject([{ count: 3 }]);
  expect(keysOf(both, 'hushword:result')).toHaveLength(1);
});

test('a result from a newer version is kept where it is', () => {
  const device = memoryDevice(asReleased(['r9xAbc']));
  expect(allFragments(savesOn(device))).toEqual(['r9xAbc']);
  expect(keysOf(device, 'hushword:')).toEqual([`hushword:result:${longHash('r9xAbc').toString(36)}`]);
});

test('released results are filed with a kilobyte to spare', () => {
  const device = memoryDevice(asReleased(many(pets, 100)));
  device.room = device.used() + 1000;
  allFragments(savesOn(device));
  expect(keysOf(device, 'hushword:result:')).toEqual([]);
});

test('however little room there is, no result is lost or doubled', () => {
  const all = [...many(pets, 30), ...many(bugs, 12)];
  const move = fc.tuple(
    fc.constantFrom('open', 'add', 'deleteTable', 'undo'),
    fc.nat(1500),
    fc.subarray(all, { maxLength: 3 }),
  );
  const property = fc.property(fc.subarray(all), fc.array(move, { maxLength: 8 }), (old, moves) => {
    const { device, saves, store, send, paste } = tab(memoryDevice(asReleased(old)));
    for (const list of [pets, bugs]) keepSentList(saves, list);
    const kept = new Set(old);
    for (const [type, spare, fragments] of moves) {
      device.room = device.used() + spare - 300;
      if (type !== 'add') send(type);
      else if (paste(fragments).pasted === '') fragments.forEach((each) => kept.add(each));
      else fragments.filter((each) => allFragments(saves).includes(each)).forEach((each) => kept.add(each));
    }
    device.room = Infinity;
    for (let left = store.state.deleted.size; left > 0; left--) send('undo');
    expect(send('open').tables.reduce((sum, { count }) => sum + count, 0)).toBe(kept.size);
    expect(allFragments(saves).sort()).toEqual([...kept].sort());
    expect(keysOf(device, 'hushword:result:')).toEqual([]);
  });
  fc.assert(property, runs(100));
});
