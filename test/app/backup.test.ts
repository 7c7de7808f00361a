import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { restoreIfBackup, startBackup } from '../../src/app/backup.ts';
import { makeHomework } from '../../src/links/homework.ts';
import { makeSave } from '../../src/saves/envelope.ts';
import { savedLists, saveList, WORD_LIST } from '../../src/saves/lists.ts';
import { loadRecord, saveRecord } from '../../src/saves/record.ts';
import { addFragment, allFragments } from '../../src/saves/results.ts';
import { setAsideCount } from '../../src/saves/setAside.ts';
import { loadSettings, saveSettings } from '../../src/saves/settings.ts';
import { memoryDevice } from '../saves/storage.ts';
import '../seed.ts';
import { testWorld } from './world.ts';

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
const recordOf = (played) => ({
  used: { en: ['volcano'] },
  tallies: { classic: { played, won: 0, spread: {} } },
});
const fileOf = (saves, version = 1) => JSON.stringify({ format: 'hushword-backup', version, saves });

function tab(device = memoryDevice()) {
  const world = testWorld(device);
  const store = startBackup(world);
  const news = () =>
    (store.state.dialog ? store.state.news : world.opened.at(-1)[1]).map(world.say).join(' ');
  const send = (type, row = 0) => store.dispatch({ type, item: store.state.rows[row]?.item });
  return {
    ...world,
    store,
    news,
    send,
    names: () => savedLists(world.saves).map(({ name }) => name),
    backUp: () => (send('backUp'), world.downloads.at(-1).text),
    async restore(text) {
      send('close');
      world.opened.length = 0;
      if (!(await restoreIfBackup(store, new Blob([text])))) return null;
      await vi.waitUntil(() => store.state.dialog || world.opened.length, {
        interval: 1,
      });
      return news();
    },
  };
}

function teacher() {
  const home = tab();
  for (const each of [list('a', 'Pets'), list('b', 'Birds')]) saveList(home.saves, each, null, '');
  for (const fragment of RESULTS) addFragment(home.saves, fragment);
  saveRecord(home.saves, recordOf(5));
  saveSettings(home.saves, { teams: ['Owls', 'Bees'], name: 'Ms Li', scheme: 'dark' });
  return home;
}
const FILE = teacher().backUp();
const WHOLE =
  '2 lists were restored. Your record against the computer gained 5 rounds. 3 results were restored. Names of players or teams were restored.';

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['as it was written', FILE],
  ['with its keys in another order', JSON.stringify(JSON.parse(FILE), reversed)],
  ['from a Windows editor', `\uFEFF${JSON.stringify(JSON.parse(FILE), null, 4).replaceAll('\n', '\r\n')}`],
  ['with a misspelt section', FILE.replace('"results"', '"resulds"')],
])('a backup %s comes back whole, and only once', async (_, file) => {
  const school = tab();
  expect(await school.restore(file)).toBe(WHOLE);
  expect(savedLists(school.saves)).toEqual([list('b', 'Birds'), list('a', 'Pets')]);
  expect(school.game.state.settings).toMatchObject({
    teams: ['Owls', 'Bees'],
    name: 'Ms Li',
    scheme: 'system',
  });
  expect(await school.restore(file)).toContain('nothing new');
});

test('a backup does not give away the secret in play', () => {
  expect(FILE).not.toContain('volcano');
});

test.each([
  ['with checks', FILE],
  ['without checks', FILE.replaceAll(/,"check":\d+/g, '')],
])('one changed character in a backup %s costs at most one item, and never in silence', async (_, file) => {
  const change = fc.tuple(fc.nat(file.length - 1), fc.constantFrom(...'x"\\{}[],: \n', ''));
  await fc.assert(
    fc.asyncProperty(fc.noBias(change), async ([at, character]) => {
      const school = tab();
      const news = await school.restore(file.slice(0, at) + character + file.slice(at + 1));
      const { teams, name } = loadSettings(school.saves);
      const others = [teams, name, loadRecord(school.saves).tallies.classic].filter(Boolean);
      const lost = 8 - school.names().length - allFragments(school.saves).length - others.length;
      expect(lost).toBeLessThanOrEqual(1);
      expect(news.match(/left out/g) ?? []).toHaveLength(lost);
    }),
    { numRuns: 120 },
  );
});

test.each([
  [RESULTS[1], RESULTS[1].replace('r1x', 'r1xx'), '2 results were restored.*Result 2 in the file is damaged'],
  [RESULTS[1], RESULTS[1].replace('r1x', 'r1x"'), '2 results were restored.*Result 2 in the file is damaged'],
  ['"entries"', '"entrixs"', '^1 list was restored.*The list “Birds” is damaged'],
  ['"name"', '"nxme"', 'List 1 in the file is damaged'],
  ['"cat"', '"cot"', '^2 lists were restored.*Something in “Birds” has changed'],
  [/"clue"(.*?),"check":\d+/, '"clxe"$1', '^2 lists were restored.*Something in “Birds” has changed'],
  [/("record":.{30})./, '$1-', 'restored. 3 results.*The record against the computer is damaged'],
  [/"results".*/, '', '^This file is damaged or cut short.*2 lists were restored'],
])('damage to %s is named', async (from, to, news) => {
  expect(await tab().restore(FILE.replace(from, to))).toMatch(new RegExp(news));
});

test('a file that cannot be read gives its cause', async () => {
  expect(await tab().restore('{"words":["hushword-backup"]}')).toBeNull();
  expect(await tab().restore(fileOf({ lists: [] }).slice(0, -3))).toContain('so nothing changed');
  expect(await tab().restore(fileOf(null, 2))).toContain('newer version');
  expect(await tab().restore(fileOf({ lists: Array(5001).fill(0) }))).toContain('too large');
  expect(await tab().restore(fileOf({ lists: [{ version: 9, data: 7 }], unheardOf: [{}] }))).toContain(
    '2 parts of this backup are from a newer version',
  );
});

test('a device keeps its own names, and both versions of a list', async () => {
  const school = tab();
  saveSettings(school.saves, { teams: ['Red', 'Blue'] });
  for (const each of [list('a', 'Pets', 'dog'), list('b', 'Birds')]) saveList(school.saves, each, null, '');
  expect(await school.restore(FILE)).toMatch(
    /^1 list was restored. 1 list differs.*1 list was already here.*keeps the names/,
  );
  expect(loadSettings(school.saves)).toEqual({ teams: ['Red', 'Blue'], name: 'Ms Li' });
});

test('a record that brings no rounds is not said to have come back', async () => {
  const [home, school] = [tab(), tab()];
  saveRecord(home.saves, { used: {}, tallies: {} });
  expect(await school.restore(home.backUp())).toContain('nothing new');
});

test('however little room there is, the news is true, and a second try brings the rest once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(1500)), async (room) => {
      const school = tab();
      school.device.room = room;
      const news = await school.restore(FILE);
      const said = (pattern) => Number(pattern.exec(news)?.[1] ?? 0);
      expect(said(/(\d) lists? w\w+ restored/)).toBe(school.names().length);
      expect(said(/(\d) lists? could not/)).toBe(2 - school.names().length);
      expect(said(/(\d) results? w\w+ restored/)).toBe(allFragments(school.saves).length);
      expect(said(/gained (\d)/)).toBe(loadRecord(tab(school.device).saves).tallies.classic?.played ?? 0);
      school.device.room = Infinity;
      await school.restore(FILE);
      expect([school.names().length, allFragments(school.saves).length]).toEqual([2, 3]);
      expect(loadRecord(school.saves).tallies.classic.played).toBe(5);
    }),
  );
});

test('no backup is made of storage that cannot be read', () => {
  const home = teacher();
  home.device.isBlocked = true;
  home.send('backUp');
  expect([home.downloads, home.news()]).toEqual([[], expect.stringContaining('No backup was made')]);
});

test('a set-aside save that now reads is merged beside what is newer', () => {
  const home = teacher();
  home.saves.putAside({
    key: 'hushword:list:a',
    time: 2,
    text: makeSave(WORD_LIST, list('a', 'Pets', 'dog')),
  });
  home.saves.putAside({
    key: 'hushword:settings',
    time: 1,
    text: '{"version":1,"data":{"name":"X","mask":true}}',
  });
  home.send('openSetAside');
  home.device.room = 0;
  home.send('retry');
  expect([home.news(), setAsideCount(home.saves)]).toEqual([expect.stringContaining('full'), 2]);
  home.device.room = Infinity;
  home.send('retry');
  home.send('retry');
  expect(home.names()).toEqual(['Birds', 'Pets (restored)', 'Pets']);
  expect(loadSettings(home.saves)).toMatchObject({ name: 'Ms Li', mask: true });
  expect([home.game.state.settings.mask, home.store.state.rows]).toEqual([true, []]);
});

test('a bundle of results whose JSON is broken gives back all but the damaged one', () => {
  const text = JSON.stringify({ version: 1, data: RESULTS }).replace('r1x', 'r1"');
  const home = tab(memoryDevice({ 'set-aside:hushword:results:a:1': text }));
  home.send('openSetAside');
  home.send('retry');
  expect([allFragments(home.saves), setAsideCount(home.saves)]).toEqual([RESULTS.slice(1).toSorted(), 1]);
  expect(home.news()).toContain('that could be read are back');
});

test.each([Infinity, 0])(
  'a damaged save is backed up, exported and deleted, with room for %d',
  async (room) => {
    const text = '{"version":1,"data":{"name":"Pets"';
    const home = tab(Object.assign(memoryDevice({ 'hushword:list:a': text }), { room }));
    const [school, file] = [tab(), home.backUp()];
    expect(home.news()).toContain('also holds 1 save');
    expect(await school.restore(file)).toContain('1 save that was set aside');
    expect(school.saves.setAside()).toMatchObject([{ key: 'hushword:list:a', text }]);

    for (const type of ['openSetAside', 'export', 'retry']) home.send(type);
    expect([home.downloads.at(-1).text, home.news()]).toEqual([
      text,
      expect.stringContaining('still damaged'),
    ]);
    home.send('delete');
    expect([home.device.items.size, home.store.state.rows]).toMatchObject([
      0,
      [{ name: 'Pets', isDeleted: true }],
    ]);
    home.device.room = Infinity;
    home.send('undo');
    expect([home.saves.setAside(), home.store.state.rows]).toMatchObject([
      [{ text }],
      [{ isDeleted: false }],
    ]);
  },
);
