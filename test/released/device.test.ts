import { describe, expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../src/classroom/backup/file.ts';
import { restoreBackup } from '../../src/classroom/backup/restore.ts';
import { latestList, savedLists } from '../../src/classroom/lists/saves.ts';
import { allFragments } from '../../src/classroom/results/bundles.ts';
import { resultsCsv } from '../../src/classroom/results/csv.ts';
import { parseHomework } from '../../src/classroom/results/link.ts';
import { playedWords } from '../../src/classroom/results/matches.ts';
import { loadResults } from '../../src/classroom/results/saves.ts';
import { savedPractice } from '../../src/classroom/review/saves.ts';
import { inEnglish } from '../../src/classroom/messages/english.ts';
import { loadRecord } from '../../src/modes/words/saves.ts';
import { loadSettings } from '../../src/play/settings.ts';
import { SENT_LINKS } from '../../src/modes/friend/connect.ts';
import { openClassroom } from '../classroom/tab.ts';
import { memoryDevice, savesOn } from '../device.ts';
import {
  ACDC,
  CLASS,
  NINO,
  SOL,
  UNKNOWN_LIST,
  FIRST_TRY,
  FIRST_WEEK,
  GATO,
  jsonOf,
  SECOND_TRY,
  SPANISH,
  textOf,
  WEEK,
} from './fixtures.ts';

const SETTINGS = {
  rules: 'nine',
  language: 'es',
  lives: 4,
  scheme: 'dark',
  scene: 'balloons',
  mask: true,
  level: 'hard',
  category: 'Animals',
};
const CLASSIC = { played: 3, won: 2, spread: { 1: 1, 2: 1 } };
const NINE = { played: 1, won: 1, spread: { 3: 1 } };
const RECORD = {
  used: { es: ['mar', 'sol', 'pan', 'luna'] },
  tallies: { classic: CLASSIC, nine: NINE },
  origin: 'my2rum80x7uv88',
  restored: { my2rtbxcmkdl2e: { nine: NINE } },
  days: { es: { '2026-12-25': { offset: 60, finish: { at: 1798189920000, isWon: true } } } },
};

const openDevice = (release) => savesOn(memoryDevice(jsonOf(`${release}/device.json`)));

const fromDevice = async (release) =>
  (await openClassroom(memoryDevice(jsonOf(`${release}/device.json`)))).saves;
const PLAYED = ['niño', 'ac/dc', 'gato (m)'];

async function fromBackup(release) {
  const { world, saves } = await openClassroom();
  const news = restoreBackup(world, parseBackup(textOf(`${release}/backup.txt`)));
  expect(news.filter(({ id }) => /lost|skipped|failed|newer/i.test(id))).toEqual([]);
  return saves;
}

test('the settings, list and record of 30f3371 open whole', () => {
  const saves = openDevice('30f3371');
  expect(loadSettings(saves)).toEqual(SETTINGS);
  expect(savedLists(saves)).toEqual([{ id: 'week3', name: 'Week 3', language: 'es', entries: FIRST_WEEK }]);
  expect(loadRecord(saves)).toEqual({
    used: { es: ['sol', 'pan'] },
    tallies: { classic: { played: 2, won: 1, spread: { 2: 1 } } },
  });
});

test('the settings and record of 3ba813d open whole', () => {
  const saves = openDevice('3ba813d');
  expect(loadSettings(saves)).toEqual({ ...SETTINGS, ui: 'fr', teams: ['Owls', 'Bees'], name: 'Zoë' });
  expect(loadRecord(saves)).toEqual(RECORD);
});

test('the record in a backup of 3ba813d comes back under its own origin', async () => {
  expect(loadRecord(await fromBackup('3ba813d'))).toEqual({
    ...RECORD,
    origin: expect.not.stringMatching(RECORD.origin),
    restored: {
      ...RECORD.restored,
      [RECORD.origin]: { classic: CLASSIC, nine: { played: 0, won: 0, spread: { 3: 0 } } },
    },
  });
});

const LISTS = [
  { id: 'week3', name: 'Week 3', language: 'es', rules: 'classic', isSpoken: true, entries: WEEK },
  { id: 'plants', name: 'Plants', language: 'en', rules: 'nine', entries: [{ word: 'fern' }] },
];

describe.each([
  ['storage', fromDevice],
  ['backup', fromBackup],
])('the %s of 3ba813d', (_, open) => {
  test('gives its lists', async () => {
    expect(savedLists(await open('3ba813d'))).toEqual(LISTS);
  });

  test('gives its played and hard words', async () => {
    const saves = await open('3ba813d');
    expect(playedWords(saves, 'week3').map(({ word }) => word)).toEqual(PLAYED);
    expect(savedPractice(saves)).toEqual({
      cards: [ACDC, GATO].map((word) => ({
        ...word,
        language: 'es',
        listId: 'week3',
        box: 0,
        day: '1970-01-01',
      })),
    });
  });

  test('gives its results', async () => {
    const results = allFragments(await open('3ba813d')).map((fragment) => parseHomework(fragment));
    expect(results.sort((a, b) => a.attempt - b.attempt)).toEqual([FIRST_TRY, SECOND_TRY]);
  });

  test('gives the sent list, with a table that exports in English as it did', async () => {
    const saves = await open('3ba813d');
    const { tables } = loadResults(saves, 'week3');
    const source = { id: 'week3', fingerprint: '22m3nkakghham' };
    expect(tables.map(({ sent }) => sent)).toEqual([
      { name: 'Week 3', options: SPANISH, entries: WEEK, source },
    ]);
    expect(loadResults(saves, null)).toEqual({ tables: [], waiting: [] });
    expect(resultsCsv(tables[0].tally, inEnglish)).toBe(textOf('3ba813d/results-v1.csv'));
  });
});

describe('96d1982', () => {
  const classic = { played: 5, won: 3, spread: { 1: 2, 2: 1 } };
  const nine = { played: 1, won: 1, spread: { 4: 1 } };
  const day = (at, finish) => ({ offset: 60, finish: { at, ...finish } });
  const record = {
    used: { es: ['miel', 'príncipe', 'paraguas', 'trébol'], en: ['volcano', 'better late than never'] },
    tallies: { classic, nine },
    origin: 'my2rggyo000031',
    restored: { my2rf6o000002x: { nine } },
    days: {
      en: {
        '2026-12-24': day(1798102800000, { isWon: true, overPar: -2 }),
        '2026-12-25': day(1798189320000, { isWon: false, overPar: 6 }),
      },
      es: { '2026-12-25': day(1798189320000, { isWon: true }) },
      fr: { '2026-12-25': { offset: 60 } },
    },
  };
  const names = { teams: ['Owls', '', 'Bees'], name: 'Zoë' };

  test('has its settings, record and sent secrets opened whole', () => {
    const saves = openDevice('96d1982');
    expect(loadSettings(saves)).toEqual({
      ...SETTINGS,
      ...names,
      ui: 'fr',
      listScene: 'gallows',
      matchMask: false,
      sound: true,
      bestRuns: { classic: 84, nine: 40 },
    });
    expect(loadRecord(saves)).toEqual({ ...record, bestRuns: { classic: 84, nine: 40 } });
    expect(saves.load(SENT_LINKS)).toEqual(['my2rhr9c000036', 'my2rhr9c000037']);
    expect(latestList(saves).id).toBe('plants');
  });

  test('gives the best scores among its settings to a backup', async () => {
    const { world, saves } = await openClassroom();
    restoreBackup(world, parseBackup(makeBackup(openDevice('96d1982'))));
    expect(loadRecord(saves).bestRuns).toEqual({ classic: 84, nine: 40 });
  });

  test('has the names and the record in its backup restored', async () => {
    const saves = await fromBackup('96d1982');
    expect(loadSettings(saves)).toEqual(names);
    expect(loadRecord(saves)).toEqual({
      ...record,
      origin: expect.not.stringMatching(record.origin),
      restored: {
        ...record.restored,
        [record.origin]: { classic, nine: { played: 0, won: 0, spread: { 4: 0 } } },
      },
    });
  });

  describe.each([
    ['storage', fromDevice],
    ['backup', fromBackup],
  ])('its %s', (_, open) => {
    test('gives its lists, and keeps the one that was set aside', async () => {
      const saves = await open('96d1982');
      const text = '{"version":1,"data":{"id":"broken","name":"Week 2","langu';
      const ofClass = {
        name: 'The class’s hard words',
        language: 'es',
        rules: expect.any(String),
        isSpoken: true,
      };
      const entries = [ACDC, NINO, GATO, SOL];
      expect(savedLists(saves)).toEqual([...LISTS, { ...ofClass, id: expect.any(String), entries }]);
      expect(saves.setAside()).toEqual([{ key: 'hushword:list:broken', time: 1798189200000, text }]);
    });

    test('gives its played and hard words', async () => {
      const own = { language: 'es', listId: 'week3' };
      const saves = await open('96d1982');
      expect(playedWords(saves, 'week3').map(({ word }) => word)).toEqual(PLAYED);
      expect(savedPractice(saves)).toEqual({
        cards: [
          { ...NINO, ...own, isSpoken: true, wasMisspelt: true, box: 0, day: '2026-12-20' },
          { ...ACDC, ...own, box: 1, day: '2026-12-21' },
          { ...GATO, ...own, box: 0, day: '2026-12-24' },
          { word: 'fern', language: 'en', listId: 'plants', box: 4, day: '2026-11-01' },
        ],
      });
    });

    test('gives its results', async () => {
      const results = allFragments(await open('96d1982')).map((fragment) => parseHomework(fragment));
      expect(results.sort((a, b) => a.attempt - b.attempt)).toEqual([...Object.values(CLASS), UNKNOWN_LIST]);
    });

    test('gives the sent list, with a table that exports in English as it did', async () => {
      const saves = await open('96d1982');
      const { tables } = loadResults(saves, 'week3');
      const source = { id: 'week3', fingerprint: '22m3nkakghham' };
      expect(tables.map(({ sent }) => sent)).toEqual([
        { name: 'Week 3', options: SPANISH, entries: WEEK, isSpoken: true, source },
      ]);
      expect(loadResults(saves, null).waiting).toMatchObject([{ fragments: { length: 1 }, names: ['Ben'] }]);
      // That release wrote a word that was given up as misspelt, with nothing typed.
      const csv = textOf('96d1982/results-v2.csv').replace('"misspelt",""', '"missed",""');
      expect(resultsCsv(tables[0].tally, inEnglish)).toBe(csv);
    });
  });
});
