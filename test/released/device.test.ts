import { describe, expect, test } from 'vitest';
import { resultsCsv } from '../../src/homework/resultsCsv.ts';
import { parseHomework } from '../../src/links/homework.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { restore } from '../../src/saves/backup.ts';
import { parseBackup } from '../../src/saves/backupFile.ts';
import { savedLists } from '../../src/saves/lists.ts';
import { savedPractice } from '../../src/saves/practice.ts';
import { loadRecord } from '../../src/saves/record.ts';
import { allFragments, loadResults } from '../../src/saves/results.ts';
import { sectionsOf } from '../../src/saves/sections.ts';
import { loadSettings } from '../../src/saves/settings.ts';
import { memoryDevice, savesOn } from '../saves/storage.ts';
import { ACDC, FIRST_TRY, FIRST_WEEK, GATO, jsonOf, SECOND_TRY, SPANISH, textOf, WEEK } from './fixtures.ts';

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

const deviceOf = (release) => savesOn(memoryDevice(jsonOf(`${release}/device.json`)));

function fromBackup() {
  const saves = savesOn();
  const { faults } = restore(parseBackup(textOf('3ba813d/backup.txt')), sectionsOf(saves, inEnglish));
  expect(faults).toEqual([]);
  return saves;
}

test('the settings, list and record of 30f3371 open whole', () => {
  const saves = deviceOf('30f3371');
  expect(loadSettings(saves)).toEqual(SETTINGS);
  expect(savedLists(saves)).toEqual([{ id: 'week3', name: 'Week 3', language: 'es', entries: FIRST_WEEK }]);
  expect(loadRecord(saves)).toEqual({
    used: { es: ['sol', 'pan'] },
    tallies: { classic: { played: 2, won: 1, spread: { 2: 1 } } },
  });
});

test('the settings and record of 3ba813d open whole', () => {
  const saves = deviceOf('3ba813d');
  expect(loadSettings(saves)).toEqual({ ...SETTINGS, ui: 'fr', teams: ['Owls', 'Bees'], name: 'Zoë' });
  expect(loadRecord(saves)).toEqual(RECORD);
});

test('the record in a backup of 3ba813d comes back under its own origin', () => {
  expect(loadRecord(fromBackup())).toEqual({
    ...RECORD,
    origin: expect.not.stringMatching(RECORD.origin),
    restored: {
      ...RECORD.restored,
      [RECORD.origin]: { classic: CLASSIC, nine: { played: 0, won: 0, spread: { 3: 0 } } },
    },
  });
});

describe.each([
  ['storage', () => deviceOf('3ba813d')],
  ['backup', fromBackup],
])('the %s of 3ba813d', (_, open) => {
  test('gives its lists', () => {
    expect(savedLists(open())).toEqual([
      { id: 'week3', name: 'Week 3', language: 'es', rules: 'classic', isSpoken: true, entries: WEEK },
      { id: 'plants', name: 'Plants', language: 'en', rules: 'nine', entries: [{ word: 'fern' }] },
    ]);
  });

  test('gives its played and hard words', () => {
    expect(savedPractice(open())).toEqual({
      played: [{ listId: 'week3', words: ['niño', 'ac/dc', 'gato (m)'] }],
      cards: [ACDC, GATO].map((word) => ({
        ...word,
        language: 'es',
        isClass: false,
        box: 0,
        day: '1970-01-01',
      })),
      waiting: [],
    });
  });

  test('gives its results', () => {
    const results = allFragments(open()).map((fragment) => parseHomework(fragment));
    expect(results.sort((a, b) => a.attempt - b.attempt)).toEqual([FIRST_TRY, SECOND_TRY]);
  });

  test('gives the sent list, with a table that exports in English as it did', () => {
    const { tables, table, aside } = loadResults(open(), 6, null);
    const source = { id: 'week3', fingerprint: '22m3nkakghham' };
    expect(tables.map(({ list }) => list)).toEqual([
      { name: 'Week 3', options: SPANISH, entries: WEEK, source },
    ]);
    expect(aside).toEqual([]);
    expect(resultsCsv(table.tally, inEnglish)).toBe(textOf('3ba813d/results-v1.csv'));
  });
});
