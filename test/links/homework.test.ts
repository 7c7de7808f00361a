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

const guessing = fc
  .tuple(fc.boolean(), fc.boolean(), fc.nat(127), fc.nat(127))
  .map(([won, close, hints, misses]) => ({ won, effort: { hints, misses, wasClose: won && close } }));
// Short enough never to be cut.
const typed = fc.constantFrom('a', 'é', '\ufeff', 'я', '=');
const spelling = fc.oneof(
  fc.record({ isRight: fc.boolean() }),
  fc.record(
    { isRight: fc.constant(false), typed, isCut: fc.constant(true) },
    { requiredKeys: ['isRight', 'typed'] },
  ),
);
const outcome = fc
  .tuple(guessing, fc.record({ spelling, isSpellOnly: fc.constant(true) }, { requiredKeys: [] }))
  .map(([guessed, spelt]) => ({ ...guessed, ...spelt }));
const common = {
  pupil: fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 24 })
    .map(tidy)
    .filter((name) => name !== '' && !isNameTooLong(name)),
  fingerprint: fc.bigInt(0n, 2n ** 64n - 1n),
  mark: fc.nat(65_535),
  attempt: fc.integer({ min: 0, max: 2 ** 40 - 1 }),
};
const some = (each) => fc.array(fc.option(each), { minLength: 1, maxLength: 36 });
const player = fc.record({ id: fc.nat(2 ** 32 - 1), tryNumber: fc.nat(65_535) });
const homework = fc.oneof(
  fc.record({ ...common, outcomes: some(guessing) }),
  fc.record({ ...common, player, outcomes: fc.oneof(some(guessing), some(outcome)) }),
);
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

test('a link with any two characters swapped is never misread', () => {
  const property = fc.property(
    homework,
    fc.nat(),
    fc.oneof(fc.constant(1), fc.nat()),
    (sent, place, apart) => {
      const letters = makeHomework(sent).split('');
      const [a, b] = [place % letters.length, (place + apart) % letters.length];
      const swapped = letters.with(a, letters[b]).with(b, letters[a]).join('');
      expect(['damaged', 'newer', sent]).toContainEqual(parseHomework(swapped));
    },
  );
  fc.assert(property, runs(2000));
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

function spell(pupil, typings, task = 'both', id = 1) {
  const results = Object.entries(typings).map(([word, text]) => ({
    word,
    won: true,
    spelling: text === word ? { isRight: true } : { isRight: false, typed: text },
  }));
  const match = {
    ...matchAlone(
      results.map(({ word }) => ({ word })),
      true,
    ),
    results,
  };
  return homeworkOf(match, 'Pets', pupil, id, { id, tryNumber: 1 }, task);
}
const twenty = (typings) =>
  Object.fromEntries([...'abcdefghijklmnopqrst'].map((word, index) => [word, typings[index] ?? word]));

test('20 words stay under 500 characters whatever was typed, and what is cut says so', () => {
  const text = fc.string({ unit: 'binary', minLength: 2, maxLength: 120, size: 'max' });
  const name = fc.oneof(common.pupil, fc.constant('कि'.repeat(18)));
  const property = fc.property(name, fc.array(text, { maxLength: 20 }), (pupil, typings) => {
    const fragment = makeHomework(spell(pupil, twenty(typings)));
    expect((ADDRESS + fragment).length).toBeLessThan(500);
    const read = parseHomework(fragment);
    expect(makeHomework(read)).toBe(fragment);
    typings.forEach((whole, index) => {
      const { typed: kept = '', isCut = false } = read.outcomes[index].spelling;
      expect([whole.startsWith(kept), isCut]).toEqual([true, kept !== whole]);
    });
  });
  fc.assert(property, runs(300));
});

test.each(['достапримечательность', 'المستشفياة', 'ありがとうございまず', 'विश्वविध्यालय'])(
  'five misspellings like %s are kept whole',
  (text) => {
    const sent = spell('Аня', twenty(Array(5).fill(text)));
    expect(parseHomework(makeHomework(sent))).toEqual(sent);
  },
);

test('misspellings make a word hard, and are counted once for each pupil, whatever their case', () => {
  const again = { ...spell('Al', { cat: 'cat', dog: 'dug' }), attempt: 9, player: { id: 1, tryNumber: 2 } };
  const results = [
    spell('Al', { cat: 'cat', dog: 'dug' }),
    again,
    spell('Bo', { cat: 'kat', dog: 'dogg' }, 'both', 2),
    spell('Cy', { cat: 'cat', dog: 'Dogg' }, 'both', 3),
  ];
  const { columns, rows } = tally(entriesOf('cat dog'), results);
  expect(columns).toMatchObject([
    {
      entry: { word: 'dog' },
      lost: 3,
      misspellings: [
        { typed: 'dogg', pupils: 2 },
        { typed: 'dug', pupils: 1 },
      ],
    },
    { entry: { word: 'cat' }, lost: 1 },
  ]);
  expect(rows.map(({ right }) => right)).toEqual([1, 1, 0, 1]);
});

test('the CSV adds spelling after the older columns, which stay empty where nothing was guessed', () => {
  const results = [spell('Al', { cat: '=1+1' }), spell('Bo', { cat: 'kat' }, 'spell'), play('Cy', 'cat')];
  const csv = resultsCsv(tally(entriesOf('cat'), results), inEnglish);
  expect(csv.trim().replaceAll('"', '').split('\r\n')).toEqual([
    'name,try,guessed,cat,cat:misses,cat:hints,spelt,cat:spelling,cat:typed,cat:commonest,hushword-results-2',
    "Al,1,1,guessed,0,0,0,misspelt,'=1+1,'=1+1 ×1; kat ×1,",
    'Bo,1,,,,,0,corrected,kat,,',
    'Cy,1,1,guessed,0,0,,,,,',
  ]);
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
