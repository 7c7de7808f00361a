import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { recorded } from '../../src/modes/words/record.ts';
import { changeRecord, loadRecord, RECORD, saveRecord } from '../../src/modes/words/saves.ts';
import { makeSave } from '../../src/platform/format.ts';
import { Saves } from '../../src/platform/saves.ts';
import { loadSettings, SETTINGS } from '../../src/play/settings.ts';
import { memoryDevice, savesOn } from '../device.ts';
import { seen } from '../play.ts';
import '../seed.ts';
import { openTab } from '../tab.ts';

const format = { version: 1, schema: v.array(v.number()), migrations: {} };
const listAt = (id) => ({ area: 'device', key: `hushword:list:${id}`, format });

/** A tab whose storage throws whenever `fails` says so. */
function flakyTab(device, fails) {
  const calls = Object.entries(device.storage()).map(([name, call]) => [
    name,
    (...args) => {
      if (name !== 'onChange' && fails(name)) throw new Error('Storage failed');
      return call(...args);
    },
  ]);
  return new Saves({
    device: Object.fromEntries(calls),
    tab: memoryDevice().storage(),
    now: () => 1,
    newId: String,
  });
}

test('whichever calls fail, and however full storage is, nothing is lost or doubled', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'add', 'damage', 'fill', 'free', 'reload'),
    fc.nat(1),
    fc.nat(1),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 40 }), fc.infiniteStream(fc.noBias(fc.nat(5))), (steps, dice) => {
      const device = memoryDevice();
      const open = () => flakyTab(device, () => dice.next().value === 0);
      const [tabs, kept] = [
        [open(), open()],
        [[], []],
      ];
      const damaged: string[] = [];
      for (const [time, [action, at, id]] of steps.entries()) {
        const [saves, place] = [tabs[at], listAt(id)];
        if (action === 'add' && saves.save(place, [...(saves.load(place) ?? []), time])) kept[id].push(time);
        if (action === 'damage' && kept[id].length > 0) {
          damaged.push(`damaged ${time}`);
          device.items.set(place.key, damaged.at(-1));
          kept[id] = [];
        }
        if (action === 'fill') device.room = device.used() + id * 30;
        if (action === 'free') device.room = Infinity;
        if (action === 'reload') tabs[at] = open();
      }
      const saves = savesOn(device);
      expect([0, 1].map((id) => saves.load(listAt(id)) ?? [])).toEqual(kept);
      expect(
        saves
          .setAside()
          .map(({ text }) => text)
          .toSorted(),
      ).toEqual(damaged.toSorted());
    }),
  );
});

test('a key that was blocked by an unreadable save works again once there is room', () => {
  const device = Object.assign(memoryDevice({ 'hushword:list:a': 'damaged' }), { room: 0 });
  const saves = savesOn(device);
  expect([saves.load(listAt('a')), saves.save(listAt('a'), [1])]).toEqual([null, false]);
  device.room = Infinity;
  expect([saves.save(listAt('a'), [1]), saves.setAside()]).toMatchObject([true, [{ text: 'damaged' }]]);
});

test('rounds played while storage was blocked add to the record that is there', () => {
  const device = memoryDevice();
  const recordOf = (played) => ({ used: {}, tallies: { classic: { played, won: 0, spread: {} } } });
  saveRecord(savesOn(device), recordOf(5));
  const saves = savesOn(device);
  device.isBlocked = true;
  changeRecord(saves, (record) => recorded(record, seen({}, 'cat', 'cat')));
  device.isBlocked = false;
  saveRecord(saves, loadRecord(saves));
  expect(loadRecord(savesOn(device)).tallies.classic.played).toBe(6);
});

test.each([
  ['unreadable', 'damaged'],
  ['readable', makeSave(format, [1])],
])('a save that is %s is not written over after a read of it failed', (_, text) => {
  const device = memoryDevice({ 'hushword:list:a': text });
  let isFailing = true;
  const saves = flakyTab(device, (name) => isFailing && name === 'get');
  expect([saves.load(listAt('a')), saves.save(listAt('a'), [2])]).toEqual([null, false]);
  isFailing = false;
  saves.save(listAt('a'), [2]);
  expect([...device.items.values()]).toContain(text);
});

test('an unreadable save with no room to move stays, though a smaller one would fit in its place', () => {
  const text = 'damaged '.repeat(20);
  const device = Object.assign(memoryDevice({ 'hushword:list:a': text }), { room: 0 });
  let isFailing = false;
  const saves = flakyTab(device, (name) => isFailing && name === 'get');
  expect([saves.load(listAt('a')), saves.save(listAt('a'), [])]).toEqual([null, false]);
  isFailing = true;
  expect(saves.save(listAt('a'), [])).toBe(false);
  expect([[...device.items.values()], saves.setAside()]).toMatchObject([[text], [{ text }]]);
});

test('a failed write is reported when it fails, until saving works again', async () => {
  const tab = (await openTab()).enter('cat');
  tab.device.room = 0;
  expect(tab.notices).toEqual([]);
  expect(tab.enter('c').notices).toEqual(['storage.unavailable']);
  tab.device.room = Infinity;
  expect(tab.enter('a').notices).toEqual([]);
  tab.device.room = 0;
  expect(tab.enter('z', 'y').notices).toEqual(['storage.unavailable']);
});

describe('a save from a newer version', () => {
  const updated = (place) => ({
    ...place,
    format: { ...place.format, version: 2, migrations: { 1: (data) => data } },
  });
  function deviceWith(place, data) {
    const device = memoryDevice();
    savesOn(device).save(updated(place), data);
    return device;
  }

  test('is set aside with one notice, and opens by itself after an update', () => {
    const [device, told] = [deviceWith(listAt('a'), [7]), []];
    for (const saves of [savesOn(device), savesOn(device)]) {
      saves.onProblem(({ id }) => told.push(id));
      expect([saves.load(listAt('a')), saves.setAside().length]).toEqual([null, 1]);
    }
    expect(told).toEqual(['storage.newer']);
    const saves = savesOn(device);
    expect(saves.idsUnder('hushword:list:')).toEqual(['a']);
    expect([saves.load(updated(listAt('a'))), saves.setAside()]).toEqual([[7], []]);
  });

  test('is merged with the settings chosen meanwhile', async () => {
    const device = deviceWith(SETTINGS, { lives: 9, name: 'Ana' });
    const tab = (await openTab(device)).send('configure', { change: { name: 'Ben' } });
    expect([tab.notices, loadSettings(tab.saves)]).toEqual([['storage.newer'], { name: 'Ben' }]);
    tab.close();
    expect(savesOn(device).load(updated(SETTINGS))).toEqual({ lives: 9, name: 'Ben' });
  });

  test('is merged with the rounds played meanwhile, once', async () => {
    const tallies = { classic: { played: 5, won: 2, spread: { 3: 2 } } };
    const device = deviceWith(RECORD, { used: { fr: ['chat'] }, tallies, origin: 'newer' });
    const tab = await (await openTab(device)).press('pick');
    const { secret } = tab.session.game;
    tab.enter(secret).close();
    for (const saves of [savesOn(device), savesOn(device)]) {
      const record = saves.load(updated(RECORD));
      expect(record.tallies).toEqual({ classic: { played: 6, won: 3, spread: { 1: 1, 3: 2 } } });
      expect([record.used, saves.setAside()]).toEqual([{ en: [secret], fr: ['chat'] }, []]);
    }
  });

  test('stays aside if its key was used meanwhile and the two can’t be merged', () => {
    const device = deviceWith(listAt('a'), [7]);
    const older = savesOn(device);
    older.save(listAt('a'), [...(older.load(listAt('a')) ?? []), 1]);
    const saves = savesOn(device);
    expect([saves.load(updated(listAt('a'))), saves.setAside().length]).toEqual([[1], 1]);
  });
});
