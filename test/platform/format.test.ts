import { expect, test } from 'vitest';
import { WORD_LIST } from '../../src/classroom/lists/saves.ts';
import { BUNDLE, RESULTS } from '../../src/classroom/results/bundles.ts';
import { SENT_LIST } from '../../src/classroom/results/matching.ts';
import { PRACTICE } from '../../src/classroom/review/due.ts';
import { RECORD } from '../../src/modes/words/saves.ts';
import { makeSave, parseSave } from '../../src/platform/format.ts';
import { gamePlace, tabPlace } from '../../src/play/saveFormats.ts';
import { SETTINGS } from '../../src/play/settings.ts';
import { openTab } from '../tab.ts';

test('every format has a step from each older version', async () => {
  const { store } = await openTab();
  const ofPlay = [
    tabPlace(store).format,
    gamePlace(store, 'run').format,
    SETTINGS.format,
    RECORD.format,
    PRACTICE,
  ];
  for (const { version, migrations } of [...ofPlay, WORD_LIST, SENT_LIST, RESULTS, BUNDLE]) {
    expect(Object.keys(migrations).map(Number)).toEqual(
      Array.from({ length: version - 1 }, (_, index) => index + 1),
    );
  }
});

test('an older save goes through every step in order, and others are refused by cause', () => {
  const rename = (suffix) => (list) => ({ ...list, name: list.name + suffix });
  const third = { ...WORD_LIST, version: 3, migrations: { 1: rename('2'), 2: rename('3') } };
  const list = { id: 'a', name: '1', language: 'en', entries: [] };
  expect(parseSave(third, makeSave({ version: 1 }, list)).data.name).toBe('123');
  expect([4, 0].map((version) => parseSave(third, makeSave({ version }, list)))).toEqual([
    'newer',
    'damaged',
  ]);
});
