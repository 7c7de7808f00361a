import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchAlone } from '../../src/game/match.ts';
import { tidy } from '../../src/game/text.ts';
import { homeworkOf, isNameTooLong, makeHomework, parseHomework } from '../../src/links/homework.ts';
import { findHomework } from '../../src/links/homeworkInText.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { pileIdOf, sortResults, withSource } from '../../src/homework/matching.ts';
import { resultsCsv } from '../../src/homework/resultsCsv.ts';
import { tally } from '../../src/homework/tally.ts';
import { runs } from '../seed.ts';

const outcome = fc
  .tuple(fc.boolean(), fc.boolean(), fc.nat(127), fc.nat(127))
  .map(([won, close, hints, misses]) => ({ won, effort: { hints, misses, wasClose: won && close } }));
const homework = fc.record({
  pupil: fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 24 })
    .map(tidy)
    .filter((name) => name !== '' && !isNameTooLong(name)),
  fingerprint: fc.bigInt(0n, 2n ** 64n - 1n),
  mark: fc.nat(65_535),
  attempt: fc.integer({ min: 0, max: 2 ** 40 - 1 }),
  player: fc.option(fc.record({ id: fc.nat(2 ** 32 - 1), tryNumber: fc.nat(65_535) }), { nil: undefined }),
  outcomes: fc.array(fc.option(outcome), { minLength: 1, maxLength: 40 }),
});
const ADDRESS = 'https://a-primary-school.example/games/hushword/#';

test('a result link gives back what was sent', () => {
  fc.assert(
    fc.property(homework, (sent) => {
      expect(parseHomework(makeHomework(sent))).toEqual(sent);
    }),
    runs(1000),
  );
});

test('a link that is cut, or has characters lost, added or changed, is never misread', () => {
  const added = fc.stringMatching(/^[0-9A-Za-z]{0,3}$/);
  const lost = fc.constantFrom(0, 1, 2, 7, 1000);
  const property = fc.property(homework, fc.nat(), lost, added, (sent, place, count, text) => {
    const whole = makeHomework(sent);
    const at = place % (whole.length + 1);
    const changed = whole.slice(0, at) + text + whole.slice(at + count);
    expect(['damaged', 'newer', sent]).toContainEqual(parseHomework(changed));
  });
  fc.assert(property, runs(5000));
});

test('links are found in a mail that wraps and quotes them', () => {
  const width = fc.integer({ min: 20, max: 90 });
  const property = fc.property(fc.array(homework, { maxLength: 4 }), width, (all, columns) => {
    const wrap = (link) => link.match(new RegExp(`.{1,${columns}}`, 'g')).join('\r\n> > ');
    const mail = all.map((sent) => `> > ${wrap(ADDRESS + makeHomework(sent))}\r\n> Thanks\r\n`).join('');
    expect(findHomework(`${mail} ${ADDRESS}r1xAbc. ${ADDRESS}r3xAbc`)).toEqual([...all, 'damaged', 'newer']);
  });
  fc.assert(property);
});

const entriesOf = (words) => words.split(' ').map((word) => ({ word }));
function play(pupil, words, missed = '', attempt = 1, list = 'Pets') {
  const entries = entriesOf(words);
  const results = entries.map(({ word }) => ({ word, won: !missed.includes(word) }));
  return homeworkOf({ ...matchAlone(entries, true), results }, list, pupil, attempt);
}

test('20 words and the longest name stay under 300 characters', () => {
  const name = 'कि'.repeat(18);
  expect([name, `${name}a`, '𠮷'.repeat(24), 'a'.repeat(25)].map(isNameTooLong)).toEqual([
    false,
    true,
    false,
    true,
  ]);
  const words = Array.from({ length: 20 }, (_, index) => `word${index}`).join(' ');
  expect(
    (ADDRESS + makeHomework({ ...play(name, words), player: { id: 1, tryNumber: 1 } })).length,
  ).toBeLessThan(300);
});

const pileOf = (result) => ({ id: pileIdOf(result), count: 1, newest: result.attempt });
const pets = { id: '1', name: 'Pets', language: 'en', entries: entriesOf('cat rabbit dog') };

test('a result finds its list in any order and under any rules, and no other', () => {
  const results = [
    play('A', 'dog cat rabbit'),
    play('B', 'dog cat'),
    play('C', 'cat cow dog'),
    play('D', 'ant', '', 1, 'Bugs'),
  ];
  const { tables, aside } = sortResults(results.map(pileOf), [], [pets], 6);
  expect(tables.map(({ list }) => list.options.rules)).toEqual(['classic', 'nine']);
  expect(aside.map(({ namesake }) => namesake)).toEqual(['Pets', null]);
});

test('a list that was edited after it was sent keeps its table, and says so', () => {
  const sent = withSource({ ...pets, options: { rules: 'classic', language: 'en', lives: 6 } }, [pets]);
  const tableWith = (list) => sortResults([pileOf(play('A', 'dog cat rabbit'))], [sent], [list], 6).tables[0];
  expect(tableWith(pets).isEdited).toBe(false);
  expect(tableWith({ ...pets, entries: entriesOf('cat cow dog') })).toMatchObject({
    isEdited: true,
    list: sent,
  });
});

test('the table puts hard words first, numbers the tries, and exports no formula', () => {
  const results = [
    play('ann', 'cat dog', '', 4),
    play('Ann', 'dog cat', 'dog', 2),
    play('=1+1', 'cat dog', 'dog'),
  ];
  expect(
    resultsCsv(tally(entriesOf('cat dog'), results), inEnglish)
      .trim()
      .replaceAll('"', '')
      .split('\r\n'),
  ).toEqual([
    'name,try,guessed,dog,dog:misses,dog:hints,cat,cat:misses,cat:hints,hushword-results-1',
    "'=1+1,1,1,missed,0,0,guessed,0,0,",
    'Ann,1,1,missed,0,0,guessed,0,0,',
    'ann,2,2,guessed,0,0,guessed,0,0,',
  ]);
});
