import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { makeSave } from '../../src/saves/envelope.ts';
import { loadRecord, saveRecord } from '../../src/saves/record.ts';
import { Saves } from '../../src/saves/storage.ts';
import '../seed.ts';
import { memoryDevice, savesOn } from './storage.ts';

const format = { version: 1, schema: v.array(v.number()), migrations: {} };
const placeOf = (id) => ({ area: 'device', key: `hushword:list:${id}`, format });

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
        const [saves, place] = [tabs[at], placeOf(id)];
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
      expect([0, 1].map((id) => saves.load(placeOf(id)) ?? [])).toEqual(kept);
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
  expect([saves.load(placeOf('a')), saves.save(placeOf('a'), [1])]).toEqual([null, false]);
  device.room = Infinity;
  expect([saves.save(placeOf('a'), [1]), saves.setAside()]).toMatchObject([true, [{ text: 'damaged' }]]);
});

test('rounds played while storage was blocked add to the record that is there', () => {
  const device = memoryDevice();
  const recordOf = (played) => ({ used: {}, tallies: { classic: { played, won: 0, spread: {} } } });
  saveRecord(savesOn(device), recordOf(5));
  const saves = savesOn(device);
  device.isBlocked = true;
  saveRecord(saves, recordOf(1));
  device.isBlocked = false;
  saveRecord(saves, loadRecord(saves));
  expect(loadRecord(savesOn(device)).tallies.classic.played).toBe(6);
});

test('starting up reads only the saves that may be out of date, and names each once', () => {
  const device = memoryDevice({ 'hushword:result:1': '{}', 'hushword:list:b': makeSave(format, []) });
  savesOn(device).save(placeOf('a'), []);
  const [calls, notices] = [[], []];
  const saves = flakyTab(device, (name) => void calls.push(name));
  saves.onProblem(({ id }) => notices.push(id));
  saves.reportOutOfDate();
  saves.reportOutOfDate();
  expect([calls.filter((name) => name === 'get'), notices]).toEqual([['get'], ['storage.outOfDate']]);
});
