import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newLists } from '../../../src/classroom/backup/restore.ts';
import { streakAt } from '../../../src/modes/words/days.ts';
import { mergeRecords, NO_RECORD, recorded, withDayFinished } from '../../../src/modes/words/record.ts';
import { RECORD } from '../../../src/modes/words/saves.ts';
import { makeSave, parseSave } from '../../../src/platform/format.ts';
import '../../seed.ts';

const copyName = (name, number) => (number === 1 ? `${name} (restored)` : `${name} (restored ${number})`);
const list = (id, name, word) => ({ id, name, language: 'en', entries: [{ word }] });

test('two versions that go to and fro stay two', () => {
  const [home, school] = [[list('a', 'Pets', 'cat')], [list('a', 'Pets', 'dog')]];
  school.push(...newLists(school, home, copyName));
  expect(school[1]).toEqual(list('a-1', 'Pets (restored)', 'cat'));
  expect(newLists(home, school, copyName)).toEqual([list('a-1', 'Pets (restored)', 'dog')]);
});

test('merging lists loses none, takes no id or name that is in use, and is done the first time', () => {
  const lists = fc.array(
    fc
      .tuple(
        fc.constantFrom('a', 'b', 'a-1'),
        fc.constantFrom('Week 2', 'Pets', 'Pets (restored)'),
        fc.constantFrom('cat', 'dog', 'owl', 'hen'),
      )
      .map((parts) => list(...parts)),
  );
  fc.assert(
    fc.property(lists, lists, (mine, theirs) => {
      const added = newLists(mine, theirs, copyName);
      const all = [...mine, ...added];
      for (const { entries } of theirs) expect(all.map((each) => each.entries)).toContainEqual(entries);
      for (const one of added) {
        expect(all.filter(({ id, name }) => id === one.id || name === one.name)).toEqual([one]);
      }
      expect(newLists(all, theirs, copyName)).toEqual([]);
    }),
  );
});

const round = (guessCount) => ({
  rules: 'classic',
  language: 'en',
  secret: `word${guessCount}`,
  outcome: guessCount > 0 ? 'won' : 'lost',
  guessCount,
});

test('however devices play, are wiped and swap backups, each round that reaches one counts once', () => {
  const step = fc.tuple(fc.constantFrom('play', 'play', 'backUp', 'restore', 'wipe'), fc.nat(2), fc.nat(20));
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
      const fresh = (origin) => ({ record: { ...NO_RECORD, origin }, rounds: [] });
      const [devices, files] = [['a', 'b', 'c'].map(fresh), []];
      for (const [time, [action, at, number]] of steps.entries()) {
        const { record, rounds } = devices[at];
        const [played, file] = [round(number % 4), files[number % files.length]];
        if (action === 'play') {
          devices[at] = { record: recorded(record, played), rounds: [...rounds, played] };
        }
        if (action === 'backUp') files.push(devices[at]);
        if (action === 'wipe') devices[at] = fresh(`wiped${time}`);
        if (action !== 'restore' || !file) continue;
        const merged = mergeRecords(record, file.record);
        devices[at] = { record: merged, rounds: [...new Set([...rounds, ...file.rounds])] };
        const truth = devices[at].rounds.reduce(recorded, NO_RECORD);
        expect(merged.tallies).toEqual(truth.tallies);
        expect(merged.used.en?.toSorted()).toEqual(truth.used.en?.toSorted());
        expect(JSON.stringify(mergeRecords(merged, file.record))).toBe(
          JSON.stringify(mergeRecords(merged, merged)),
        );
      }
    }),
  );
});

test('a device that was reset to an old image keeps the rounds that can be told apart', () => {
  const image = recorded({ ...NO_RECORD, origin: 'a' }, round(1));
  const merged = mergeRecords(recorded(image, round(2)), [round(3), round(0)].reduce(recorded, image));
  expect(merged.tallies.classic).toEqual({ played: 4, won: 3, spread: { 1: 1, 2: 1, 3: 1 } });
});

test('further fields pass through', () => {
  const merged = mergeRecords({ ...NO_RECORD, streak: 1 }, { ...NO_RECORD, streak: 2, best: 3 });
  expect(recorded(merged, round(1))).toMatchObject({ streak: 1, best: 3 });
  const marked = { ...list('a', 'Pets', 'cat'), colour: 'red' };
  expect(newLists([list('a', 'Pets', 'cat')], [marked], copyName)).toMatchObject([{ colour: 'red' }]);
});

test('days merge without loss, the first finish stands, and all of it survives a backup', () => {
  const on = (origin, ...rounds) =>
    rounds.reduce(
      (record, [day, guesses, at]) =>
        withDayFinished(record, round(guesses), day, {
          offset: 0,
          finish: { at, isWon: round(guesses).outcome === 'won' },
        }),
      {
        ...NO_RECORD,
        origin,
      },
    );
  const phone = on('a', ['2026-12-01', 1, 1], ['2026-12-02', 0, 5]);
  const laptop = on('b', ['2026-12-02', 1, 2], ['2026-12-03', 1, 6]);
  const merged = mergeRecords(phone, laptop);
  expect(streakAt(merged.days.en, '2026-12-03')).toBe(3);
  expect(mergeRecords(laptop, phone).days).toEqual(merged.days);
  expect(mergeRecords(NO_RECORD, merged).days).toEqual(merged.days);
  expect(JSON.stringify(mergeRecords(merged, laptop))).toBe(JSON.stringify(mergeRecords(merged, merged)));
  expect(parseSave(RECORD.format, makeSave(RECORD.format, merged)).data).toEqual(merged);
});
