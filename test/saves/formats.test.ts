// The fixtures were written by the site at commit 30f3371.
import { expect, test } from 'vitest';
import { inEnglish } from '../../src/messages/english.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { WORD_LIST } from '../../src/saves/lists.ts';
import { PRACTICE } from '../../src/saves/practiceFormat.ts';
import { BUNDLE, RESULTS, SENT_LIST } from '../../src/saves/resultFormats.ts';
import { RECORD } from '../../src/saves/record.ts';
import { DEVICE_SAVE, MATCH_WORDS, TAB_SAVE } from '../../src/saves/sessionFormats.ts';
import { SETTINGS } from '../../src/saves/settings.ts';
import { viewOf } from '../../src/play/session.ts';
import saves from '../released/30f3371/saves-v1.json' with { type: 'json' };
import rounds from '../released/30f3371/rounds-v1.json' with { type: 'json' };

test('settings, lists, the record and a match’s words of version 1 open whole', () => {
  const { local, session } = saves;
  const pets = [
    { word: 'cat', clue: 'It purrs' },
    { word: 'dog', clue: 'It barks' },
  ];
  expect(parseSave(SETTINGS, local['hushword:settings']).data).toEqual({ scene: 'balloons' });
  expect(parseSave(WORD_LIST, local['hushword:list:my2otinyhvk9es']).data).toMatchObject({
    name: 'Pets',
    entries: pets,
  });
  expect(parseSave(RECORD, local['hushword:record']).data.tallies.classic).toMatchObject({
    played: 1,
    won: 0,
  });
  expect(parseSave(MATCH_WORDS, session['hushword:match-words']).data).toEqual(pets);
  expect(parseSave(TAB_SAVE, session['hushword:round']).data.session.mode).toMatchObject({
    kind: 'inMatch',
    match: { rounds: 2 },
  });
});

test.each([
  ['twoPlayers', { kind: 'twoPlayers' }],
  ['picked', { kind: 'computerSets', played: 0, candidates: null }],
  ['tricky', { kind: 'computerSets', candidates: expect.any(Array) }],
  ['guessing', { kind: 'computerGuesses' }],
])('a version 1 round opens with its mode and message: %s', (name, mode) => {
  const { session } = parseSave(TAB_SAVE, rounds[name].save).data;
  expect(session.mode).toMatchObject(mode);
  expect([viewOf(session).stage, inEnglish(session.game.message)]).toEqual([1, rounds[name].message]);
});

test('every format has a step from each older version', () => {
  const ofPlay = [TAB_SAVE, DEVICE_SAVE, MATCH_WORDS, SETTINGS, RECORD, PRACTICE];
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
