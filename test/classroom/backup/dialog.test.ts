import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { backUp, restoreIfBackup } from '../../../src/classroom/backup/connect.ts';
import { makeBackup } from '../../../src/classroom/backup/file.ts';
import { savedLists, saveList } from '../../../src/classroom/lists/saves.ts';
import { addFragments, allFragments } from '../../../src/classroom/results/bundles.ts';
import { makeHomework } from '../../../src/classroom/results/link.ts';
import { loadRecord, saveRecord } from '../../../src/modes/words/saves.ts';
import { loadSettings, saveSettings } from '../../../src/play/settings.ts';
import { memoryDevice, savesOn } from '../../device.ts';
import '../../seed.ts';
import { openClassroom } from '../tab.ts';

const list = (id, name, word = 'cat') => ({
  id,
  name,
  language: 'en',
  entries: [{ word, clue: 'A "{pet}"' }],
});
const outcomes = [{ won: true, effort: { hints: 0, misses: 1, wasClose: false } }];
const RESULTS = ['Ana', 'Ben', 'Cy']
  .map((pupil) => makeHomework({ pupil, fingerprint: 1n, mark: 1, attempt: 1, outcomes }))
  .toSorted();
const recordWith = (played) => ({
  used: { en: ['volcano'] },
  tallies: { classic: { played, won: 0, spread: {} } },
});
const backupWith = (saves, version = 1) => JSON.stringify({ format: 'hushword-backup', version, saves });

async function tab(device = memoryDevice()) {
  const { world, places, downloads } = await openClassroom(device, { say: inEnglish });
  const news = () => places.state.news.map(world.say).join(' ');
  return {
    ...world,
    device,
    downloads,
    news,
    names: () => savedLists(world.saves).map(({ name }) => name),
    backUp: () => (backUp(world), downloads.at(-1)?.text),
    restore: async (text) => ((await restoreIfBackup(world, new Blob([text]))) ? news() : null),
  };
}

function teacherDevice() {
  const device = memoryDevice();
  const saves = savesOn(device);
  for (const each of [list('a', 'Pets'), list('b', 'Birds')]) saveList(saves, each);
  for (const fragment of RESULTS) addFragments(saves, [fragment]);
  saveRecord(saves, recordWith(5));
  saveSettings(saves, { teams: ['Owls', 'Bees'], name: 'Ms Li', scheme: 'dark' });
  return device;
}
const FILE = makeBackup(savesOn(teacherDevice()));
const WHOLE =
  '2 lists were restored. Your record against the computer gained 5 rounds. 3 results were restored. Names of players or teams were restored.';

const restoreOnNewDevice = async (text) => (await tab()).restore(text);

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['as it was written', FILE],
  ['with its keys in another order', JSON.stringify(JSON.parse(FILE), reversed)],
  ['from a Windows editor', `\uFEFF${JSON.stringify(JSON.parse(FILE), null, 4).replaceAll('\n', '\r\n')}`],
])('a backup %s comes back whole, and only once', async (_, file) => {
  const school = await tab();
  expect(await school.restore(file)).toBe(WHOLE);
  expect(savedLists(school.saves)).toEqual([list('b', 'Birds'), list('a', 'Pets')]);
  expect(school.store.state.settings).toMatchObject({
    teams: ['Owls', 'Bees'],
    name: 'Ms Li',
    scheme: 'system',
  });
  expect(await school.restore(file)).toContain('nothing new');
});

test('a backup does not give away the secret in play', () => {
  expect(FILE).not.toContain('volcano');
});

test('one changed character refuses the file and changes nothing, or else what it costs is said', async () => {
  const change = fc.tuple(fc.nat(FILE.length - 1), fc.constantFrom(...'x"\\{}[],: \n', ''));
  await fc.assert(
    fc.asyncProperty(fc.noBias(change), async ([at, character]) => {
      const school = await tab();
      const before = new Map(school.device.items);
      const news = await school.restore(FILE.slice(0, at) + character + FILE.slice(at + 1));
      if (news.includes('so nothing changed')) {
        expect(school.device.items).toEqual(before);
        return;
      }
      const { teams, name } = loadSettings(school.saves);
      const others = [teams, name, loadRecord(school.saves).tallies.classic].filter(Boolean);
      const lost = 8 - school.names().length - allFragments(school.saves).length - others.length;
      expect(news.includes('left out')).toBe(lost > 0);
      // These two sentences may stand for several things.
      if (!/newer version|A part of the file/.test(news)) {
        expect(news.match(/left out/g) ?? []).toHaveLength(lost);
      }
    }),
    { numRuns: 120 },
  );
});

test.each([
  [RESULTS[1], RESULTS[1].replace('r1x', 'r1xx'), '2 results were restored.*Result 2 in the file is damaged'],
  [`"${RESULTS[1]}"`, '7', '2 results were restored.*Result 2 in the file is damaged'],
  ['"entries"', '"entrixs"', '^1 list was restored.*The list “Birds” is damaged'],
  [/("results":.*?)"data"/, '$1"dxta"', 'A part of the file is damaged'],
  ['"name"', '"nxme"', 'List 1 in the file is damaged'],
  [/("record":.{30})./, '$1-', 'restored. 3 results.*The record against the computer is damaged'],
  ['"results"', '"resulds"', '^2 lists were restored.*1 part of this backup is from a newer version'],
])('damage to %s is named', async (from, to, news) => {
  expect(await restoreOnNewDevice(FILE.replace(from, to))).toMatch(new RegExp(news));
});

test('a backup that is not JSON is refused with the reason, and changes nothing', async () => {
  const school = await tab();
  const before = new Map(school.device.items);
  expect(await school.restore(FILE.slice(0, -1))).toMatch(/^This backup is damaged or cut short/);
  expect(school.device.items).toEqual(before);
});

test('a file that cannot be read gives its cause', async () => {
  expect(await restoreOnNewDevice('{"words":["hushword-backup"]}')).toBeNull();
  expect(await restoreOnNewDevice(backupWith({ lists: [] }).slice(0, -3))).toContain('so nothing changed');
  expect(await restoreOnNewDevice(backupWith(null, 2))).toContain('newer version');
  expect(await restoreOnNewDevice(backupWith({ lists: Array(5001).fill(0) }))).toContain('too large');
  expect(
    await restoreOnNewDevice(backupWith({ lists: [{ version: 9, data: 7 }], unheardOf: [{}] })),
  ).toContain('2 parts of this backup are from a newer version');
});

test('a device keeps its own names, and both versions of a list', async () => {
  const school = await tab();
  saveSettings(school.saves, { teams: ['Red', 'Blue'] });
  for (const each of [list('a', 'Pets', 'dog'), list('b', 'Birds')]) saveList(school.saves, each);
  expect(await school.restore(FILE)).toMatch(
    /^1 list was restored. 1 list differs.*1 list was already here.*keeps the names/,
  );
  expect(loadSettings(school.saves)).toEqual({ teams: ['Red', 'Blue'], name: 'Ms Li' });
});

test('a record that brings no rounds is not said to have come back', async () => {
  const [home, school] = [await tab(), await tab()];
  saveRecord(home.saves, { used: {}, tallies: {} });
  expect(await school.restore(home.backUp())).toContain('nothing new');
});

test('however little room there is, the news is true, and a second try brings the rest once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(1500)), async (room) => {
      const school = await tab();
      school.device.room = room;
      const news = await school.restore(FILE);
      const said = (pattern) => Number(pattern.exec(news)?.[1] ?? 0);
      expect(said(/(\d) lists? w\w+ restored/)).toBe(school.names().length);
      expect(said(/(\d) lists? could not/)).toBe(2 - school.names().length);
      expect(said(/(\d) results? w\w+ restored/)).toBe(allFragments(school.saves).length);
      expect(said(/gained (\d)/)).toBe(loadRecord(savesOn(school.device)).tallies.classic?.played ?? 0);
      school.device.room = Infinity;
      await school.restore(FILE);
      expect([school.names().length, allFragments(school.saves).length]).toEqual([2, 3]);
      expect(loadRecord(school.saves).tallies.classic.played).toBe(5);
    }),
  );
});

test('no backup is made of storage that cannot be read', async () => {
  const home = await tab(teacherDevice());
  home.device.isBlocked = true;
  home.backUp();
  expect([home.downloads, home.news()]).toEqual([[], expect.stringContaining('No backup was made')]);
});

test.each([Infinity, 0])('a damaged save is backed up and restored, with room for %d', async (room) => {
  const text = '{"version":1,"data":{"name":"Pets"';
  const home = await tab(Object.assign(memoryDevice({ 'hushword:list:a': text }), { room }));
  const [school, file] = [await tab(), home.backUp()];
  expect(home.news()).toContain('also holds 1 save');
  expect(await school.restore(file)).toContain('1 save that was set aside');
  expect(school.saves.setAside()).toMatchObject([{ key: 'hushword:list:a', text }]);
  expect(await school.restore(file)).toContain('nothing new');
});
