import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { resultsCsv } from '../../../src/classroom/results/csv.ts';
import {
  isNameTooLong,
  makeHomework,
  parseHomework,
  toHomework,
} from '../../../src/classroom/results/link.ts';
import { findHomework } from '../../../src/classroom/results/linksInText.ts';
import { filePiles, pileId } from '../../../src/classroom/results/matching.ts';
import { tally } from '../../../src/classroom/results/tally.ts';
import { tidy } from '../../../src/game/letters/text.ts';
import { countRight, markRight, matchAlone } from '../../../src/modes/teams/match.ts';
import { runs } from '../../seed.ts';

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

const toEntries = (words) => words.split(' ').map((word) => ({ word }));
function play(pupil, words, missed = '', attempt = 1, list = 'Pets') {
  const entries = toEntries(words);
  const results = entries.map(({ word }) => ({ word, won: !missed.includes(word) }));
  return toHomework({ ...matchAlone(entries, true), results }, list, pupil, attempt);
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
  return toHomework(match, 'Pets', pupil, id, { id, tryNumber: 1 }, task);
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
  const { columns, rows } = tally(toEntries('cat dog'), results);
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
  const results = [spell('Al', { cat: '=1+1' }), spell('Bo', { cat: 'kat' }, 'spell', 2), play('Cy', 'cat')];
  const csv = resultsCsv(tally(toEntries('cat'), results), inEnglish);
  expect(csv.trim().replaceAll('"', '').split('\r\n')).toEqual([
    'name,try,guessed,cat,cat:misses,cat:hints,spelt,cat:spelling,cat:typed,cat:commonest,hushword-results-2',
    "Al,1,1,guessed,0,0,0,misspelt,'=1+1,'=1+1 ×1; kat ×1,",
    'Bo,1,,,,,0,corrected,kat,,',
    'Cy,1,1,guessed,0,0,,,,,',
  ]);
});

test('the score is what was spelt right where there is spelling, and otherwise what was guessed', () => {
  const [right, wrong] = [{ isRight: true }, { isRight: false, typed: 'x' }];
  const spelt = [
    [false, right],
    [false, right],
    [true, wrong],
    [true, right],
  ];
  const tries = [spelt, [[true], [false], [true]]].map((words, id) => {
    const results = words.map(([won, spelling], at) => ({ word: 'abcd'[at], won, spelling }));
    const match = { ...matchAlone(toEntries('a b c d'), true), results };
    return { results, sent: toHomework(match, 'Pets', 'Al', id, { id, tryNumber: 1 }) };
  });
  expect(markRight(tries[0].results)).toEqual([true, true, false, true]);
  expect(tries.map(({ results }) => countRight(results))).toEqual([3, 2]);
  const table = tally(
    toEntries('a b c d'),
    tries.map(({ sent }) => parseHomework(makeHomework(sent))),
  );
  expect(table.rows.map((row) => row.right)).toEqual([3, 2]);
  const [headings, ...lines] = resultsCsv(table, inEnglish)
    .trim()
    .replaceAll('"', '')
    .split('\r\n')
    .map((line) => line.split(','));
  const cell = (line, name) => line[headings.indexOf(name)];
  expect(lines.map((line) => cell(line, 'spelt') || cell(line, 'guessed'))).toEqual(['3', '2']);
});

const summarise = (words, results) => {
  const { pupils, rows, columns } = tally(toEntries(words), results.map(makeHomework).map(parseHomework));
  return [pupils, rows.map((row) => `${row.pupil}:${row.tryNumber}`), columns[0].misspellings];
};
const KAT = [{ typed: 'kat', pupils: 1 }];

test('a corrected name is one pupil, and all her tries take it', () => {
  const first = spell('Ama', { cat: 'kat' });
  const second = { ...first, attempt: 2, player: { id: 1, tryNumber: 2 } };
  const results = [first, second, { ...second, pupil: 'Ana', attempt: 3 }];
  for (const order of [results, results.toReversed()]) {
    expect(summarise('cat', order)).toEqual([1, ['Ana:1', 'Ana:2'], KAT]);
  }
});

test('one list under three tasks is one pupil with three tries, however far each got', () => {
  const both = spell('Ana', { cat: 'kat', dog: 'dog' });
  const spelt = { ...spell('Ana', { cat: 'kat', dog: 'dog' }, 'spell'), attempt: 50 };
  const guessed = { ...play('Ana', 'cat dog', '', 99), player: both.player };
  const results = [both, { ...spelt, outcomes: spelt.outcomes.with(1, null) }, guessed];
  expect(summarise('cat dog', results)).toEqual([1, ['Ana:1', 'Ana:2', 'Ana:3'], KAT]);
});

test('a result that has grown replaces its earlier sending, though its misspellings are cut shorter', () => {
  const whole = spell('Ana', twenty(Array(20).fill('x'.repeat(30))));
  const early = { ...whole, outcomes: whole.outcomes.map((each, at) => (at < 2 ? each : null)) };
  const words = Object.keys(twenty([])).join(' ');
  expect(summarise(words, [early, { ...whole, attempt: 9 }])).toEqual([
    1,
    ['Ana:1'],
    [{ typed: 'xxxxxxxxxx…', pupils: 1 }],
  ]);
});

test('a name that is corrected to another pupil’s leaves them two', () => {
  const [ana, other] = [spell('Ana', { cat: 'kat' }), spell('Ama', { cat: 'cat' }, 'both', 2)];
  expect(summarise('cat', [ana, other, { ...other, pupil: 'ana', attempt: 3 }])).toEqual([
    2,
    ['Ana:1', 'ana (2):1'],
    KAT,
  ]);
});

const pileOf = (result) => ({ id: pileId(result), count: 1, newest: result.attempt });
const pets = { id: '1', name: 'Pets', language: 'en', entries: toEntries('cat rabbit dog') };

test('a result finds its list in any order and under any rules, and no other', () => {
  const results = [
    play('A', 'dog cat rabbit'),
    play('B', 'dog cat'),
    play('C', 'cat cow dog'),
    play('D', 'ant', '', 1, 'Bugs'),
  ];
  const filed = filePiles(results.map(pileOf), [], [pets]);
  expect(filed.map(({ sent }) => sent?.options.rules)).toEqual(['classic', 'nine', undefined, undefined]);
  expect(filed.map(({ list }) => list)).toEqual([pets, pets, null, null]);
});

test('the table puts hard words first, numbers the tries, and exports no formula', () => {
  const results = [
    play('ann', 'cat dog', '', 4),
    play('Ann', 'dog cat', 'dog', 2),
    play('=1+1', 'cat dog', 'dog'),
  ];
  expect(
    resultsCsv(tally(toEntries('cat dog'), results), inEnglish)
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
